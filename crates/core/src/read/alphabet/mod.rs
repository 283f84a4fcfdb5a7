//! Decides what each symbol means in a grid that the usual legend does not explain, from where and how often it occurs.
//!
//! The wall must be a usual wall character or a named one, and is never guessed among unknown ones. Once it is known,
//! the commonest other symbol is the floor, those that occur once are the marks, and a chain between them is a route.

mod census;
mod marks;
mod symbol_grid;

pub use census::{Census, SymbolInfo};
pub use symbol_grid::SymbolGrid;

use super::legend::{Legend, Meaning};
use super::reading::Reader;
use super::span::Span;
use super::warning::Warning;

/// Each is tried with a pass over the grid.
const MAX_ROUTE_CANDIDATES: usize = 4;

struct Inference<'a, 'r> {
    reader: &'a mut Reader<'r>,
    census: &'a Census<'a>,
    legend: Legend,
}

/// Completes the `usual` legend, with a warning for each assumption. Symbols that it cannot explain stay unknown.
pub fn of_grid(reader: &mut Reader, census: &Census, grid: &SymbolGrid, usual: &Legend) -> Legend {
    let mut inference = Inference { reader, census, legend: usual.clone() };
    let is_common = |symbol| census.count(symbol) > 2 && census.count(symbol) as usize * 8 > grid.cells.len();
    let false_marks = census.symbols(&|symbol| usual.meaning(symbol).is_mark() && is_common(symbol));
    inference.legend.set(&false_marks, Meaning::Unknown);
    inference.apply_named_marks();
    let Some(other_walls) = inference.find_wall(grid) else { return inference.legend };
    let certain = inference.legend.clone();
    inference.find_marks(&other_walls);
    if inference.reader.named_walls().is_empty() {
        let has_floor = census.count(b' ') > 0 || !inference.having(Meaning::Open).is_empty();
        // A route may be commoner than the floor, so one of a single symbol is looked for first.
        let candidates = inference.unexplained(&other_walls);
        let has_route = (has_floor || candidates.len() > 1 || !other_walls.is_empty())
            && candidates.len() <= MAX_ROUTE_CANDIDATES
            && candidates.chunks(1).any(|symbol| inference.open_if_route(grid, symbol));
        if !has_floor {
            inference.find_floor(&other_walls);
        }
        // Arrows or lines draw a route with several symbols.
        if !has_route && !inference.open_if_route(grid, &inference.unexplained(&other_walls)) {
            inference.open_if_route(grid, &inference.having(Meaning::Unknown));
        }
    } else {
        inference.legend.set(&inference.having(Meaning::Unknown), Meaning::Open);
    }
    // Assumptions that leave part of the alphabet unexplained are not worth showing.
    if inference.unknown(|count| count > 1).is_empty() { inference.legend } else { certain }
}

/// The legend for the rooms of a line drawing. Its walls are lines, so any repeated symbol is a route or a decoration.
pub fn of_rooms(reader: &mut Reader, lines: &[Span], is_line: fn(u8) -> bool) -> Legend {
    let mut census = Census::new(reader.cleaned);
    for line in lines {
        for (at, _) in line.bytes.iter().enumerate().filter(|&(_, &byte)| Legend::is_symbol(byte) && !is_line(byte)) {
            census.add(line.skip(at));
        }
    }
    let mut inference = Inference { reader, census: &census, legend: Legend::any(b"") };
    inference.legend.set(&inference.having(Meaning::Wall), Meaning::Unknown);
    let repeated = inference.unknown(|count| count > 1);
    inference.open_route(&repeated);
    inference.find_marks(&[]);
    inference.legend
}

impl Inference<'_, '_> {
    fn having(&self, meaning: Meaning) -> Vec<u8> {
        self.census.symbols(&|symbol| self.legend.meaning(symbol) == meaning)
    }

    fn unknown(&self, has_count: fn(u32) -> bool) -> Vec<u8> {
        self.census
            .symbols(&|symbol| self.legend.meaning(symbol) == Meaning::Unknown && has_count(self.census.count(symbol)))
    }

    fn marks(&self) -> Vec<u8> {
        self.census.symbols(&|symbol| self.legend.meaning(symbol).is_mark())
    }

