//! One moment of a visualization: the overlays on the maze, and the data shown beside it.

use crate::cell::{Cell, Heading};
use crate::grid::Grid;
use crate::route::Rule;
use crate::solve::Hand;
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

#[derive(Default)]
pub struct Frame<'a> {
    pub shading: Option<Shading<'a>>,
    /// The reachable cells, shown when there is no route.
    pub region: Option<&'a Grid>,
    pub routes: Vec<DrawnRoute<'a>>,
    pub walkers: Vec<Walker>,
    pub focus: Option<Focus>,
    pub rings: Vec<Ring>,
    pub has_rulers_from_zero: bool,
    /// The cell that a zoomed view should keep visible.
    pub subject: Option<Cell>,
    /// The line of code that has just run, from 1.
    pub line: Option<u32>,
    pub container: Option<Container>,
}

impl Frame<'_> {
    /// The roles that are drawn, without duplicates.
    pub fn legend(&self) -> Vec<Role> {
        let mut roles = Vec::from_iter(self.shading.as_ref().map(|shading| match shading.measure {
            Measure::Moves => Role::MoveCounts,
            Measure::Turns => Role::TurnCounts,
        }));
        for route in &self.routes {
            let has_walker = self.walkers.iter().any(|walker| walker.role == route.role);
            if (has_walker || !route.moves.is_empty()) && route.role != Role::Own && !roles.contains(&route.role) {
                roles.push(route.role);
            }
        }
        roles
    }
}

/// The meaning of a drawn line or tint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Role {
    Left,
    Right,
    Shortest,
    FewestTurns,
    WithinK,
    /// A route that would be valid without the turn limit.
    Needed,
    /// The route by which a search reached its current cell.
    Current,
    /// An earlier route to the search's current cell.
    Earlier,
    /// The correct route, which a buggy search did not find.
    Missed,
    /// The route that the user walked by hand.
    Walked,
    MoveCounts,
    TurnCounts,
    /// A custom route that a figure's author draws, and names in their own text.
    Own,
}

impl Role {
    /// The role's label in an English legend.
    pub fn name(self) -> &'static str {
        match self {
            Self::Left => "Left hand",
            Self::Right => "Right hand",
            Self::Shortest => "Shortest",
            Self::FewestTurns => "Fewest turns",
            Self::WithinK => "Within k turns",
            Self::Needed => "Needs more than k turns",
            Self::Current => "The search’s route",
            Self::Earlier => "An earlier route",
            Self::Missed => "The route that it missed",
            Self::Walked => "Your walk",
            Self::MoveCounts => "Moves from S",
            Self::TurnCounts => "Turns from S",
            Self::Own => "",
        }
    }
}

impl From<Rule> for Role {
    fn from(rule: Rule) -> Self {
        [Self::Left, Self::Right, Self::Shortest, Self::FewestTurns, Self::WithinK][rule as usize]
    }
}

/// The cost that a search minimizes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Measure {
    Moves,
    Turns,
}

impl Measure {
    pub fn ink(self) -> Ink {
        if self == Self::Moves { Ink::Green } else { Ink::Purple }
    }
}

/// The colours that a theme has for routes and tints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Blue,
    Orange,
    Green,
    Purple,
    Pink,
    Red,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    Thin,
    Medium,
    Thick,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dash {
    Solid,
    Dashed,
    /// Dotted and pale: a route that is not taken.
    Faint,
}

/// How a route is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pen {
    pub ink: Ink,
    pub weight: Weight,
    pub dash: Dash,
    /// The side of its cells that the line keeps to.
    pub side: Option<Hand>,
    /// Draws the line closer to that side, because the other hand's line follows the same wall.
    pub is_close_to_wall: bool,
    pub numbers_corners: bool,
    /// Draws an arrowhead at the end of the line.
    pub has_arrowhead: bool,
    /// Highlights the line while the user points at it.
    pub is_highlighted: bool,
}

