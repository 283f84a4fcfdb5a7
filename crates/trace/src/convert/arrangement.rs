//! Chooses the background, and places every array on the board.

use super::flat;
use super::hints::Hints;
use super::placement::{Placement, Projection, Rectangle};
use super::usage::Usage;
use crate::log::{ArrayInfo, ArrayKind, Log};
use crate::recording::{MAX_CELLS, Position};
use crate::source::InputDistance;
use std::cmp::Reverse;

pub struct Arrangement {
    pub usages: Vec<Usage>,
    pub placements: Vec<Placement>,
    /// The array that holds the input.
    pub input: Option<usize>,
    /// The widths that the source multiplies a row by.
    pub widths: Vec<u32>,
}

/// Ranks an array as the one that holds the input. Failing that, one that is only read may hold a grid from the source.
fn input_rank(info: &ArrayInfo, usage: &Usage) -> Option<impl Ord + use<>> {
    let volume = usage.bounds.volume(info.rank);
    let is_read_in = usage.input.count.saturating_mul(2) >= volume
        && (usage.input_values.len() > 1 || usage.input_distance == InputDistance::Reads && usage.reads > 0);
    let is_listed = usage.input_writes > 1 && usage.input_writes * 3 >= usage.writes;
    let is_constant =
        usage.written.is_empty() && usage.reads > 0 && usage.filled.len() > 1 && info.kind != ArrayKind::Keyed;
    let is_varied = is_read_in && usage.input_values.len() > 1;
    // A list of coordinates is read in too, but a grid is seldom so narrow.
    let is_wide = usage.bounds.length(info.rank - 1) > 2;
    ((is_read_in || is_listed || is_constant) && !usage.is_direction_table(info)).then_some((
        is_wide,
        is_varied,
        is_listed,
        usage.reads > 0,
        Reverse(usage.input_distance),
        Reverse(usage.written.len()),
        volume,
    ))
}

/// An array that counts from 1 may lie over one that counts from 0, or the other way round.
fn offset_to(board: &Rectangle, own: &Rectangle) -> Position {
    let is_shifted_by = |by: i32, side: usize| {
        let shifted = own[side].start.saturating_add(by)..own[side].end.saturating_add(by);
        let sticks_out = own[side].start < board[side].start || own[side].end > board[side].end;
        sticks_out && shifted == board[side]
    };
    [0, 1].map(|side| [-1, 1].into_iter().find(|&by| is_shifted_by(by, side)).unwrap_or(0))
}

impl Arrangement {
    pub fn new(log: &Log, hints: &Hints) -> Self {
        let usages = Usage::of_all(log);
        let widths = flat::widths_by_line(log);
        let arrays = || log.arrays.iter().zip(&usages);
        let flat_widths = Vec::from_iter(arrays().map(|(info, usage)| flat::width_of(info, usage, &widths, log)));
        let grids = arrays().enumerate().filter(|(array, (info, _))| info.rank > 1 || flat_widths[*array].is_some());
        let ranked = grids.filter_map(|(array, (info, usage))| Some((input_rank(info, usage)?, Reverse(array))));
        let input = ranked.max().map(|(_, Reverse(array))| array);
        let projection_of = |array: usize, board: Option<&Rectangle>| {
            let ArrayInfo { rank, .. } = log.arrays[array];
            match (hints.placement_of(&log.arrays[array]), flat_widths[array]) {
                (Some(hint), _) => Projection::Axes(hint.axes),
                (None, Some(width)) => Projection::Flat(width),
                // The floors of a building are read one after another.
                _ if Some(array) == input && rank > 2 => Projection::Axes([rank - 2, rank - 1]),
                _ if input.is_some_and(|input| rank > 2 && log.arrays[input].rank == rank) => {
                    Projection::Axes([rank - 2, rank - 1])
                }
                _ => Projection::of_axes(rank, &usages[array].bounds, board),
            }
        };
        let board = match &hints.maze {
            Some(maze) => Some([0..maze.rows as i32, 0..maze.cols as i32]),
            None => input.map(|array| {
                let Usage { input, bounds, .. } = &usages[array];
                // A program that tests its bounds last also reads the cells around its input.
                let is_complete = input.count.saturating_mul(2) >= bounds.volume(log.arrays[array].rank);
                let is_inside = input.bounds.volume(log.arrays[array].rank) <= bounds.volume(log.arrays[array].rank);
                projection_of(array, None).rectangle(if is_complete && is_inside { &input.bounds } else { bounds })
            }),
        };
        let mut budget = MAX_CELLS / 2;
        let place = |(array, (info, usage)): (usize, (&ArrayInfo, &Usage))| {
            let projection = projection_of(array, board.as_ref());
            let offset = match (&hints.maze, &board) {
                (Some(maze), _) => {
                    hints.placement_of(info).map_or(maze.origin, |hint| hint.origin).map(|origin| -origin)
                }
                (None, Some(board)) if Some(array) != input => offset_to(board, &projection.rectangle(&usage.bounds)),
                _ => [0, 0],
            };
            let placement = Placement::new(projection, info, usage, offset, board.as_ref(), budget / 2);
            budget -= placement.cells() as u64 - 1;
            placement
        };
        let placements = arrays().enumerate().map(place).collect();
        Self { placements, input, widths: widths.into_values().collect(), usages }
    }

    /// Whether the array is a grid of its own, and not a row or a table of directions.
    pub fn is_grid(&self, array: usize, log: &Log) -> bool {
        self.placements[array].projection != Projection::Row
            && !self.usages[array].is_direction_table(&log.arrays[array])
    }
}
