use super::depth_first::EventKind;
use crate::cell::{Cell, Heading};
use crate::route::{Outcome, Rule};
use crate::solve::Hand;
use serde::Serialize;

/// Something that happened in a step, for the page to put into words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "_ts", derive(tsify::Tsify))]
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
