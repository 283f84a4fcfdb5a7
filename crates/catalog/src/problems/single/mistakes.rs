//! The mistakes that are known of the first two problems, as they show in these.

use crate::problems::hdu1728::mistakes::{FIRST_MOVE_COUNTS, ONE_VISIT, RAY_STOPS, SKIPS_EQUAL};
use crate::problems::mistake::Mistake;
use crate::problems::outline::number;
use mazewalk_core::Maze;
use mazewalk_core::solve::{fewest_turns, shortest};

pub const FEWEST_MOVES: &[Mistake] = &[Mistake {
    id: "squares-for-moves",
    name: "squares counted in place of moves",
    advice: "The start is 0 moves away, so the answer is one less than the squares of the route.",
    example: "####\n#SE#\n####",
    lesson: None,
    variants: 1,
    answer: |maze, _| shortest(maze).squares.to_string(),
}];

pub const WITHIN_K: &[Mistake] = &[
    Mistake { example: "S..\n..*\n*.E", answer: |maze, direction| upper(&SKIPS_EQUAL, maze, direction), ..SKIPS_EQUAL },
    Mistake { example: "*..\nE.S", answer: |maze, direction| upper(&ONE_VISIT, maze, direction), ..ONE_VISIT },
    Mistake { example: "*.S\n...\nE*.", answer: |maze, direction| upper(&RAY_STOPS, maze, direction), ..RAY_STOPS },
    Mistake {
        example: "S*E\n...",
        answer: |maze, direction| upper(&FIRST_MOVE_COUNTS, maze, direction),
        ..FIRST_MOVE_COUNTS
    },
];

pub const FEWEST_TURNS: &[Mistake] = &[
    Mistake { answer: |maze, direction| least_k(&SKIPS_EQUAL, maze, direction), lesson: None, ..SKIPS_EQUAL },
    Mistake {
        example: "S.*\n..E\n***",
        answer: |maze, direction| least_k(&ONE_VISIT, maze, direction),
        lesson: None,
        ..ONE_VISIT
    },
    Mistake { answer: |maze, direction| least_k(&RAY_STOPS, maze, direction), ..RAY_STOPS },
    Mistake { answer: |maze, direction| least_k(&FIRST_MOVE_COUNTS, maze, direction), ..FIRST_MOVE_COUNTS },
];

fn upper(mistake: &Mistake, maze: &Maze, direction: usize) -> String {
    (mistake.answer)(maze, direction).to_ascii_uppercase()
}

/// The least k at which a search with this mistake says yes.
fn least_k(mistake: &Mistake, maze: &Maze, direction: usize) -> String {
    let says_yes = |k: &u32| (mistake.answer)(&maze.clone().with_k(*k), direction) == "yes";
    let most = maze.grid.area() as u32;
    number(says_yes(&most).then(|| (fewest_turns(maze).turns..most).find(says_yes)).flatten())
}
