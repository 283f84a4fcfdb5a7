//! The information shown beside a frame: facts, legend, code line and the search's container.

use crate::explanation::Explanation;
use crate::lessons::{Fact, LessonEnding, LessonStep};
use crate::view::View;
use mazewalk_core::frame::{Container, ContainerKind, Measure, Role, Values, Waiting};
use mazewalk_core::{Cell, Heading};
use serde::Serialize;

/// A long container is shown by this many entries from each end.
const ENTRIES_PER_END: usize = 12;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Narration {
    pub facts: Vec<Fact>,
    #[cfg_attr(feature = "typescript", tsify(type = "Exclude<Role, 'own'>[]"))]
    pub legend: Vec<Role>,
    pub is_answer: bool,
    pub is_mistaken: bool,
    pub line: Option<u32>,
    /// The cell that the step is about.
    pub subject: Option<Cell>,
    /// In a user's walk, the number of moves that were allowed.
    pub moves: u32,
    pub container: Option<ContainerView>,
}

/// The entries at the two ends of a container.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ContainerView {
    pub kind: ContainerKind,
    pub first: Vec<Waiting>,
    pub last: Vec<Waiting>,
    pub length: u32,
    pub seen: u32,
}

/// What a search knows of one open cell.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct CellInfo {
    pub measure: Measure,
    /// The stored counts, which are empty if the search has not reached the cell.
    pub counts: Vec<Waiting>,
    pub waits: bool,
}

impl Explanation {
    pub fn narrate(&self, view: &View) -> Narration {
        let LessonStep { frame, facts, .. } = self.lesson_step(view);
        let container = frame.container.as_ref().map(|&Container { kind, ref entries, seen }| {
            let (first, rest) = entries.split_at(entries.len().min(ENTRIES_PER_END));
            let last = rest[rest.len().saturating_sub(ENTRIES_PER_END)..].to_vec();
            ContainerView { kind, first: first.to_vec(), last, length: entries.len() as u32, seen }
        });
        let moves =
            frame.routes.iter().find(|route| route.role == Role::Walked).map_or(0, |route| route.moves.len() as u32);
        let is_answer = self.is_answer(view);
        Narration {
            facts,
            legend: frame.legend(),
            is_answer,
            is_mistaken: view.lesson.ending == LessonEnding::Mistake && view.walk.is_none(),
            line: frame.line,
            subject: frame.subject,
            moves,
            container,
        }
    }

    /// Returns `None` for a wall, or if no search is shown.
    pub fn cell_info(&self, view: &View, at: Cell) -> Option<CellInfo> {
        let grid = &self.solved.maze.grid;
        let frame = self.lesson_step(view).frame;
        let shading = frame.shading.filter(|_| grid.is_open(at))?;
        let values = match &shading.values {
            Values::PerCell(values) => &values[grid.index(at)..][..1],
            Values::PerHeading(values) => &values[grid.index(at) * 4..][..4],
        };
        let mut counts = Vec::new();
        for (&value, heading) in values.iter().zip(Heading::ALL) {
            if value <= shading.numbered {
                counts.push(Waiting { at, heading: (values.len() > 1).then_some(heading), value });
            }
        }
        // A search by headings stores nothing for the start, which has no heading.
        if counts.is_empty() && at == self.solved.maze.start {
            counts.push(Waiting { at, heading: None, value: 0 });
        }
        let waits = frame.container.is_some_and(|container| container.entries.iter().any(|entry| entry.at == at));
        Some(CellInfo { measure: shading.measure, counts, waits })
    }
}
