//! What all the cases of a sample have in common, and so may be a promise of the problem.

use super::shape::{Case, NumberRole, Part, PartKind, Point, Shape};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

/// A grid of more different numbers than this holds heights or costs, and not symbols.
const MAX_SYMBOLS: usize = 6;

/// Symbols are values of the first grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Regularity {
    Border(i64),
    AllSymbols,
    Once {
        symbol: i64,
        is_on_edge: bool,
    },
    Square,
    /// Of two cells on a line, the first is neither below nor right of the second.
    Ordered,
    /// The start, the end and other single cells can reach each other around this symbol.
    Connected(i64),
    TwoWide,
    /// Counted from 0, the coordinates would name cells of the same kind, so the input suits either way of counting.
    Inner,
    Range,
    Corners([i64; 2]),
    PointsOn(i64),
    Distinct,
}

/// The sample's cases, and what they show.
#[derive(Clone, Debug)]
pub struct Model {
    pub shape: Shape,
    pub cases: Vec<Case>,
    /// For each part, how often each value occurs in it.
    pub counts: Vec<BTreeMap<i64, usize>>,
    /// The symbols that occur once in each case, on a background of a few others.
    pub marks: Vec<i64>,
    /// The likeliest to be a coincidence come first.
    pub regularities: Vec<Regularity>,
}

impl Model {
    /// The samples must have the shape.
    pub fn new(shape: Shape, samples: &[String]) -> Self {
        let cases = Vec::from_iter(samples.iter().filter_map(|sample| shape.read(sample)).flatten());
        let mut counts = vec![BTreeMap::new(); shape.parts.len()];
        for (part, block) in cases.iter().flat_map(|case| case.blocks.iter().enumerate()) {
            block.iter().flatten().for_each(|&value| *counts[part].entry(value).or_default() += 1);
        }
        let mut model = Self { shape, cases, counts, marks: Vec::new(), regularities: Vec::new() };
        model.marks = model.grid().map(|grid| model.find_marks(grid)).unwrap_or_default();
        let always_holds = |&regularity: &Regularity| model.cases.iter().all(|case| model.holds(regularity, case));
        model.regularities = model.candidates().into_iter().filter(always_holds).collect();
        model
    }

    pub fn grid(&self) -> Option<usize> {
        self.shape.parts_of(PartKind::Grid).next()
    }

    /// Whether a grid holds heights or costs.
    pub fn is_numeric(&self, part: usize) -> bool {
        let counts = &self.counts[part];
        let is_digit = |&value: &i64| !self.shape.parts[part].is_text || (48..58).contains(&value);
        counts.len() > MAX_SYMBOLS && counts.keys().all(is_digit)
    }

    /// The values that a plain number takes in the sample, and the smaller ones down to 1.
    pub fn range_of(&self, part: usize, field: usize) -> RangeInclusive<i64> {
        let values = || self.cases.iter().flat_map(|case| &case.blocks[part]).map(|line| line[field]);
        values().min().unwrap_or(1).min(1)..=values().max().unwrap_or(1)
    }

    fn find_marks(&self, grid: usize) -> Vec<i64> {
        let mut counts = Vec::from_iter(self.counts[grid].values().copied());
        counts.sort_by_key(|&count| std::cmp::Reverse(count));
        let has_background = 2 * counts.iter().take(2).sum::<usize>() > counts.iter().sum() && !self.is_numeric(grid);
        let is_mark = |&symbol: &i64| {
            let is_wall = ["#", ".", "0"].contains(&&*self.shape.parts[grid].text_of(symbol));
            has_background && !is_wall && self.cases.iter().all(|case| self.cells_with(case, symbol).len() == 1)
        };
        self.counts[grid].keys().copied().filter(is_mark).collect()
    }

    /// Cells are a row, counted through the layers, and a column.
    pub fn cells_with(&self, case: &Case, symbol: i64) -> Vec<[usize; 2]> {
        let has_symbol =
            |&[row, col]: &[usize; 2]| self.grid().is_some_and(|grid| case.blocks[grid][row][col] == symbol);
        cells(case).filter(has_symbol).collect()
    }

