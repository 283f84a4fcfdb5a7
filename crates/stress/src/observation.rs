//! Patterns observed in a program's answers, without a guess at the cause.

use mazewalk_catalog::problems::{MazeKind, Problem, Remark, Sample};
use mazewalk_core::Maze;
use serde::Serialize;

/// A pattern is reported only if randomly placed wrong answers would match it with a lower probability.
const SIGNIFICANCE: f64 = 0.05;
/// Failures on shorter sides do not suggest an array that is too small.
const LONG_SIDE: u32 = 21;

const SHAPES: &[MazeKind] = &[
    (Remark { id: "not-square", english: "when width and height differ" }, |maze| maze.grid.rows() != maze.grid.cols()),
    (Remark { id: "wide", english: "when the maze is wider than high" }, |maze| maze.grid.rows() < maze.grid.cols()),
    (Remark { id: "high", english: "when the maze is higher than wide" }, |maze| maze.grid.rows() > maze.grid.cols()),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum MazeSide {
    #[error("width")]
    Width,
    #[error("height")]
    Height,
    #[error("width or height")]
    Either,
}

impl MazeSide {
    fn of(self, Maze { grid, .. }: &Maze) -> u32 {
        match self {
            Self::Width => grid.cols(),
            Self::Height => grid.rows(),
            Self::Either => grid.rows().max(grid.cols()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Observation {
    /// A remark on the maze that is shown.
    #[error("{}", remark.english)]
    Here { remark: Remark },
    #[error("of {tried} answers, it was wrong only {}", remark.english)]
    Only { remark: Remark, tried: u32 },
    #[error("of {tried} answers, it was wrong only at {side} {from}{}", if from < most { " or more" } else { "" })]
    OnlyLarge { side: MazeSide, from: u32, most: u32, tried: u32 },
    #[error("it is right if width and height are exchanged in the input, so it reads them in the wrong order")]
    SidesExchanged,
}

/// Finds the rarest kind of maze that includes every wrong answer.
pub fn failure_pattern(problem: &dyn Problem, samples: &[Sample]) -> Option<Observation> {
    let tried = samples.len() as u32;
    let most = *problem.sides().end();
    let wrong = || samples.iter().filter(|sample| sample.is_wrong());
    let fair = || samples.iter().filter(|sample| sample.is_unbiased);
    let rarity = |holds: &dyn Fn(&Maze) -> bool| {
        let count = fair().filter(|sample| holds(&sample.maze)).count();
        let chance =
            (count as f64 / fair().count() as f64).powi(wrong().filter(|sample| sample.is_unbiased).count() as i32);
        (chance < SIGNIFICANCE && wrong().all(|sample| holds(&sample.maze))).then_some(count)
    };
    let kinds = problem.kinds().iter().chain(SHAPES);
    let kinds = kinds.filter_map(|&(remark, holds)| Some((rarity(&holds)?, Observation::Only { remark, tried })));
    let sizes = [MazeSide::Width, MazeSide::Height, MazeSide::Either].into_iter().filter_map(|side| {
        let from = wrong().map(|sample| side.of(&sample.maze)).min().filter(|&from| from >= LONG_SIDE)?;
        Some((rarity(&|maze| side.of(maze) >= from)?, Observation::OnlyLarge { side, from, most, tried }))
    });
    kinds.chain(sizes).min_by_key(|&(count, _)| count).map(|(_, observation)| observation)
}
