//! What lies on top of the walls at one moment.

use super::Fact;
use crate::cell::{Cell, Heading};
use crate::grid::Grid;
use crate::route::Rule;
use crate::solve::Hand;
use std::borrow::Cow;

#[derive(Default)]
pub struct Frame<'a> {
    pub shading: Option<Shading<'a>>,
    /// With no route, the cells that were reached.
    pub region: Option<&'a Grid>,
    pub traces: Vec<Trace<'a>>,
    pub walkers: Vec<Walker>,
    pub focus: Option<Focus>,
    /// The cell that a zoomed view should keep in sight.
    pub subject: Option<Cell>,
    /// What has just happened.
    pub facts: Vec<Fact>,
}

/// A number per cell, in reading order.
pub struct Shading<'a> {
    /// Whose colour it takes.
    pub rule: Rule,
    pub values: Cow<'a, [u32]>,
    /// The highest value that is tinted, and the highest that is written.
    pub tinted: u32,
    pub numbered: u32,
}

/// A route, or a part of one.
pub struct Trace<'a> {
    pub rule: Rule,
    pub from: Cell,
    pub moves: Cow<'a, [Heading]>,
    /// A route that would do, but for the limit.
    pub faint: bool,
    /// The corners that the route has before `from`.
    pub turns_before: u32,
}

impl<'a> Trace<'a> {
    pub fn new(rule: Rule, from: Cell, moves: &'a [Heading]) -> Self {
        Self { rule, from, moves: moves.into(), faint: false, turns_before: 0 }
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