    fn candidates(&self) -> Vec<Regularity> {
        let Self { shape, cases, .. } = self;
        let Some(first) = cases.first() else { return Vec::new() };
        let points = shape.points(first);
        let is_sized = shape.fixed_size.is_none();
        let mut found = Vec::new();
        let mut add = |is_possible: bool, regularity| found.extend(is_possible.then_some(regularity));
        let symbols = self.grid().filter(|&grid| !self.is_numeric(grid) && self.counts[grid].len() <= 2 * MAX_SYMBOLS);
        if let Some(grid) = symbols {
            let block = &first.blocks[grid];
            let marks = &self.marks;
            let terrain = Vec::from_iter(self.counts[grid].keys().copied().filter(|symbol| !marks.contains(symbol)));
            add(terrain.len() > 1, Regularity::Border(block[0][0]));
            add(terrain.len() > 1 && terrain.len() < MAX_SYMBOLS, Regularity::AllSymbols);
            let is_walled = cases.iter().all(|case| self.holds(Regularity::Border(block[0][0]), case));
            for &symbol in marks {
                let is_on_edge =
                    is_walled && cases.iter().all(|case| is_on_side(case, self.cells_with(case, symbol)[0]));
                add(true, Regularity::Once { symbol, is_on_edge });
            }
            let corners = [block[0][0], block[block.len() - 1][first.cols - 1]];
            let floor = points.first().map(|point| block[point.cell[0] as usize][point.cell[1] as usize]);
            let has_ends = marks.len() + points.len() >= 2;
            let is_wall = |&symbol: &i64| ["#", "*"].contains(&&*shape.parts[grid].text_of(symbol));
            let other = terrain.iter().copied().find(|&symbol| symbol != floor.unwrap_or(corners[0]));
            let wall = terrain.iter().copied().find(is_wall).or(other.filter(|_| terrain.len() == 2));
            add(
                wall.is_some() && (has_ends || marks.is_empty() && !is_walled),
                Regularity::Connected(wall.unwrap_or(0)),
            );
            add(
                !is_walled && points.is_empty() && (marks.is_empty() || corners.iter().all(|own| marks.contains(own))),
                Regularity::Corners(corners),
            );
            add(floor.is_some(), Regularity::PointsOn(floor.unwrap_or(0)));
        }
        let has_two_points = |part: &Part| part.roles.iter().filter(|&&role| role == NumberRole::Row).count() == 2;
        add(is_sized && !shape.has_role(NumberRole::Side), Regularity::Square);
        add(shape.parts.iter().any(|part| part.kind == PartKind::List && has_two_points(part)), Regularity::Ordered);
        add(is_sized, Regularity::TwoWide);
        add(!points.is_empty() && shape.base == 1, Regularity::Inner);
        add(shape.has_role(NumberRole::Other), Regularity::Range);
        add(points.len() > 1, Regularity::Distinct);
        found.sort_by_key(|&regularity| self.doubt(regularity));
        found
    }

    /// How likely an input without this regularity is to be illegal: 0 if it is not, and 3 if it is almost sure to be.
    pub fn doubt(&self, regularity: Regularity) -> u8 {
        let is_number =
            |symbol| self.grid().is_some_and(|grid| self.shape.parts[grid].text_of(symbol).parse::<i64>().is_ok());
        match regularity {
            Regularity::Square if self.shape.assumes_square => 3,
            Regularity::Border(_) | Regularity::AllSymbols | Regularity::Square => 0,
            Regularity::Once { symbol, .. } if is_number(symbol) => 0,
            Regularity::Connected(_) | Regularity::TwoWide | Regularity::Inner => 1,
            Regularity::Range | Regularity::Corners(_) => 2,
            Regularity::Once { .. } | Regularity::Ordered | Regularity::PointsOn(_) | Regularity::Distinct => 3,
        }
    }

