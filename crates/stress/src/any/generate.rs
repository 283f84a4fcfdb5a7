//! Random cases that resemble a sample.

use super::regularity::{Model, Regularity, cells, corner_cells, is_on_edge, is_on_side};
use super::shape::{Block, Case, NumberRole, PartKind};
use fastrand::Rng;
use std::ops::RangeInclusive;

/// A case that lacks a regularity is drawn again, up to this many times.
const ATTEMPTS: usize = 200;
const MAX_LIST_LENGTH: usize = 14;

pub struct Generator<'a> {
    pub model: &'a Model,
    /// The regularities that its cases have.
    pub kept: Vec<Regularity>,
    pub rng: Rng,
}

impl Generator<'_> {
    pub fn is_legal(&self, case: &Case) -> bool {
        self.model.shape.fits(case) && self.kept.iter().all(|&regularity| self.model.holds(regularity, case))
    }

    /// The sides grow if the regularities need more room. With `main_symbol`, nearly every cell has the symbol of that
    /// number, counted round the sample's.
    pub fn case(&mut self, sides: RangeInclusive<usize>, main_symbol: Option<usize>) -> Option<Case> {
        (0..ATTEMPTS).find_map(|attempt| {
            let case = self.draw(*sides.start()..=sides.end() + attempt / 25, main_symbol);
            self.is_legal(&case).then_some(case)
        })
    }

    /// Returns the case with about one cell in seven taken from a random one of its size.
    pub fn variation(&mut self, case: &Case) -> Option<Case> {
        (0..ATTEMPTS).find_map(|_| {
            let mut other = case.clone();
            self.fill(&mut other, None);
            for part in self.model.shape.parts_of(PartKind::Grid) {
                for [row, col] in cells(case) {
                    let is_mark =
                        [case, &other].iter().any(|own| self.model.marks.contains(&own.blocks[part][row][col]));
                    if is_mark || self.rng.u8(0..7) > 0 {
                        other.blocks[part][row][col] = case.blocks[part][row][col];
                    }
                }
            }
            self.is_legal(&other).then_some(other)
        })
    }

    fn draw(&mut self, sides: RangeInclusive<usize>, main_symbol: Option<usize>) -> Case {
        let shape = &self.model.shape;
        let [rows, cols] = shape.fixed_size.unwrap_or([self.rng.usize(sides.clone()), self.rng.usize(sides)]);
        let is_square = shape.has_role(NumberRole::Side) || self.kept.contains(&Regularity::Square);
        let layers = if shape.has_role(NumberRole::Layers) { self.rng.usize(1..=3) } else { 1 };
        let mut case = Case { layers, rows, cols: if is_square { rows } else { cols }, blocks: Vec::new() };
        self.fill(&mut case, main_symbol);
        case
    }

    fn fill(&mut self, case: &mut Case, main_symbol: Option<usize>) {
        let shape = &self.model.shape;
        case.blocks = (0..shape.parts.len()).map(|part| self.block(part, case, main_symbol)).collect();
        let margin = usize::from(self.kept.contains(&Regularity::Inner));
        let mut unused = Vec::new();
        for point in shape.points(case) {
            if unused.is_empty() {
                unused.extend(cells(case).filter(|&[row, col]| row + margin < case.rows && col + margin < case.cols));
                self.rng.shuffle(&mut unused);
            }
            shape.move_point(case, &point, unused.pop().unwrap_or_default().map(|at| at as i64));
        }
        self.impose(case);
    }

    fn block(&mut self, part: usize, case: &Case, main_symbol: Option<usize>) -> Block {
        let own = &self.model.shape.parts[part];
        let (height, width) = match own.kind {
            PartKind::Grid => (case.layers * case.rows, case.cols),
            PartKind::Word => (1, self.rng.usize(1..=self.model.cases[0].blocks[part][0].len().min(40))),
            PartKind::Numbers => (1, own.roles.len()),
            PartKind::List if self.model.grid().is_some() => (self.rng.usize(1..=3), own.roles.len()),
            PartKind::List => (self.rng.usize(1..=case.cells().min(MAX_LIST_LENGTH)), own.roles.len()),
        };
        let symbols = self.symbols(part, main_symbol);
        let slack = i64::from(!self.kept.contains(&Regularity::Range));
        let mut value = |field: usize| match own.roles.get(field) {
            Some(NumberRole::Other) => {
                let (low, high) = self.model.range_of(part, field).into_inner();
                let high = if self.rng.bool() { high } else { high.min(low + 4) };
                self.rng.i64((low - slack).max(low.min(0))..=high + 3 * slack)
            }
            Some(_) => 0,
            None => symbols[self.rng.usize(..symbols.len())],
        };
        (0..height).map(|_| (0..width).map(&mut value).collect()).collect()
    }

    /// The values to draw a grid's cells from. One that is listed more often is likelier.
    fn symbols(&mut self, part: usize, main_symbol: Option<usize>) -> Vec<i64> {
        let counts = &self.model.counts[part];
        let [low, high] = [counts.keys().next(), counts.keys().last()].map(|value| value.copied().unwrap_or(0));
        if self.model.is_numeric(part) {
            // Few different values give ties.
            let different = [2, 4, 60][self.rng.usize(..3)];
            return (0..different).map(|_| self.rng.i64(low..=high)).collect();
        }
        let is_once = |symbol| {
            self.kept.iter().any(|kept| matches!(kept, Regularity::Once { symbol: own, .. } if *own == symbol))
        };
        let terrain =
            Vec::from_iter(counts.iter().filter(|&(&symbol, _)| Some(part) != self.model.grid() || !is_once(symbol)));
        let total: usize = terrain.iter().map(|(_, count)| **count).sum();
        let is_as_sample = self.rng.bool();
        let mut weighted = |(at, &(&symbol, &count)): (usize, &(&i64, &usize))| match main_symbol {
            Some(main) => vec![symbol; if at == main % terrain.len() { 200 } else { 1 }],
            None if is_as_sample => vec![symbol; (40 * count).div_ceil(total)],
            None => vec![symbol; self.rng.usize(1..=6)],
        };
        let symbols = Vec::from_iter(terrain.iter().enumerate().flat_map(&mut weighted));
        if symbols.is_empty() { vec![low] } else { symbols }
    }

    /// Changes the case to have the regularities that chance would seldom give it.
    pub fn impose(&mut self, case: &mut Case) {
        let Model { shape, marks, .. } = self.model;
        let points = shape.points(case);
        if self.kept.contains(&Regularity::Ordered) {
            for line in points.chunk_by(|one, other| (one.part, one.line) == (other.part, other.line)) {
                if let [first, second] = line {
                    shape.move_point(case, first, [0, 1].map(|axis| first.cell[axis].min(second.cell[axis])));
                    shape.move_point(case, second, [0, 1].map(|axis| first.cell[axis].max(second.cell[axis])));
                }
            }
        }
        let Some(grid) = self.model.grid().filter(|_| shape.fits(case)) else { return };
        let is_walled = self.kept.iter().any(|kept| matches!(kept, Regularity::Border(_)));
        // Symbols that occur once come last, so that nothing covers them.
        let (once, others): (Vec<_>, Vec<_>) =
            self.kept.iter().partition(|kept| matches!(kept, Regularity::Once { .. }));
        for &regularity in others.into_iter().chain(once) {
            let has_mark = |&[row, col]: &[usize; 2]| marks.contains(&case.blocks[grid][row][col]);
            let changes = match regularity {
                Regularity::Border(wall) => Vec::from_iter(
                    cells(case).filter(|cell| is_on_edge(case, *cell) && !has_mark(cell)).map(|cell| (cell, wall)),
                ),
                Regularity::Corners(symbols) => corner_cells(case).into_iter().zip(symbols).collect(),
                Regularity::PointsOn(floor) => {
                    let shifts = 0..=usize::from(self.kept.contains(&Regularity::Inner));
                    let cells = shifts
                        .flat_map(|shift| points.iter().map(move |point| point.cell.map(|at| at as usize + shift)));
                    cells.filter(|&[row, col]| row < case.rows && col < case.cols).map(|cell| (cell, floor)).collect()
                }
                Regularity::Once { symbol, is_on_edge: must_be_on_edge }
                    if self.model.cells_with(case, symbol).is_empty() =>
                {
                    let is_allowed = |&cell: &[usize; 2]| {
                        if must_be_on_edge { is_on_side(case, cell) } else { !is_walled || !is_on_edge(case, cell) }
                    };
                    let free = Vec::from_iter(cells(case).filter(|cell| is_allowed(cell) && !has_mark(cell)));
                    self.rng.choice(free).map(|cell| (cell, symbol)).into_iter().collect()
                }
                _ => Vec::new(),
            };
            changes.into_iter().for_each(|([row, col], symbol)| case.blocks[grid][row][col] = symbol);
        }
    }
}
