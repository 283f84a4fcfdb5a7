use mazewalk_core::solve::Hand;
use mazewalk_core::{Cell, Heading, Outcome, Route, Rule};
use serde::Serialize;

/// Something that happened in a step, for the page to put into words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Fact {
    /// `choice` counts the ways found walled, in the order that this hand tries them.
    Chose {
        hand: Hand,
        facing: Heading,
        choice: u32,
    },
    /// A follower has come round. `reachable` says whether any route leads to the end.
    Looped {
        hand: Hand,
        reachable: bool,
    },
    /// `cells` are first reached with this many moves or turns.
    Spread {
        rule: Rule,
        layer: u32,
        cells: u32,
    },
    TracedBack {
        rule: Rule,
        at: Cell,
        layer: u32,
    },
    Ended {
        rule: Rule,
        outcome: Outcome,
        squares: u32,
        turns: u32,
    },
    /// A step of the depth-first search. `stored` is the count that the cell had before.
    Searched {
        event: EventKind,
        at: Cell,
        turns: u32,
        stored: u32,
    },
    /// The depth-first search has tried everything. It is `wrong` if a route within k exists.
    Exhausted {
        wrong: bool,
    },
    Capped {
        steps: u32,
    },
}

impl Fact {
    pub fn ended(rule: Rule, route: &Route) -> Self {
        Self::Ended { rule, outcome: route.outcome, squares: route.squares, turns: route.turns }
    }
}

/// What the depth-first search does with a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum EventKind {
    Entered,
    Found,
    /// Dropped: past k turns.
    OverLimit,
    /// Dropped: at k turns, and in neither the end's row nor its column.
    OffLine,
    SkippedLower,
    SkippedEqual,
    Left,
}