    pub fn holds(&self, regularity: Regularity, case: &Case) -> bool {
        let grid = self.grid().unwrap_or(0);
        let at = |[row, col]: [usize; 2]| case.blocks[grid][row][col];
        let points = self.shape.points(case);
        let is_same_line = |one: &Point, other: &Point| (one.part, one.line) == (other.part, other.line);
        match regularity {
            Regularity::Border(wall) => {
                let is_closed = |cell| at(cell) == wall || self.marks.contains(&at(cell));
                case.rows.min(case.cols) > 2 && cells(case).filter(|&cell| is_on_edge(case, cell)).all(is_closed)
            }
            Regularity::AllSymbols => {
                let present = BTreeSet::from_iter(case.blocks[grid].iter().flatten());
                self.counts[grid].keys().all(|symbol| present.contains(symbol))
            }
            Regularity::Once { symbol, is_on_edge: must_be_on_edge } => {
                matches!(self.cells_with(case, symbol)[..], [cell] if !must_be_on_edge || is_on_side(case, cell))
            }
            Regularity::Square => case.rows == case.cols,
            Regularity::Ordered => points.chunk_by(is_same_line).all(|line| {
                line.len() != 2 || line[0].cell[0] <= line[1].cell[0] && line[0].cell[1] <= line[1].cell[1]
            }),
            Regularity::Connected(wall) => self.is_connected(case, wall, &points),
            Regularity::TwoWide => case.rows.min(case.cols) >= 2,
            Regularity::Inner => points.iter().all(|point| {
                let [row, col] = point.cell.map(|own| own as usize);
                let is_alike =
                    || self.grid().is_none_or(|grid| self.is_numeric(grid) || at([row, col]) == at([row + 1, col + 1]));
                row + 1 < case.rows && col + 1 < case.cols && is_alike()
            }),
            Regularity::Range => self.plain_numbers().into_iter().all(|(part, field)| {
                let range = self.range_of(part, field);
                case.blocks[part].iter().all(|line| range.contains(&line[field]))
            }),
            Regularity::Corners(corners) => corner_cells(case).map(at) == corners,
            Regularity::PointsOn(floor) => points.iter().all(|point| at(point.cell.map(|own| own as usize)) == floor),
            Regularity::Distinct => {
                let keys = points.chunk_by(|one, other| {
                    is_same_line(one, other) && self.shape.parts[one.part].kind == PartKind::List
                });
                let keys = Vec::from_iter(keys.map(|own| Vec::from_iter(own.iter().map(|point| point.cell))));
                BTreeSet::from_iter(&keys).len() == keys.len()
            }
        }
    }

    /// The part and the field of each number that has no role.
    pub fn plain_numbers(&self) -> Vec<(usize, usize)> {
        let fields = |(part, own): (usize, &Part)| {
            Vec::from_iter(
                (0..own.roles.len()).filter(|&field| own.roles[field] == NumberRole::Other).map(|field| (part, field)),
            )
        };
        self.shape.parts.iter().enumerate().flat_map(fields).collect()
    }

    fn is_connected(&self, case: &Case, wall: i64, points: &[Point]) -> bool {
        let Some(grid) = self.grid() else { return true };
        let marks = self.marks.iter().flat_map(|&symbol| self.cells_with(case, symbol));
        let mut ends = Vec::from_iter(marks.chain(points.iter().map(|point| point.cell.map(|own| own as usize))));
        if ends.len() < 2 {
            ends = corner_cells(case).to_vec();
        }
        let mut unreached = BTreeSet::from_iter(cells(case).filter(|&[row, col]| case.blocks[grid][row][col] != wall));
        let mut open = Vec::from_iter(unreached.take(&ends[0]));
        let is_open = ends.iter().all(|&[row, col]| case.blocks[grid][row][col] != wall);
        while let Some([row, col]) = open.pop() {
            let rows = case.rows;
            let in_layer = [row.wrapping_sub(1), row + 1].into_iter().filter(|own| own / rows == row / rows);
            let in_column = in_layer.chain([row.wrapping_sub(rows), row + rows]).map(|row| [row, col]);
            open.extend(
                in_column.chain([[row, col.wrapping_sub(1)], [row, col + 1]]).filter_map(|cell| unreached.take(&cell)),
            );
        }
        is_open && !ends.iter().any(|end| unreached.contains(end))
    }
}

pub fn cells(case: &Case) -> impl Iterator<Item = [usize; 2]> + use<> {
    let cols = case.cols;
    (0..case.cells()).map(move |at| [at / cols, at % cols])
}

pub fn corner_cells(case: &Case) -> [[usize; 2]; 2] {
    [[0, 0], [case.layers * case.rows - 1, case.cols - 1]]
}

fn edges_at(case: &Case, [row, col]: [usize; 2]) -> usize {
    [row % case.rows == 0, (row + 1) % case.rows == 0, col == 0, col + 1 == case.cols]
        .into_iter()
        .filter(|&own| own)
        .count()
}

pub fn is_on_edge(case: &Case, cell: [usize; 2]) -> bool {
    edges_at(case, cell) > 0
}

/// Whether a cell is on the edge, but not in a corner.
pub fn is_on_side(case: &Case, cell: [usize; 2]) -> bool {
    edges_at(case, cell) == 1
}
