//! The known mistakes of the two main problems, adapted to the single-maze problems.

use crate::problems::hdu1728::mistakes::{FIRST_MOVE_COUNTS, ONE_VISIT, RAY_STOPS, SKIPS_EQUAL};
use crate::problems::mistake::Mistake;
use crate::problems::spec::number;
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
    Mistake { example: "S..\n..*\n*.E", answer: |maze, variant| upper(&SKIPS_EQUAL, maze, variant), ..SKIPS_EQUAL },
    Mistake { example: "*..\nE.S", answer: |maze, variant| upper(&ONE_VISIT, maze, variant), ..ONE_VISIT },
    Mistake { example: "*.S\n...\nE*.", answer: |maze, variant| upper(&RAY_STOPS, maze, variant), ..RAY_STOPS },
    Mistake {
        example: "S*E\n...",
        answer: |maze, variant| upper(&FIRST_MOVE_COUNTS, maze, variant),
        ..FIRST_MOVE_COUNTS
    },
];

pub const FEWEST_TURNS: &[Mistake] = &[
    Mistake { answer: |maze, variant| least_k(&SKIPS_EQUAL, maze, variant), lesson: None, ..SKIPS_EQUAL },
    Mistake {
        example: "S.*\n..E\n***",
        answer: |maze, variant| least_k(&ONE_VISIT, maze, variant),
        lesson: None,
        ..ONE_VISIT
    },
    Mistake { answer: |maze, variant| least_k(&RAY_STOPS, maze, variant), ..RAY_STOPS },
    Mistake { answer: |maze, variant| least_k(&FIRST_MOVE_COUNTS, maze, variant), ..FIRST_MOVE_COUNTS },
];

fn upper(mistake: &Mistake, maze: &Maze, variant: usize) -> String {
    (mistake.answer)(maze, variant).to_ascii_uppercase()
}

/// The least k at which a search with this mistake says yes.
fn least_k(mistake: &Mistake, maze: &Maze, variant: usize) -> String {
    let says_yes = |k: &u32| (mistake.answer)(&maze.clone().with_k(*k), variant) == "yes";
    let max_turns = maze.grid.area() as u32;
    number(says_yes(&max_turns).then(|| (fewest_turns(maze).turns..max_turns).find(says_yes)).flatten())
}
