//! An author's additions to a figure: routes, rings, size and decoration.

use mazewalk_core::frame::{DrawnRoute, Frame, Ink, Ring, Role};
use mazewalk_core::{Cell, Geometry, Grid, Heading, Maze};
use serde::{Deserialize, Serialize};

const COLOURS: [(&str, Ink); 6] = [
    ("red", Ink::Red),
    ("orange", Ink::Orange),
    ("green", Ink::Green),
    ("blue", Ink::Blue),
    ("purple", Ink::Purple),
    ("pink", Ink::Pink),
];

/// The five routes' names, in the order of their roles.
const ROUTES: [&str; 5] = ["left", "right", "shortest", "fewestTurns", "withinK"];

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct FigureStyle {
    /// The author's routes, such as `red:SES;green@2,1:EE`.
    pub paths: String,
    /// The cells to ring, such as `2,2:centre;1,3`.
    pub marks: String,
    pub is_from_zero: bool,
    pub is_bare: bool,
    /// Whether the figure sits in a line of text.
    pub is_inline: bool,
    /// A cell's side in CSS pixels.
    pub cell: Option<u32>,
}

impl FigureStyle {
    pub const MAX_CELL_SIZE: u32 = 512;

    /// Checks the style against the maze and fills in defaults. The error is the name of the invalid setting.
    pub fn validated(mut self, maze: &Maze) -> Result<Self, &'static str> {
        self.draw_on(maze, &mut Frame::default())?;
        let rows = maze.grid.rows();
        let longest = maze.grid.rows().max(maze.grid.cols());
        let natural = if self.is_inline { (48 / rows).clamp(4, 16) } else { (480 / longest).clamp(1, 40) };
        self.is_bare |= self.is_inline;
        self.cell = self.cell.or(self.is_bare.then_some(natural));
        if self.cell.is_some_and(|cell| cell == 0 || cell > Self::MAX_CELL_SIZE) { Err("cell") } else { Ok(self) }
    }

    /// The number of moves in the longest route.
    pub fn longest_path(&self) -> u32 {
        items(&self.paths).map(|(_, letters)| letters.len() as u32).max().unwrap_or(0)
    }

    /// Returns the style with each route cut to its first `moves` moves.
    pub fn with_paths_cut(&self, moves: u32) -> Self {
        let cut = |(head, letters): (&str, &str)| {
            format!("{head}:{}", String::from_iter(letters.chars().take(moves as usize)))
        };
        Self { paths: Vec::from_iter(items(&self.paths).map(cut)).join(";"), ..self.clone() }
    }

    /// Draws as much as possible even on an error, so a route that an edit has blocked ends at the wall.
    pub fn draw_on(&self, maze: &Maze, frame: &mut Frame) -> Result<(), &'static str> {
        let mut result = Ok(());
        frame.has_rulers_from_zero = self.is_from_zero;
        for (head, letters) in items(&self.paths) {
            if add_path(maze, head, letters, frame).is_none() {
                result = Err("paths");
            }
        }
        for (head, label) in items(&self.marks) {
            match cell_in(head, &maze.grid) {
                Some(at) => frame.rings.push(Ring { at, label: label.to_owned() }),
                None => result = Err("marks"),
            }
        }
        result
    }
}

/// Highlights the routes with this colour or name.
pub fn highlight_routes(frame: &mut Frame, name: &str) {
    for route in &mut frame.routes {
        route.pen.is_highlighted = match ROUTES.get(route.role as usize) {
            Some(own) => own.eq_ignore_ascii_case(name),
            None => ink_named(name) == Some(route.pen.ink),
        };
    }
}

/// Splits at the first separator and trims both parts.
fn split_trimmed(text: &str, separator: u8) -> (&str, &str) {
    let at = text.bytes().position(|byte| byte == separator).unwrap_or(text.len());
    let before = text.get(..at);
    let after = text.get(at + 1..);
    (before.unwrap_or_default().trim_ascii(), after.unwrap_or_default().trim_ascii())
}

/// Parses a semicolon-separated list of `head:tail` items.
fn items(mut list: &str) -> impl Iterator<Item = (&str, &str)> {
    std::iter::from_fn(move || {
        let (item, rest) = split_trimmed(Some(list).filter(|list| !list.is_empty())?, b';');
        list = rest;
        Some(split_trimmed(item, b':'))
    })
}

fn ink_named(name: &str) -> Option<Ink> {
    COLOURS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|&(_, ink)| ink)
}

fn cell_in(text: &str, grid: &Grid) -> Option<Cell> {
    let digit = |sum: u32, byte: u8| (byte.is_ascii_digit() && sum < 10_000).then(|| sum * 10 + u32::from(byte - b'0'));
    let index = |number: &str| number.bytes().try_fold(0, digit)?.checked_sub(1);
    let (row, col) = split_trimmed(text, b',');
    Some(Cell::new(index(row)?, index(col)?)).filter(|&cell| grid.contains(cell))
}

fn add_path(maze: &Maze, head: &str, letters: &str, frame: &mut Frame) -> Option<()> {
    let (colour, from) = split_trimmed(head, b'@');
    let mut at = if from.is_empty() { maze.start } else { cell_in(from, &maze.grid)? };
    let mut route = DrawnRoute::new(Role::Own, at, Vec::new());
    route.pen.ink = ink_named(colour).filter(|_| maze.grid.is_open(at))?;
    let mut moves = Vec::new();
    for letter in letters.bytes() {
        let direction = Heading::ALL.into_iter().find(|direction| direction.letter() == letter.to_ascii_uppercase());
        let Some(direction) = direction.filter(|&direction| maze.grid.is_open(at.step(direction))) else { break };
        at = at.step(direction);
        moves.push(direction);
    }
    let is_complete = moves.len() == letters.len();
    route.pen.has_arrowhead = at != maze.end;
    frame.routes.push(DrawnRoute { moves: moves.into(), ..route });
    is_complete.then_some(())
}
