//! Routes as polylines. They differ in weight and dash as well as colour.

use crate::Illustrator;
use crate::layout::size_of;
use crate::palette::GOLD;
use crate::shape::{LineStyle, Point, Shape, mix};
use mazewalk_core::frame::{Dash, DrawnRoute, Pen, Role, Weight};
use mazewalk_core::solve::Hand;
use mazewalk_core::{Cell, Geometry, Heading};

/// How far a wall follower's line lies from the centre of its cells toward its wall, as a fraction of a cell.
const WALL_OFFSET: f32 = 0.28;
const CLOSE_WALL_OFFSET: f32 = 0.41;

pub fn moved([x, y]: Point, heading: Heading, distance: f32) -> Point {
    let (down, right) = heading.delta();
    [x + right as f32 * distance, y + down as f32 * distance]
}

/// Visits each straight leg, with its first and last cell, its heading, and the next leg's heading.
pub fn for_each_leg(route: &DrawnRoute, mut visit: impl FnMut(Cell, Cell, Heading, Option<Heading>)) {
    let mut from = route.from;
    let mut at = route.from;
    for (index, &heading) in route.moves.iter().enumerate() {
        at = at.step(heading);
        let next = route.moves.get(index + 1).copied();
        if next != Some(heading) {
            visit(from, at, heading, next);
            from = at;
        }
    }
}

impl Illustrator<'_> {
    pub(crate) fn style(&self, pen: Pen) -> LineStyle {
        let colour = self.palette.of(pen.ink);
        let colour = if pen.dash == Dash::Faint { mix(self.palette.floor, colour, 180) } else { colour };
        let width = match pen.weight {
            Weight::Thin => self.layout.size(0.06, 1.5, 4.0),
            Weight::Medium => self.layout.size(0.12, 2.5, 7.0),
            Weight::Thick => self.layout.size(0.17, 3.0, 11.0),
        };
        let dash = match pen.dash {
            Dash::Solid => [0.0, 0.0],
            // Dots this small are a blur, and thousands of them are slow to draw.
            Dash::Faint if self.layout.apparent_cell() < 8.0 => [0.0, 0.0],
            Dash::Dashed if pen.weight == Weight::Thin => [2.0, 2.0],
            Dash::Dashed => [2.4, 1.8],
            Dash::Faint => [0.6, 1.9],
        };
        LineStyle { dash: dash.map(|length| length * width), ..LineStyle::solid(colour, width) }
    }

    pub(crate) fn routes(&self) -> Vec<Shape> {
        let mut shapes = Vec::new();
        for (index, route) in self.frame.routes.iter().enumerate().filter(|(_, route)| !self.is_too_fine(route)) {
            let style = self.style(route.pen);
            let (paths, arrows) = self.outline(route, self.lane(index));
            if route.pen.is_highlighted {
                let halo = LineStyle {
                    opacity: 0.6,
                    ..LineStyle::solid(GOLD, style.width + self.layout.size(0.2, 5.0, 14.0))
                };
                shapes.push(Shape::Lines { style: halo, paths: paths.clone() });
            }
            shapes.push(Shape::Lines { style, paths });
            if route.role == Role::Own && route.from != self.maze.start {
                let centre = self.layout.centre(route.from).map(|middle| middle + self.lane(index));
                shapes.push(Shape::Disc { fill: style.colour, centre, radius: style.width });
            }
            // The thickest line carries its arrows inside it.
            let arrow_style = match route.pen.weight {
                Weight::Thick => LineStyle::solid(self.palette.floor, style.width * 0.2),
                _ => LineStyle::solid(style.colour, style.width.min(self.layout.size(0.07, 1.5, 5.0))),
            };
            shapes.push(Shape::Lines { style: arrow_style, paths: arrows });
        }
        shapes
    }

    /// A route's offset right and down from the centres of its cells. Each route has a lane, so that none hides
    /// another.
    pub(crate) fn lane(&self, index: usize) -> f32 {
        let is_central = |route: &&DrawnRoute| route.pen.side.is_none() && !route.moves.is_empty();
        let routes = &self.frame.routes[index..];
        let above = routes[1..].iter().filter(is_central).count() % 5;
        let lane = if routes[0].pen.side.is_some() { 0.0 } else { [0.0, -1.0, 1.0, -2.0, 2.0][above] };
        lane * self.layout.size(0.17, 3.0, 12.0)
    }

    /// The visible parts of a route's line, and its arrowheads.
    fn outline(&self, route: &DrawnRoute, lane: f32) -> (Vec<Vec<Point>>, Vec<Vec<Point>>) {
        let layout = self.layout;
        let offset = if route.pen.is_close_to_wall { CLOSE_WALL_OFFSET } else { WALL_OFFSET } * layout.cell;
        let (side, offset) = match route.pen.side {
            Some(Hand::Left) => (3, offset),
            Some(Hand::Right) => (1, offset),
            None => (0, 0.0),
        };
        let centre = |cell| layout.centre(cell).map(|middle| middle + lane);
        let beside = |point: Point, heading: Heading| moved(point, heading.turned(side), offset);
        let width = self.style(route.pen).width;
        let arrow_size =
            if route.pen.weight == Weight::Thick { width * 0.3 } else { layout.size(0.08, 2.5, 7.0) + width * 0.35 };
        let (rows, cols) = layout.visible(size_of(&self.maze.grid));
        let mut paths = Vec::new();
        let mut arrows = Vec::new();
        let mut path = Vec::new();
        for_each_leg(route, |from, to, heading, next| {
            let overlaps =
                |a: u32, b: u32, visible: &std::ops::Range<u32>| a.max(b) >= visible.start && a.min(b) < visible.end;
            if !overlaps(from.row, to.row, &rows) || !overlaps(from.col, to.col, &cols) {
                if !path.is_empty() {
                    paths.push(std::mem::take(&mut path));
                }
                return;
            }
            let start = beside(centre(from), heading);
            let end = beside(centre(to), heading);
            if path.is_empty() {
                path.push(start);
            }
            match next {
                Some(next) if next == heading.reversed() => {
                    path.extend([moved(end, heading, offset), moved(beside(centre(to), next), heading, offset)]);
                }
                Some(next) => path.push(beside(end, next)),
                None => path.push(end),
            }
            let length = from.row.abs_diff(to.row) + from.col.abs_diff(to.col);
            let mut arrow = |tip, arrow_size: f32| {
                let tail = moved(tip, heading, -arrow_size);
                arrows.push(vec![
                    moved(tail, heading.turned(1), arrow_size),
                    tip,
                    moved(tail, heading.turned(3), arrow_size),
                ]);
            };
            if route.pen.has_arrowhead && next.is_none() {
                arrow(moved(end, heading, arrow_size / 2.0), arrow_size * 1.2);
            } else if layout.apparent_cell() >= 14.0 && length >= 3 && route.pen.dash != Dash::Faint {
                // The arrow goes between two cells, clear of their numbers and marks.
                arrow(
                    moved(start, heading, (((length - 1) / 2) as f32 + 0.5) * layout.cell + arrow_size / 2.0),
                    arrow_size,
                );
            }
        });
        paths.extend((!path.is_empty()).then_some(path));
        (paths, arrows)
    }
}
