//! Keeps two lessons that play side by side level with each other.

use crate::explanation::Explanation;
use crate::view::View;
use serde::Serialize;

/// One side of a comparison.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct LessonProgress {
    pub step: u32,
    pub cells_seen: u32,
    pub is_finished: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct LessonComparison {
    pub sides: [LessonProgress; 2],
    /// The view's step at which both have finished.
    pub last_step: u32,
}

impl Explanation {
    /// The view's step is its own lesson's, and runs on until the other has finished too. Lessons whose steps are of
    /// one kind go step for step. Otherwise the second has seen as many cells as the first.
    pub fn comparison(&self, view: &View) -> LessonComparison {
        let views = [view.clone(), View { lesson: view.versus.unwrap_or(view.lesson), ..view.clone() }];
        let lasts = views.each_ref().map(|view| self.last_step(view));
        let seen = views
            .each_ref()
            .map(|view| self.playback(view).map(|own| own.cells_seen(&self.solved)).unwrap_or_default());
        let seen_at =
            |side: usize, step: u32| seen[side].get(step as usize).or(seen[side].last()).copied().unwrap_or(0);
        let level_with = |step: u32| {
            let reached = seen[1].partition_point(|&count| count < seen_at(0, step));
            match views[0].lesson.unit == views[1].lesson.unit {
                true => step.min(lasts[1]),
                false if reached == seen[1].len() => lasts[1],
                false => reached as u32,
            }
        };
        let last_step = lasts[0] + lasts[1].saturating_sub(level_with(lasts[0]));
        let step = view.step.unwrap_or(last_step).min(last_step);
        let first = step.min(lasts[0]);
        let steps = [first, level_with(first) + step - first];
        let progress = |side: usize| LessonProgress {
            step: steps[side],
            cells_seen: seen_at(side, steps[side]),
            is_finished: steps[side] >= lasts[side],
        };
        LessonComparison { sides: [progress(0), progress(1)], last_step }
    }
}
