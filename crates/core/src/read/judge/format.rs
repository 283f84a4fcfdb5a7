//! How a judge lays out its input.

use crate::cell::Cell;
use crate::maze::Maze;
use crate::read::cause::HeaderOrder;
use crate::read::legend::{Legend, Meaning};

#[derive(Debug, PartialEq, Eq)]
pub struct JudgeFormat {
    /// The problem's id.
    pub id: &'static str,
    /// As people write it.
    pub judge: &'static str,
    /// Without a count, an input is one maze. That looks like a bare grid, so it is never guessed.
    pub has_count: bool,
    pub header: Header,
    /// The judge's own wall first. Any others are taken with a warning.
    pub walls: &'static [u8],
    pub floor: u8,
    pub marks: Marks,
    /// Its cells are written with spaces between them. They are read either way.
    pub is_spaced: bool,
}

/// What gives a maze's size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Header {
    RowsFirst,
    WidthFirst,
    /// One number, as the maze is square.
    Side,
    /// Nothing: it is a square of this side.
    Absent(u32),
}

/// What gives its start and its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marks {
    /// Letters in the grid. If they are the same, the first is the start.
    Letters(u8, u8),
    /// `k x1 y1 x2 y2` after the grid.
    Query,
    /// `ROW COL` twice, before the grid.
    Points,
    /// Nothing: they are the top left and the bottom right.
    Corners,
}

impl Marks {
    pub fn can_say(self, Maze { grid, start, end, .. }: &Maze) -> bool {
        match self {
            Self::Letters(..) => start != end,
            Self::Corners => *start == Cell::new(0, 0) && *end == Cell::new(grid.rows() - 1, grid.cols() - 1),
            Self::Query | Self::Points => true,
        }
    }
}

impl JudgeFormat {
    /// What most have, for the others to differ from.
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

    /// For writing a bare grid.
    pub const BARE: Self = Self { header: Header::Absent(0), ..Self::USUAL };

    pub fn has_query(&self) -> bool {
        self.marks == Marks::Query
    }

    pub fn is_square(&self) -> bool {
        matches!(self.header, Header::Side | Header::Absent(_))
    }

    /// Whether this layout has a way to say the maze.
    pub fn can_hold(&self, maze: &Maze) -> bool {
        let rows = maze.grid.rows();
        let cols = maze.grid.cols();
        let has_size = match self.header {
            Header::Side => rows == cols,
            Header::Absent(side) => rows == side && cols == side,
            _ => true,
        };
        has_size && self.marks.can_say(maze)
    }

    pub(super) fn is_width_first(&self) -> bool {
        self.header == Header::WidthFirst
    }

    pub(super) fn order(&self) -> HeaderOrder {
        HeaderOrder { judge: self.judge, is_width_first: self.is_width_first() }
    }

    pub(super) fn legend(&self, wall: u8) -> Legend {
        let ground = Legend::NOTHING.with(&[wall], Meaning::Wall).with(&[self.floor], Meaning::Open);
        let Marks::Letters(start, end) = self.marks else { return ground };
        ground
            .with(&[end], Meaning::End)
            .with(&[start], if start == end { Meaning::StartThenEnd } else { Meaning::Start })
    }
}
