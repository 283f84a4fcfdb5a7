//! Routes as polylines. They differ in weight and dash as well as colour.

use crate::Scene;
use crate::shape::{Pen, Point, Shape, mix};
use mazewalk::internal::{Cell, Heading, Rule, Trace};

/// How far a follower's line lies from the middle of its cells, toward its wall.
const HUG: f32 = 0.28;

pub fn moved([x, y]: Point, heading: Heading, distance: f32) -> Point {
    let (down, right) = heading.delta();
    [x + right as f32 * distance, y + down as f32 * distance]
}

/// Visits each straight stretch: its first and last cell, its heading, and the heading that follows.
pub fn for_each_leg(trace: &Trace, mut visit: impl FnMut(Cell, Cell, Heading, Option<Heading>)) {
    let (mut from, mut at) = (trace.from, trace.from);
    for (index, &heading) in trace.moves.iter().enumerate() {
        at = at.step(heading);
        let next = trace.moves.get(index + 1).copied();
        if next != Some(heading) {
            visit(from, at, heading, next);
            from = at;
        }
    }
}

impl Scene<'_> {
    pub(crate) fn pen(&self, trace: &Trace) -> Pen {
        let colour = self.palette.of(trace.rule);
        let colour = if trace.faint { mix(self.palette.floor, colour, 140) } else { colour };
        let (width, dash) = match trace.rule {
            Rule::Left => (self.layout.size(0.06, 1.5, 4.0), [0.0, 0.0]),
            Rule::Right => (self.layout.size(0.06, 1.5, 4.0), [2.0, 2.0]),
            Rule::Shortest => (self.layout.size(0.17, 3.0, 11.0), [0.0, 0.0]),
            Rule::FewestTurns => (self.layout.size(0.12, 2.5, 7.0), [2.4, 1.8]),
            Rule::WithinK if trace.faint => (self.layout.size(0.12, 2.5, 7.0), [0.6, 1.9]),
            Rule::WithinK => (self.layout.size(0.12, 2.5, 7.0), [0.0, 0.0]),
        };
        Pen { dash: dash.map(|length| length * width), ..Pen::solid(colour, width) }
    }

    pub(crate) fn routes(&self) -> Vec<Shape> {
        let mut shapes = Vec::new();
        for trace in self.frame.traces.iter().filter(|trace| !self.is_too_fine(trace)) {
            let (pen, (paths, arrows)) = (self.pen(trace), self.outline(trace));
            shapes.push(Shape::Lines { pen, paths });
            // The thickest line carries its arrows inside it.
            let arrow_pen = match trace.rule {
                Rule::Shortest => Pen::solid(self.palette.floor, pen.width * 0.2),
                _ => Pen::solid(pen.colour, pen.width.min(self.layout.size(0.07, 1.5, 5.0))),
            };
            shapes.push(Shape::Lines { pen: arrow_pen, paths: arrows });
        }
        shapes
    }

    /// The visible parts of a route's line, and its arrowheads.
    fn outline(&self, trace: &Trace) -> (Vec<Vec<Point>>, Vec<Vec<Point>>) {
        let layout = self.layout;
        let (side, hug) = match trace.rule {
            Rule::Left => (3, HUG * layout.cell),
            Rule::Right => (1, HUG * layout.cell),
            _ => (0, 0.0),
        };
        let beside = |point: Point, heading: Heading| moved(point, heading.turned(side), hug);
        let width = self.pen(trace).width;
        let barb = if trace.rule == Rule::Shortest { width * 0.3 } else { layout.size(0.08, 2.5, 7.0) + width * 0.35 };
        let (rows, cols) = layout.visible(&self.maze.grid);
        let (mut paths, mut arrows, mut path) = (Vec::new(), Vec::new(), Vec::new());
        for_each_leg(trace, |from, to, heading, next| {
            let overlaps = |a: u32, b: u32, seen: &std::ops::Range<u32>| a.max(b) >= seen.start && a.min(b) < seen.end;
            if !overlaps(from.row, to.row, &rows) || !overlaps(from.col, to.col, &cols) {
                if !path.is_empty() {
                    paths.push(std::mem::take(&mut path));
                }
                return;
            }
            let (start, end) = (beside(layout.centre(from), heading), beside(layout.centre(to), heading));
            if path.is_empty() {
                path.push(start);
            }
            match next {
                Some(next) if next == heading.reversed() => {
                    path.extend([moved(end, heading, hug), moved(beside(layout.centre(to), next), heading, hug)]);
                }
                Some(next) => path.push(beside(end, next)),
                None => path.push(end),
            }
            let length = from.row.abs_diff(to.row) + from.col.abs_diff(to.col);
            if layout.apparent_cell() >= 14.0 && length >= 3 && !trace.faint {
                // Between two cells, clear of their numbers and marks.
                let tip = moved(start, heading, (((length - 1) / 2) as f32 + 0.5) * layout.cell + barb / 2.0);
                let tail = moved(tip, heading, -barb);
                arrows.push(vec![moved(tail, heading.turned(1), barb), tip, moved(tail, heading.turned(3), barb)]);
            }
        });
        paths.extend((!path.is_empty()).then_some(path));
        (paths, arrows)
    }
}
