//! What goes beside a frame: its facts, its legend, its line of code and what its search holds.

use crate::explanation::Explanation;
use crate::lessons::{Ending, Fact, LessonStep};
use crate::view::View;
use mazewalk_core::frame::{Container, ContainerKind, Measure, Role, Values, Waiting};
use mazewalk_core::{Cell, Heading};
use serde::Serialize;

/// A long container is shown by this many entries from each end.
const AT_EACH_END: usize = 12;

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
    /// In a walk, how many of its moves were allowed.
    pub moves: u32,
    pub held: Option<ContainerView>,
}

/// A container's two ends.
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
    /// None if the search has not come there.
    pub counts: Vec<Waiting>,
    pub waits: bool,
}

impl Explanation {
    pub fn tell(&self, view: &View) -> Narration {
        let LessonStep { frame, facts, .. } = self.moment(view);
        let held = frame.container.as_ref().map(|&Container { kind, ref entries, seen }| {
            let (first, rest) = entries.split_at(entries.len().min(AT_EACH_END));
            let last = rest[rest.len().saturating_sub(AT_EACH_END)..].to_vec();
            ContainerView { kind, first: first.to_vec(), last, length: entries.len() as u32, seen }
        });
        let moves =
            frame.routes.iter().find(|route| route.role == Role::Walked).map_or(0, |route| route.moves.len() as u32);
        let is_answer = self.is_answer(view);
        Narration {
            facts,
            legend: frame.legend(),
            is_answer,
            is_mistaken: view.lesson.ending == Ending::Mistake && view.walk.is_none(),
            line: frame.line,
            subject: frame.subject,
            moves,
            held,
        }
    }

    /// `None` for a wall, and where no search is on show.
    pub fn cell_info(&self, view: &View, at: Cell) -> Option<CellInfo> {
        let grid = &self.solved.maze.grid;
        let frame = self.moment(view).frame;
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
        // A search by headings stores nothing for the start, where it has none.
        if counts.is_empty() && at == self.solved.maze.start {
            counts.push(Waiting { at, heading: None, value: 0 });
        }
        let waits = frame.container.is_some_and(|container| container.entries.iter().any(|entry| entry.at == at));
        Some(CellInfo { measure: shading.measure, counts, waits })
    }
}
