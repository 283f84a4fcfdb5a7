//! One step of a user's program, taken from its recording. Cells are row-major indices.

use mazewalk_core::frame::{
    Container, ContainerKind, DrawnRoute, Focus, Frame, Measure, Role, Shading, Values, Waiting,
};
use mazewalk_core::{Cell, Geometry, Grid, Heading};
use serde::Deserialize;

/// The fields are not trusted to fit the maze, because a recording may come from a link.
#[derive(Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct RunFrame {
    /// One or four values per cell, where 0 is blank and 1 stands for `lowest`. Each is a little-endian `u32`, because
    /// bytes cross from JavaScript in one copy.
    #[serde(with = "serde_bytes")]
    #[cfg_attr(feature = "typescript", tsify(type = "Uint8Array"))]
    pub values: Vec<u8>,
    /// An `i32` in two's complement.
    pub lowest: u32,
    pub highest: u32,
    pub numbered: bool,
    pub route: Vec<u32>,
    pub waiting: Vec<u32>,
    pub ghost: Vec<u32>,
    pub focus: Option<u32>,
    pub rejected: bool,
}

impl RunFrame {
    pub fn frame(&self, grid: &Grid) -> Frame<'static> {
        let cell = |index: u32| Cell::new(index / grid.cols() % grid.rows(), index % grid.cols());
        let mut frame = Frame { subject: self.focus.map(cell), ..Frame::default() };
        frame.focus = frame.subject.map(|at| Focus { at, rejected: self.rejected });
        for (role, indices) in [(Role::Missed, &self.ghost), (Role::Current, &self.route)] {
            let Some(from) = indices.first().map(|&index| cell(index)) else { continue };
            let mut at = from;
            let mut moves = Vec::new();
            for &index in indices {
                let to = cell(index);
                while at != to && moves.len() < 1 << 20 {
                    let direction = match at.row == to.row {
                        true => [Heading::West, Heading::East][usize::from(at.col < to.col)],
                        false => [Heading::North, Heading::South][usize::from(at.row < to.row)],
                    };
                    moves.push(direction);
                    at = at.step(direction);
                }
            }
            frame.routes.push(DrawnRoute::new(role, from, moves));
        }
        let given = self.values.as_chunks().0;
        let mut values = Vec::new();
        let mut entries = Vec::new();
        for index in 0..grid.area() * if given.len() > grid.area() { 4 } else { 1 } {
            values.push(given.get(index).map_or(0, |&bytes| u32::from_le_bytes(bytes)).wrapping_sub(1));
        }
        for &index in &self.waiting {
            entries.push(Waiting { at: cell(index), heading: None, value: 0 });
        }
        let values =
            if values.len() > grid.area() { Values::PerHeading(values.into()) } else { Values::PerCell(values.into()) };
        let tinted = self.highest.min(u32::MAX - 1);
        let lowest = self.lowest as i32;
        let numbered = if self.numbered { tinted } else { 0 };
        frame.shading = Some(Shading { measure: Measure::Turns, values, tinted, numbered, lowest });
        frame.container = Some(Container { kind: ContainerKind::Queue, entries, seen: 0 });
        frame
    }
}