    /// The user picks from the symbols as they are written, so here a letter's case matters.
    fn apply_named_marks(&mut self) {
        let Some([start, end]) = self.reader.cleaned.named_marks else { return };
        let walls = self.reader.named_walls();
        self.legend.set(&self.marks(), Meaning::Unknown);
        if !walls.is_empty() {
            self.legend.set(&self.having(Meaning::Wall), Meaning::Open);
            self.legend.set(walls, Meaning::Wall);
        }
        self.legend.set(end.as_slice(), Meaning::End);
        self.legend.set(start.as_slice(), if start == end { Meaning::StartThenEnd } else { Meaning::Start });
    }

    /// Returns the symbols that are walls only by convention, beside the one that has most of the border. Returns
    /// `None` if the grid has repeated unknown symbols and no known wall.
    fn find_wall(&mut self, grid: &SymbolGrid) -> Option<Vec<u8>> {
        let mut walls = self.having(Meaning::Wall);
        if !self.reader.named_walls().is_empty() {
            return (!walls.is_empty()).then(Vec::new);
        }
        if walls == b"+" {
            let lines = self.census.symbols(&|symbol| b"-|".contains(&symbol) && self.census.count(symbol) > 1);
            self.legend.set(&lines, Meaning::Wall);
        }
        let main = walls.iter().copied().max_by_key(|&wall| (grid.count_on_border(&[wall]), self.census.count(wall)));
        walls.retain(|&wall| Some(wall) != main);
        let has_no_wall = main.is_none() && self.unknown(|count| count > 1).is_empty();
        // Zeros among blanks are not a second kind of floor.
        if has_no_wall && self.having(Meaning::Open) == b"0" && self.census.count(b' ') > 2 {
            self.legend.set(b"0", Meaning::Wall);
            self.reader.warn(Warning::WallAssumed { character: self.census.character(b'0') });
        }
        (main.is_some() || has_no_wall).then_some(walls)
    }

    fn find_marks(&mut self, other_walls: &[u8]) {
        if self.reader.cleaned.named_marks.is_some() {
            return;
        }
        let unknown = self.unknown(|count| count == 1);
        let is_lone =
            |symbol| self.census.count(symbol) == 1 && (unknown.contains(&symbol) || other_walls.contains(&symbol));
        // A lone wall character is a mark only beside an unknown one, as in `1` and `2`.
        let with_walls = if unknown.is_empty() { Vec::new() } else { self.census.symbols(&is_lone) };
        for candidates in [unknown, with_walls] {
            if let Some(warning) = marks::complete(&mut self.legend, self.census, &candidates) {
                return self.reader.warn(warning);
            }
        }
    }

    /// The symbols that could still be the floor or a route.
    fn unexplained(&self, other_walls: &[u8]) -> Vec<u8> {
        self.census.symbols(&|symbol| match self.legend.meaning(symbol) {
            Meaning::Wall => other_walls.contains(&symbol),
            meaning => meaning == Meaning::Unknown,
        })
    }

    fn find_floor(&mut self, other_walls: &[u8]) {
        let commonest = self.unexplained(other_walls).into_iter().max_by_key(|&symbol| self.census.count(symbol));
        let Some(floor) = commonest.filter(|&symbol| self.census.count(symbol) > 1) else { return };
        self.legend.set(&[floor], Meaning::Open);
        // `O` is the usual partner of `X`.
        if !floor.eq_ignore_ascii_case(&b'O') {
            self.reader.warn(Warning::FloorAssumed { character: self.census.character(floor) });
        }
    }

    fn open_if_route(&mut self, grid: &SymbolGrid, symbols: &[u8]) -> bool {
        let cells: u32 = symbols.iter().map(|&symbol| self.census.count(symbol)).sum();
        let is_route = cells > 1 && grid.is_route(symbols, &self.marks());
        if is_route {
            self.open_route(symbols);
        }
        is_route
    }

    fn open_route(&mut self, symbols: &[u8]) {
        self.legend.set(symbols, Meaning::Open);
        if let Some(&symbol) = symbols.iter().max_by_key(|&&symbol| self.census.count(symbol)) {
            self.reader.warn(Warning::RouteIsOpen { character: self.census.character(symbol) });
        }
    }
}
