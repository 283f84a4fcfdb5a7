//! Rectangles that are outlined on a page: a chart's axes, a canvas with a border, a table, an outer wall.

use crate::picture::{Crop, Rgb8, brightness};
use crate::table::pair;
use std::cmp::Reverse;

/// In brightness.
const FAINTEST: u8 = 14;
/// In pixels.
const LEAST_SIDE: u32 = 40;
/// In pixels. The cells of a table may stand so far apart.
const WIDEST_GAP: u32 = 5;
/// In pixels. A tick or a rounded corner makes a side so much longer or shorter.
const SLACK: u32 = 12;
/// In pixels. So much of the page is kept, for the outline to show against.
const RIM: u32 = 1;
const MOST_PANELS: usize = 2;
const MOST_STROKES: usize = 200;

/// A straight edge.
#[derive(Clone, Copy, Default)]
struct PanelEdge {
    at: u32,
    from: u32,
    to: u32,
    /// How many of its pixels are not gaps.
    drawn: u32,
}

impl PanelEdge {
    /// Runs on to a pixel of an edge, or else ends and begins anew there.
    fn reach(&mut self, at: u32, along: u32, ended: &mut Vec<Self>) {
        if self.to == 0 || along - self.to > WIDEST_GAP {
            self.end(ended);
            *self = Self { at, from: along, to: along, drawn: 0 };
        }
        self.to = along + 1;
        self.drawn = self.drawn + 1;
    }

    fn end(self, ended: &mut Vec<Self>) {
        ended.extend((self.drawn >= LEAST_SIDE && 4 * self.drawn > 3 * (self.to - self.from)).then_some(self));
    }

    fn spans(&self, from: u32, to: u32) -> bool {
        self.from.abs_diff(from) <= SLACK && self.to.abs_diff(to) <= SLACK
    }
}

/// The largest first.
pub fn outlined(rows: &[&[Rgb8]]) -> Vec<Crop> {
    let strokes = strokes(rows);
    let mut panels = Vec::new();
    for axis in 0..2 {
        let own = &strokes[axis];
        let crossing = &strokes[1 - axis];
        for near in own {
            let fars = own.iter().filter(|far| far.at >= near.at + LEAST_SIDE && far.spans(near.from, near.to));
            panels.extend(fars.filter_map(|far| {
                let joins = |end: u32| joining(crossing, end, near.at, far.at);
                let [left, top] = pair(axis, near.at, joins(near.from).min()?).map(|at| at.saturating_sub(RIM));
                let [right, bottom] = pair(axis, far.at, joins(near.to).max()?).map(|at| at + RIM + 1);
                Some(Crop { left, top, right, bottom })
            }));
        }
    }
    panels.retain(|panel| !is_crossed(panel, &strokes));
    panels.sort_by_key(|panel| Reverse(panel.area()));
    // A line has two edges, and gives much the same rectangle by either.
    let mut distinct: Vec<Crop> = Vec::new();
    for panel in panels {
        if distinct.len() < MOST_PANELS
            && !distinct.iter().any(|larger| {
                larger.left.abs_diff(panel.left).max(larger.right.abs_diff(panel.right)) <= SLACK
                    && larger.top.abs_diff(panel.top) <= 2 * SLACK
            })
        {
            distinct.push(panel);
        }
    }
    distinct
}

/// Lines that run out of a rectangle make it part of something larger.
fn is_crossed(panel: &Crop, strokes: &[Vec<PanelEdge>; 2]) -> bool {
    let ranges = [[panel.left, panel.right], [panel.top, panel.bottom]];
    let crossing = |axis: usize| {
        let [near, far] = ranges[axis];
        let ends = ranges[1 - axis];
        let crosses = move |stroke: &&PanelEdge| {
            ends.iter().any(|&end| stroke.from + 2 * SLACK < end && end + 2 * SLACK < stroke.to)
        };
        strokes[axis].iter().filter(move |stroke| (near..far).contains(&stroke.at)).filter(crosses)
    };
    // A label may seem to lengthen one, which has two edges.
    crossing(0).chain(crossing(1)).nth(2).is_some()
}

/// Where near `end` a side runs between two others. It may have a door, but does not run on past them.
fn joining(strokes: &[PanelEdge], end: u32, from: u32, to: u32) -> impl Iterator<Item = u32> {
    let is_side = move |&at: &u32| {
        let pieces =
            strokes.iter().filter(|piece| piece.at == at && piece.from + SLACK >= from && piece.to <= to + SLACK);
        10 * pieces.map(|piece| piece.to - piece.from).sum::<u32>() > 7 * (to - from)
    };
    (end.saturating_sub(SLACK)..=end + SLACK).filter(is_side)
}

/// The longest upright ones, and the longest level ones.
fn strokes(rows: &[&[Rgb8]]) -> [Vec<PanelEdge>; 2] {
    let [mut upright, mut level] = [Vec::new(), Vec::new()];
    let mut columns = vec![PanelEdge::default(); rows[0].len()];
    let differ = |one: Rgb8, other: Rgb8| brightness(one).abs_diff(brightness(other)) >= FAINTEST;
    for (y, (above, row)) in (1..).zip(rows.iter().zip(&rows[1..])) {
        let mut own = PanelEdge::default();
        for x in 1..row.len() {
            if differ(row[x], row[x - 1]) {
                columns[x].reach(x as u32, y, &mut upright);
            }
            if differ(row[x], above[x]) {
                own.reach(y, x as u32, &mut level);
            }
        }
        own.end(&mut level);
    }
    columns.iter().for_each(|stroke| stroke.end(&mut upright));
    [upright, level].map(|mut strokes| {
        strokes.sort_by_key(|stroke| Reverse(stroke.to - stroke.from));
        strokes.truncate(MOST_STROKES);
        strokes
    })
}
