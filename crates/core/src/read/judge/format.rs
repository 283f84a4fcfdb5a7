//! How a judge lays out its input.

use crate::cell::Cell;
use crate::maze::Maze;
use crate::read::cause::HeaderOrder;
use crate::read::legend::{Legend, Meaning};

#[derive(Debug, PartialEq, Eq)]
pub struct JudgeFormat {
    /// The problem's id.
    pub id: &'static str,
    /// The judge's name, as people write it.
    pub judge: &'static str,
    /// Whether the input starts with a maze count. An input without one looks like a bare grid, so its format is never
    /// guessed.
    pub has_count: bool,
    pub header: Header,
    /// The wall characters, with the judge's own first. The others are accepted with a warning.
    pub walls: &'static [u8],
    pub floor: u8,
    pub marks: Marks,
    /// Whether cells are written with spaces between them. Reading accepts both.
    pub is_spaced: bool,
}

/// How an input gives a maze's size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Header {
    RowsFirst,
    WidthFirst,
    /// One number, as the maze is square.
    Side,
    /// No header: the maze is a square with this side.
    Absent(u32),
}

/// How an input gives a maze's start and end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marks {
    /// Letters in the grid. If the two are the same, the first one found is the start.
    Letters(u8, u8),
    /// `k x1 y1 x2 y2` after the grid.
    Query,
    /// `ROW COL` twice, before the grid.
    Points,
    /// No marks: the start is the top left cell, and the end is the bottom right.
    Corners,
}

impl Marks {
    pub fn can_represent(self, Maze { grid, start, end, .. }: &Maze) -> bool {
        match self {
            Self::Letters(..) => start != end,
            Self::Corners => *start == Cell::new(0, 0) && *end == Cell::new(grid.rows() - 1, grid.cols() - 1),
            Self::Query | Self::Points => true,
        }
    }
}

impl JudgeFormat {
    /// The most common settings, as a base for other formats.
    pub const USUAL: Self = Self {
        id: "",
        judge: "",
        has_count: false,
        header: Header::RowsFirst,
        walls: b"#",
        floor: b'.',
        marks: Marks::Letters(b'S', b'E'),
        is_spaced: false,
    };

    /// The format in which a bare grid is written.
    pub const BARE: Self = Self { header: Header::Absent(0), ..Self::USUAL };

    pub fn has_query(&self) -> bool {
        self.marks == Marks::Query
    }

    pub fn is_square(&self) -> bool {
        matches!(self.header, Header::Side | Header::Absent(_))
    }

    /// Whether this format can represent the maze.
    pub fn can_hold(&self, maze: &Maze) -> bool {
        let rows = maze.grid.rows();
        let cols = maze.grid.cols();
        let has_size = match self.header {
            Header::Side => rows == cols,
            Header::Absent(side) => rows == side && cols == side,
            _ => true,
        };
        has_size && self.marks.can_represent(maze)
    }

    pub(super) fn is_width_first(&self) -> bool {
        self.header == Header::WidthFirst
    }

    pub(super) fn order(&self) -> HeaderOrder {
        HeaderOrder { judge: self.judge, is_width_first: self.is_width_first() }
    }

    pub(super) fn legend(&self, wall: u8) -> Legend {
        let base = Legend::NOTHING.with(&[wall], Meaning::Wall).with(&[self.floor], Meaning::Open);
        let Marks::Letters(start, end) = self.marks else { return base };
        base.with(&[end], Meaning::End)
            .with(&[start], if start == end { Meaning::StartThenEnd } else { Meaning::Start })
    }
}