impl Pen {
    pub const fn solid(ink: Ink, weight: Weight) -> Self {
        Self {
            ink,
            weight,
            dash: Dash::Solid,
            side: None,
            is_close_to_wall: false,
            numbers_corners: false,
            has_arrowhead: false,
            is_highlighted: false,
        }
    }

    /// Lines that can be drawn together differ in weight or dash as well as colour.
    pub const fn of(role: Role) -> Self {
        let (ink, weight, dash) = match role {
            Role::Left => (Ink::Blue, Weight::Thin, Dash::Solid),
            Role::Right => (Ink::Orange, Weight::Thin, Dash::Dashed),
            Role::Shortest | Role::MoveCounts => (Ink::Green, Weight::Thick, Dash::Solid),
            Role::FewestTurns => (Ink::Pink, Weight::Medium, Dash::Dashed),
            Role::WithinK | Role::TurnCounts => (Ink::Purple, Weight::Medium, Dash::Solid),
            Role::Needed => (Ink::Purple, Weight::Medium, Dash::Faint),
            Role::Current | Role::Walked | Role::Own => (Ink::Blue, Weight::Medium, Dash::Solid),
            Role::Earlier => (Ink::Orange, Weight::Medium, Dash::Faint),
            Role::Missed => (Ink::Pink, Weight::Medium, Dash::Faint),
        };
        let side = match role {
            Role::Left => Some(Hand::Left),
            Role::Right => Some(Hand::Right),
            _ => None,
        };
        let numbers_corners = matches!(role, Role::FewestTurns | Role::WithinK | Role::Needed);
        let has_arrowhead = matches!(role, Role::Current | Role::Earlier | Role::Own);
        Self { dash, side, numbers_corners, has_arrowhead, ..Self::solid(ink, weight) }
    }
}

/// Numbers for the cells, in reading order. `UNREACHED` means that a cell has no number.
pub enum Values<'a> {
    PerCell(Cow<'a, [u32]>),
    /// Four values per cell, indexed by the heading in which the cell was entered.
    PerHeading(Cow<'a, [u32]>),
}

pub struct Shading<'a> {
    pub measure: Measure,
    pub values: Values<'a>,
    /// `tinted` is the highest value that gets a tint, and `numbered` the highest that gets a label.
    pub tinted: u32,
    pub numbered: u32,
    /// The label of the value 0.
    pub lowest: i32,
}

impl Shading<'_> {
    pub fn label(&self, value: u32) -> Option<String> {
        let number = self.lowest.wrapping_add_unsigned(value);
        (value <= self.numbered)
            .then(|| if number < 0 { format!("-{}", number.unsigned_abs()) } else { number.unsigned_abs().to_string() })
    }
}

/// A route, or a part of one.
pub struct DrawnRoute<'a> {
    pub role: Role,
    pub pen: Pen,
    pub from: Cell,
    pub moves: Cow<'a, [Heading]>,
    /// The number of turns that the route makes before `from`.
    pub turns_before: u32,
}

impl<'a> DrawnRoute<'a> {
    pub fn new(role: Role, from: Cell, moves: impl Into<Cow<'a, [Heading]>>) -> Self {
        Self { role, pen: Pen::of(role), from, moves: moves.into(), turns_before: 0 }
    }
}

#[derive(Clone, Copy)]
pub struct Walker {
    /// The role of the walker's route.
    pub role: Role,
    /// The hand that the walker holds out, if any.
    pub hand: Option<Hand>,
    pub at: Cell,
    pub facing: Heading,
}

/// A cell that an author has marked.
pub struct Ring {
    pub at: Cell,
    pub label: String,
}

/// The cell that a search is looking at.
#[derive(Clone, Copy)]
pub struct Focus {
    pub at: Cell,
    pub rejected: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum ContainerKind {
    Queue,
    Stack,
    Deque,
}

/// A search's queue, stack or deque, listed from the front or the bottom.
pub struct Container {
    pub kind: ContainerKind,
    pub entries: Vec<Waiting>,
    /// The number of cells that the search has visited.
    pub seen: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Waiting {
    pub at: Cell,
    pub heading: Option<Heading>,
    pub value: u32,
}
