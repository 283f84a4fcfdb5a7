//! Rectangles that are outlined on a page: a chart's axes, a canvas with a border, a table, an outer wall.

use crate::picture::{Crop, Rgb8, brightness};
use crate::table::pair;
use std::cmp::Reverse;

/// The smallest difference in brightness that counts as an edge.
const MIN_CONTRAST: u8 = 14;
/// In pixels.
const MIN_SIDE: u32 = 40;
/// In pixels. The cells of a table may be this far apart.
const MAX_GAP: u32 = 5;
/// In pixels. A tick mark or a rounded corner changes a side's length by up to this much.
const TOLERANCE: u32 = 12;
/// In pixels. This much of the page is kept around a panel, so that its outline stays visible.
const PADDING: u32 = 1;
const MAX_PANELS: usize = 2;
const MAX_STROKES: usize = 200;

/// A straight edge.
#[derive(Clone, Copy, Default)]
struct PanelEdge {
    at: u32,
    from: u32,
    to: u32,
    /// The number of the edge's pixels that are not gaps.
    drawn: u32,
}

impl PanelEdge {
    /// Extends this edge to a pixel, or ends it and starts a new one if the gap is too wide.
    fn extend_to(&mut self, at: u32, along: u32, ended: &mut Vec<Self>) {
        if self.to == 0 || along - self.to > MAX_GAP {
            self.end(ended);
            *self = Self { at, from: along, to: along, drawn: 0 };
        }
        self.to = along + 1;
        self.drawn += 1;
    }

    fn end(self, ended: &mut Vec<Self>) {
        ended.extend((self.drawn >= MIN_SIDE && 4 * self.drawn > 3 * (self.to - self.from)).then_some(self));
    }

    fn spans(&self, from: u32, to: u32) -> bool {
        self.from.abs_diff(from) <= TOLERANCE && self.to.abs_diff(to) <= TOLERANCE
    }
}

/// The outlined rectangles, the largest first.
pub fn outlined(rows: &[&[Rgb8]]) -> Vec<Crop> {
    let strokes = strokes(rows);
    let mut panels = Vec::new();
    for axis in 0..2 {
        let parallel = &strokes[axis];
        let crossing = &strokes[1 - axis];
        for near in parallel {
            let fars = parallel.iter().filter(|far| far.at >= near.at + MIN_SIDE && far.spans(near.from, near.to));
            panels.extend(fars.filter_map(|far| {
                let joins = |end: u32| joining(crossing, end, near.at, far.at);
                let [left, top] = pair(axis, near.at, joins(near.from).min()?).map(|at| at.saturating_sub(PADDING));
                let [right, bottom] = pair(axis, far.at, joins(near.to).max()?).map(|at| at + PADDING + 1);
                Some(Crop { left, top, right, bottom })
            }));
        }
    }
    panels.retain(|panel| !is_crossed(panel, &strokes));
    panels.sort_by_key(|panel| Reverse(panel.area()));
    // A line has two edges, and both give nearly the same rectangle.
    let mut distinct: Vec<Crop> = Vec::new();
    for panel in panels {
        if distinct.len() < MAX_PANELS
            && !distinct.iter().any(|larger| {
                larger.left.abs_diff(panel.left).max(larger.right.abs_diff(panel.right)) <= TOLERANCE
                    && larger.top.abs_diff(panel.top) <= 2 * TOLERANCE
            })
        {
            distinct.push(panel);
        }
    }
    distinct
}

/// Whether lines run out of a rectangle, which makes it part of something larger.
fn is_crossed(panel: &Crop, strokes: &[Vec<PanelEdge>; 2]) -> bool {
    let ranges = [[panel.left, panel.right], [panel.top, panel.bottom]];
    let crossing = |axis: usize| {
        let [near, far] = ranges[axis];
        let ends = ranges[1 - axis];
        let crosses = move |stroke: &&PanelEdge| {
            ends.iter().any(|&end| stroke.from + 2 * TOLERANCE < end && end + 2 * TOLERANCE < stroke.to)
        };
        strokes[axis].iter().filter(move |stroke| (near..far).contains(&stroke.at)).filter(crosses)
    };
    // A label may appear to extend one line, which has two edges, so a third edge is required.
    crossing(0).chain(crossing(1)).nth(2).is_some()
}

/// The positions near `end` where a side joins two others. The side may have a door, but must not run past them.
fn joining(strokes: &[PanelEdge], end: u32, from: u32, to: u32) -> impl Iterator<Item = u32> {
    let is_side = move |&at: &u32| {
        let pieces = strokes
            .iter()
            .filter(|piece| piece.at == at && piece.from + TOLERANCE >= from && piece.to <= to + TOLERANCE);
        10 * pieces.map(|piece| piece.to - piece.from).sum::<u32>() > 7 * (to - from)
    };
    (end.saturating_sub(TOLERANCE)..=end + TOLERANCE).filter(is_side)
}

/// The longest vertical edges, and the longest horizontal ones.
fn strokes(rows: &[&[Rgb8]]) -> [Vec<PanelEdge>; 2] {
    let mut vertical = Vec::new();
    let mut horizontal = Vec::new();
    let mut columns = vec![PanelEdge::default(); rows[0].len()];
    let differ = |one: Rgb8, other: Rgb8| brightness(one).abs_diff(brightness(other)) >= MIN_CONTRAST;
    for (y, (above, row)) in (1..).zip(rows.iter().zip(&rows[1..])) {
        let mut current = PanelEdge::default();
        for x in 1..row.len() {
            if differ(row[x], row[x - 1]) {
                columns[x].extend_to(x as u32, y, &mut vertical);
            }
            if differ(row[x], above[x]) {
                current.extend_to(y, x as u32, &mut horizontal);
            }
        }
        current.end(&mut horizontal);
    }
    columns.iter().for_each(|stroke| stroke.end(&mut vertical));
    [vertical, horizontal].map(|mut strokes| {
        strokes.sort_by_key(|stroke| Reverse(stroke.to - stroke.from));
        strokes.truncate(MAX_STROKES);
        strokes
    })
}
