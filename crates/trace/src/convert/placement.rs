//! How an array's subscripts become layers, rows and columns, and where it lies on the board.

use super::bounds::Bounds;
use super::usage::Usage;
use crate::log::{ArrayInfo, ArrayKind, Index, MAX_RANK, NO_INDEX};
use crate::recording::{NONE, Position};
use std::collections::BTreeSet;
use std::ops::Range;

const MAX_SIDE: u64 = 2048;
const MAX_ARRAY_CELLS: u64 = 1 << 22;
const MAX_LAYERS: u64 = 1024;
/// With more possible layers than this, only those that the run touched are kept.
const MAX_DENSE_LAYERS: u64 = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Projection {
    /// The subscripts that are the row and the column.
    Axes([usize; 2]),
    /// One subscript, `row * width + column`.
    Flat(u32),
    /// One subscript, shown as one row.
    Row,
}

/// The rows and the columns of a rectangle.
pub type Rectangle = [Range<i32>; 2];

impl Projection {
    /// Chooses the two neighbouring subscripts that are most like the background's sides. Without one, a short last
    /// dimension is a state, and a short first one is a floor.
    pub fn of_axes(rank: usize, bounds: &Bounds, background: Option<&Rectangle>) -> Self {
        let misfit = |&first: &usize| {
            let lengths = [first, first + 1].map(|axis| bounds.length(axis) as i64);
            match background {
                Some(sides) => (0..2).map(|side| (lengths[side] - sides[side].len() as i64).abs()).sum(),
                None => -lengths[0].min(lengths[1]),
            }
        };
        let firsts = 0..rank.saturating_sub(1);
        let best = if background.is_some() { firsts.min_by_key(misfit) } else { firsts.rev().min_by_key(misfit) };
        best.map_or(Self::Row, |first| Self::Axes([first, first + 1]))
    }

    pub fn position(self, index: &Index) -> Position {
        match self {
            Self::Axes(axes) => axes.map(|axis| index[axis]),
            Self::Flat(width) => [index[0].div_euclid(width as i32), index[0].rem_euclid(width as i32)],
            Self::Row => [0, index[0]],
        }
    }

    /// The subscripts with the row and the column taken out.
    pub fn layer(self, index: &Index) -> Index {
        std::array::from_fn(|axis| if self.is_layer_axis(axis) { index[axis] } else { NO_INDEX })
    }

    fn is_layer_axis(self, axis: usize) -> bool {
        matches!(self, Self::Axes(axes) if !axes.contains(&axis))
    }

    pub fn rectangle(self, bounds: &Bounds) -> Rectangle {
        let [low, high] = [bounds.low, bounds.high].map(|index| self.position(&index));
        let sides = [0, 1].map(|side| low[side]..high[side].saturating_add(1));
        match self {
            Self::Flat(width) => [sides[0].clone(), 0..width as i32],
            _ => sides,
        }
    }
}

pub fn depth_of(layer: &Index) -> i32 {
    layer.iter().copied().find(|&subscript| subscript != NO_INDEX).unwrap_or(NONE)
}

pub struct Placement {
    pub projection: Projection,
    pub rectangle: Rectangle,
    /// In rising order.
    pub layers: Vec<Index>,
    /// What is added to a row and a column to give a position on the board.
    pub offset: Position,
    pub is_clipped: bool,
}

fn layers_of(projection: Projection, info: &ArrayInfo, usage: &Usage) -> Vec<Index> {
    let Usage { bounds, touched, .. } = usage;
    let axes = || (0..info.rank).filter(|&axis| projection.is_layer_axis(axis));
    if axes().fold(1, |count: u64, axis| count.saturating_mul(bounds.length(axis))) > MAX_DENSE_LAYERS
        && !touched.is_empty()
    {
        return BTreeSet::from_iter(touched.iter().map(|index| projection.layer(index))).into_iter().collect();
    }
    axes().fold(vec![[NO_INDEX; MAX_RANK]], |layers, axis| {
        let with = |layer: Index| {
            (bounds.low[axis]..=bounds.high[axis])
                .map(move |at| std::array::from_fn(|other| if other == axis { at } else { layer[other] }))
        };
        layers.into_iter().flat_map(with).take(MAX_LAYERS as usize + 1).collect()
    })
}

