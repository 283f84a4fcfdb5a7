use mazewalk_core::frame::Measure;
use mazewalk_core::solve::Hand;
use mazewalk_core::{Cell, Heading, Outcome, Route, Rule};
use serde::Serialize;

/// Something that happened in a step, for the page to put into words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Fact {
    /// `choice` counts the ways found walled, of the four that this hand tries in turn.
    Chose {
        hand: Hand,
        facing: Heading,
        directions: [Heading; 4],
        choice: u32,
    },
    /// A follower has come round. `reachable` says whether any route leads to the end.
    Looped {
        hand: Hand,
        reachable: bool,
    },
    /// `cells` are first reached with this many moves or turns.
    Spread {
        measure: Measure,
        layer: u32,
        cells: u32,
    },
    TracedBack {
        measure: Measure,
        at: Cell,
        layer: u32,
    },
    OutOfTurns {
        k: u32,
    },
    Ended {
        rule: Rule,
        outcome: Outcome,
        squares: u32,
        turns: u32,
    },
    /// A search comes to `at` with a `count`, where it has `stored` one.
    Searched {
        event: EventKind,
        measure: Measure,
        at: Cell,
        facing: Option<Heading>,
        count: u32,
        stored: u32,
    },
    /// Another route came to the same cell before.
    Met {
        facing: Heading,
    },
    Exhausted,
    Capped {
        steps: u32,
    },
    /// What a search answers: a route of so many squares, or with 0, none.
    Claimed {
        measure: Measure,
        squares: u32,
        right: bool,
    },
    /// The right answer, in the same terms.
    Corrected {
        measure: Measure,
        squares: u32,
    },
    /// The reader is on the way, under this rule.
    Walking {
        rule: Rule,
        facing: Heading,
        squares: u32,
        turns: u32,
        k: u32,
    },
    HitWall,
    LetGo,
    /// A turn too many. `possible` says whether any route keeps within k.
    Overturned {
        k: u32,
        possible: bool,
    },
    /// The reader's walk has arrived. The best route that it is measured against follows, as `Best`.
    Arrived {
        squares: u32,
        turns: u32,
    },
    Best {
        rule: Rule,
        squares: u32,
        turns: u32,
        matched: bool,
    },
}

impl Fact {
    pub fn ended(rule: Rule, route: &Route) -> Self {
        Self::Ended { rule, outcome: route.outcome, squares: route.squares, turns: route.turns }
    }
}

/// What a search does with a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum EventKind {
    Begun,
    Entered,
    Added,
    AddedFirst,
    Taken,
    Found,
    Left,
    // The rest turn the cell away.
    /// Past k turns.
    OverLimit,
    /// At k turns, and in neither the end's row nor its column.
    OffLine,
    SkippedLower,
    SkippedEqual,
    Seen,
    /// It has come facing this way before, with no more turns.
    NoBetter,
}

impl EventKind {
    pub fn is_refusal(self) -> bool {
        self as u8 >= Self::OverLimit as u8
    }

    /// The name of its line in a listing.
    pub fn cue(self) -> &'static str {
        match self {
            Self::Begun => "begun",
            Self::Entered => "entered",
            Self::Added => "added",
            Self::AddedFirst => "added-first",
            Self::Taken => "taken",
            Self::Found => "found",
            Self::Left => "left",
            Self::OverLimit => "over-limit",
            Self::OffLine => "off-line",
            Self::SkippedLower => "skipped-lower",
            Self::SkippedEqual => "skipped-equal",
            Self::Seen => "seen",
            Self::NoBetter => "no-better",
        }
    }
}
