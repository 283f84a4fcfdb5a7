use mazewalk_core::frame::Measure;
use mazewalk_core::solve::Hand;
use mazewalk_core::{Cell, Heading, Outcome, Route, Rule};
use serde::Serialize;

/// Something that happened in a step, for the page to put into words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Fact {
    /// A follower chose a direction. `choice` is the number of `directions` that it found walled first.
    Chose {
        hand: Hand,
        facing: Heading,
        directions: [Heading; 4],
        choice: u32,
    },
    /// A follower is back where it began. `reachable` says whether any route leads to the end.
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
    /// A search reaches `at` with `count`, and its table holds `stored` for that cell.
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
    /// A search's answer: a route of `squares` squares, or no route if that is 0.
    Claimed {
        measure: Measure,
        squares: u32,
        right: bool,
    },
    /// The correct answer, in the same terms as `Claimed`.
    Corrected {
        measure: Measure,
        squares: u32,
    },
    /// The user's walk under this rule is in progress.
    Walking {
        rule: Rule,
        facing: Heading,
        squares: u32,
        turns: u32,
        k: u32,
    },
    HitWall,
    LetGo,
    /// The user tried one turn too many. `possible` says whether any route stays within k.
    TooManyTurns {
        k: u32,
        possible: bool,
    },
    /// The user's walk has arrived. A `Best` fact follows, with the route to compare it to.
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
    // The cell needs more than k turns. This variant and all later ones reject the cell.
    OverLimit,
    /// The route has used k turns, and the cell is in neither the end's row nor its column.
    OffLine,
    SkippedLower,
    SkippedEqual,
    Seen,
    /// The cell was already reached with this heading and no more turns.
    NoBetter,
}

impl EventKind {
    pub fn is_rejection(self) -> bool {
        self as u8 >= Self::OverLimit as u8
    }

    /// The name of the event's line in a listing.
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
