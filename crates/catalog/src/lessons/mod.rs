//! The lessons that can be played. Each is defined in a file here and listed in `LESSONS`.

pub mod depth_first;
mod events;
mod fact;
mod followers;
mod lesson;
mod listing;
mod order;
mod program;
mod queue;
mod spread;
mod stack;
pub(crate) mod walk;

pub use fact::{EventKind, Fact};
pub use lesson::{Layers, Lesson, LessonEnding, LessonStep, Playback, SolvedMaze, StepUnit};
pub use listing::CodeLanguage;
pub use order::Order;

use crate::mode::Mode;
use mazewalk_core::Rule;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// Links store a lesson by its index here, so add new lessons at the end.
pub static LESSONS: &[Lesson] = &[
    followers::RACE,
    followers::LEFT,
    followers::RIGHT,
    spread::SHORTEST,
    spread::RAYS,
    depth_first::RIGHT,
    depth_first::SKIPPING_EQUAL,
    queue::QUEUE,
    stack::STACK,
    queue::HEADINGS,
    queue::ONE_FLAG,
];

/// One of `LESSONS`. It is serialized as its id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LessonId(usize);

impl LessonId {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..LESSONS.len()).map(Self)
    }

    pub fn named(id: &str) -> Option<Self> {
        Self::all().find(|lesson| lesson.id.eq_ignore_ascii_case(id))
    }

    pub fn number(self) -> usize {
        self.0
    }
}

impl std::ops::Deref for LessonId {
    type Target = Lesson;

    fn deref(&self) -> &Self::Target {
        &LESSONS[self.0]
    }
}

impl Serialize for LessonId {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id)
    }
}

impl<'de> Deserialize<'de> for LessonId {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::named(&String::deserialize(deserializer)?).ok_or_else(|| de::Error::custom("no such lesson"))
    }
}

/// The default lesson: the mode's first that is about the routes shown, or else the one about the shortest.
pub fn usual(mode: Mode, show: &[Rule]) -> LessonId {
    let is_shown = |rule: &Rule| {
        show.contains(rule) || *rule == if mode.counts_turns() { Rule::FewestTurns } else { Rule::Shortest }
    };
    // A search by moves is offered in modes that count turns, but is not their default.
    let is_own =
        |lesson: &LessonId| lesson.modes.contains(&mode) && lesson.modes[0].counts_turns() == mode.counts_turns();
    let fits = |lesson: &LessonId| is_own(lesson) && lesson.rules.iter().all(is_shown);
    LessonId::all().find(fits).unwrap_or(LessonId(0))
}