impl Placement {
    /// `board` is the background's rectangle, which an array that is laid over it grows to cover. `budget` limits the
    /// cells.
    pub fn new(
        projection: Projection,
        info: &ArrayInfo,
        usage: &Usage,
        offset: Position,
        board: Option<&Rectangle>,
        budget: u64,
    ) -> Self {
        let mut rectangle = projection.rectangle(&usage.bounds);
        let whole = projection.rectangle(&Bounds::of_array(info));
        for side in (0..2).filter(|_| projection != Projection::Row && !usage.is_direction_table(info)) {
            let Some(board) = board else { break };
            let mut wanted = board[side].start - offset[side]..board[side].end - offset[side];
            if info.kind != ArrayKind::Keyed {
                wanted = wanted.start.max(whole[side].start)..wanted.end.min(whole[side].end);
            }
            if usage.touched.is_empty() && usage.filled.len() < 2 && !wanted.is_empty() {
                rectangle[side] = wanted;
            } else if !wanted.is_empty() {
                rectangle[side] = rectangle[side].start.min(wanted.start)..rectangle[side].end.max(wanted.end);
            }
        }
        let mut layers = layers_of(projection, info, usage);
        let full = (rectangle.clone(), layers.len());
        let mut room = budget.clamp(1, MAX_ARRAY_CELLS);
        for range in rectangle.iter_mut().rev() {
            let length = (range.len() as u64).clamp(1, MAX_SIDE.min(room));
            range.start = range.start.min(i32::MAX - length as i32);
            range.end = range.start + length as i32;
            room /= length;
        }
        layers.truncate(room.min(MAX_LAYERS) as usize);
        Self { projection, is_clipped: (rectangle.clone(), layers.len()) != full, rectangle, layers, offset }
    }

    pub fn area(&self) -> usize {
        self.rectangle[0].len() * self.rectangle[1].len()
    }

    pub fn cells(&self) -> usize {
        self.area() * self.layers.len()
    }

    pub fn on_board(&self, index: &Index) -> Position {
        let position = self.projection.position(index);
        [0, 1].map(|side| position[side].saturating_add(self.offset[side]))
    }

    pub fn cell_at(&self, layer: usize, [row, col]: Position) -> Option<usize> {
        let [rows, cols] = &self.rectangle;
        (rows.contains(&row) && cols.contains(&col))
            .then(|| layer * self.area() + (row - rows.start) as usize * cols.len() + (col - cols.start) as usize)
    }

    pub fn cell(&self, index: &Index) -> Option<usize> {
        self.cell_at(self.layers.binary_search(&self.projection.layer(index)).ok()?, self.projection.position(index))
    }

    /// Returns the cells of the elements within `bounds`, a row at a time.
    pub fn cells_within(&self, bounds: &Bounds) -> Vec<Range<usize>> {
        let [rows, cols] = &self.rectangle;
        let clamped = |range: &Range<i32>, low: i64, high: i64| {
            let [start, end] = [low, high + 1].map(|at| at.clamp(range.start.into(), range.end.into()) as i32);
            start..end
        };
        let along = |range, axis: usize| clamped(range, bounds.low[axis].into(), bounds.high[axis].into());
        let cols_of = |row: i32| match self.projection {
            Projection::Axes([_, axis]) => along(cols, axis),
            Projection::Row => along(cols, 0),
            Projection::Flat(width) => {
                let first = i64::from(row) * i64::from(width);
                clamped(cols, i64::from(bounds.low[0]) - first, i64::from(bounds.high[0]) - first)
            }
        };
        let covered_rows = match self.projection {
            Projection::Axes([axis, _]) => along(rows, axis),
            _ => {
                let [low, high] = [bounds.low, bounds.high].map(|index| self.projection.position(&index)[0].into());
                clamped(rows, low, high)
            }
        };
        let is_covered = |layer: &Index| {
            (0..layer.len())
                .all(|axis| layer[axis] == NO_INDEX || (bounds.low[axis]..=bounds.high[axis]).contains(&layer[axis]))
        };
        let mut found = Vec::new();
        for layer in (0..self.layers.len()).filter(|&layer| is_covered(&self.layers[layer])) {
            for row in covered_rows.clone() {
                let cols = cols_of(row);
                found.extend(
                    self.cell_at(layer, [row, cols.start])
                        .filter(|_| !cols.is_empty())
                        .map(|first| first..first + cols.len()),
                );
            }
        }
        found
    }

    /// What follows the array's name in the name of an element. The row and the column are placeholders.
    pub fn template(&self, info: &ArrayInfo, layer: &Index) -> String {
        let subscript = |axis: usize| match self.projection {
            Projection::Flat(_) => "{i}".to_owned(),
            Projection::Axes([row, _]) if axis == row => "{r}".to_owned(),
            _ if layer[axis] == NO_INDEX => "{c}".to_owned(),
            _ => layer[axis].to_string(),
        };
        element_suffix(info, (0..info.rank).map(subscript))
    }
}

pub fn element_suffix(info: &ArrayInfo, subscripts: impl Iterator<Item = String>) -> String {
    format!(
        "[{}]{}",
        Vec::from_iter(subscripts).join(if info.kind == ArrayKind::Keyed { ", " } else { "][" }),
        info.field
    )
}
