//! One step of a user's program, taken from its recording. Cells are row-major indices.

use mazewalk_core::frame::{
    Container, ContainerKind, DrawnRoute, Focus, Frame, Measure, Role, Shading, Values, Waiting,
};
use mazewalk_core::{Cell, Geometry, Grid, Heading};

/// A route is drawn for at most this many moves, or four for each cell. Earlier moves of a longer one are left out.
const MAX_DRAWN_MOVES: usize = 1 << 20;

#[derive(Debug, PartialEq, Eq)]
pub struct RunFrame {
    /// One or four values per cell, where 0 is blank and 1 stands for `lowest`.
    pub values: Vec<u32>,
    pub lowest: i32,
    pub highest: u32,
    pub numbered: bool,
    pub route: Vec<u32>,
    pub waiting: Vec<u32>,
    pub ghost: Vec<u32>,
    pub focus: Option<u32>,
}

impl RunFrame {
    pub fn frame(&self, grid: &Grid) -> Frame<'static> {
        let cell = |index: u32| Cell::new(index / grid.cols() % grid.rows(), index % grid.cols());
        let mut frame = Frame { subject: self.focus.map(cell), ..Frame::default() };
        frame.focus = frame.subject.map(|at| Focus { at, rejected: false });
        for (role, indices) in [(Role::Missed, &self.ghost), (Role::Current, &self.route)] {
            let limit = (4 * grid.area()).min(MAX_DRAWN_MOVES);
            frame.routes.extend(route_through(indices.iter().map(|&index| cell(index)), role, limit));
        }
        let given = &self.values;
        let mut values = Vec::new();
        let mut entries = Vec::new();
        for index in 0..grid.area() * if given.len() > grid.area() { 4 } else { 1 } {
            values.push(given.get(index).unwrap_or(&0).wrapping_sub(1));
        }
        for &index in &self.waiting {
            entries.push(Waiting { at: cell(index), heading: None, value: 0 });
        }
        let values =
            if values.len() > grid.area() { Values::PerHeading(values.into()) } else { Values::PerCell(values.into()) };
        let tinted = self.highest.min(u32::MAX - 1);
        let lowest = self.lowest;
        let numbered = if self.numbered { tinted } else { 0 };
        frame.shading = Some(Shading { measure: Measure::Turns, values, tinted, numbered, lowest });
        frame.container = Some(Container { kind: ContainerKind::Queue, entries, seen: 0 });
        frame
    }
}

/// Joins the cells with straight moves, first down or up and then across. Works back from the end, to stop at `limit`.
fn route_through(
    mut cells: impl DoubleEndedIterator<Item = Cell>,
    role: Role,
    limit: usize,
) -> Option<DrawnRoute<'static>> {
    let mut at = cells.next_back()?;
    let mut moves = Vec::new();
    for before in cells.rev() {
        while at != before && moves.len() < limit {
            let direction = match at.col == before.col {
                true => [Heading::North, Heading::South][usize::from(before.row < at.row)],
                false => [Heading::West, Heading::East][usize::from(before.col < at.col)],
            };
            moves.push(direction);
            at = at.step(direction.reversed());
        }
    }
    moves.reverse();
    Some(DrawnRoute::new(role, at, moves))
}
