//! What lies on top of the walls at one moment, and what stands beside them.

use crate::cell::{Cell, Heading};
use crate::grid::Grid;
use crate::route::Rule;
use crate::solve::Hand;
use serde::Serialize;
use std::borrow::Cow;

#[derive(Default)]
pub struct Frame<'a> {
    pub shading: Option<Shading<'a>>,
    /// With no route, the cells that were reached.
    pub region: Option<&'a Grid>,
    pub routes: Vec<DrawnRoute<'a>>,
    pub walkers: Vec<Walker>,
    pub focus: Option<Focus>,
    /// The cell that a zoomed view should keep in sight.
    pub subject: Option<Cell>,
    /// The line of code that has just run, from 1.
    pub line: Option<u32>,
    pub containers: Vec<Container>,
}

/// The colours that a theme has for routes and tints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Blue,
    Orange,
    Green,
    Purple,
    Pink,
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
    /// The line keeps to this side of its cells.
    pub side: Option<Hand>,
    pub numbers_corners: bool,
}

impl Pen {
    pub const fn solid(ink: Ink, weight: Weight) -> Self {
        Self { ink, weight, dash: Dash::Solid, side: None, numbers_corners: false }
    }

    /// The five routes differ in weight or dash as well as colour.
    pub const fn of(rule: Rule) -> Self {
        let counting = Self { numbers_corners: true, ..Self::solid(Ink::Purple, Weight::Medium) };
        match rule {
            Rule::Left => Self { side: Some(Hand::Left), ..Self::solid(Ink::Blue, Weight::Thin) },
            Rule::Right => {
                Self { side: Some(Hand::Right), dash: Dash::Dashed, ..Self::solid(Ink::Orange, Weight::Thin) }
            }
            Rule::Shortest => Self::solid(Ink::Green, Weight::Thick),
            Rule::FewestTurns => Self { ink: Ink::Pink, dash: Dash::Dashed, ..counting },
            Rule::WithinK => counting,
        }
    }
}

/// Numbers for the cells, in reading order. `UNREACHED` stands for none.
pub enum Values<'a> {
    PerCell(Cow<'a, [u32]>),
    /// For each cell, by the heading in which it was entered.
    PerHeading(Cow<'a, [[u32; 4]]>),
}

pub struct Shading<'a> {
    pub ink: Ink,
    pub values: Values<'a>,
    /// The highest value that is tinted, and the highest that is written.
    pub tinted: u32,
    pub numbered: u32,
}

/// A route, or a part of one.
pub struct DrawnRoute<'a> {
    pub pen: Pen,
    pub from: Cell,
    pub moves: Cow<'a, [Heading]>,
    /// The corners that the route has before `from`.
    pub turns_before: u32,
}

impl<'a> DrawnRoute<'a> {
    pub fn new(pen: Pen, from: Cell, moves: impl Into<Cow<'a, [Heading]>>) -> Self {
        Self { pen, from, moves: moves.into(), turns_before: 0 }
    }
}

#[derive(Clone, Copy)]
pub struct Walker {
    pub hand: Hand,
    pub at: Cell,
    pub facing: Heading,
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

/// What a search has waiting, from its front or its bottom.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Container {
    pub kind: ContainerKind,
    pub entries: Vec<Waiting>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Waiting {
    pub at: Cell,
    pub heading: Option<Heading>,
    pub value: u32,
}
