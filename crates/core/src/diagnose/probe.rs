//! One small legal input that exposes every listed mistake, however it is made, and tells them apart.

use super::mistake::Mistake;
use super::trials::{near_limit, random_maze};
use crate::cell::Cell;
use crate::grid::Grid;
use crate::judge::Judge;
use crate::maze::Maze;
use fastrand::Rng;

pub fn probe(judge: Judge) -> Vec<Maze> {
    let rng = &mut Rng::with_seed(1728);
    let mut mazes = Vec::new();
    for example in Mistake::of(judge).iter().filter_map(|mistake| mistake.example()) {
        if !mazes.contains(&example) {
            mazes.push(example);
        }
    }
    if judge == Judge::Hdu1728 {
        let origin = Cell::new(0, 0);
        mazes.extend(
            [(1, 1), (1, 4), (4, 1)].map(|(rows, cols)| Maze::new(Grid::open(rows, cols), origin, origin).with_k(1)),
        );
        // Staircases that need 10 and 11 turns.
        let stairs = Grid::from_fn(7, 7, |cell| cell.col == cell.row || cell.col == cell.row + 1);
        mazes.extend([5, 6].map(|row| Maze::new(stairs.clone(), origin, Cell::new(row, 6)).with_k(10)));
    }
    // What a program does with an exchanged point on a wall cannot be foreseen, so there are none.
    let mut candidate = |longest| loop {
        let maze = random_maze(judge, rng, 3, longest);
        let maze = if judge == Judge::Hdu1728 { near_limit(maze, rng) } else { maze };
        if judge == Judge::Poj3083
            || maze.grid.is_open(maze.start.transposed()) && maze.grid.is_open(maze.end.transposed())
        {
            return maze;
        }
    };
    mazes.extend((0..10).map(|_| candidate(8)));
    // A program is a mistake and its variant, or none for a right one.
    let variants = |&mistake: &Mistake| (0..mistake.variants()).map(move |variant| Some((mistake, variant)));
    let distinct = Mistake::of(judge).iter().filter(|&&mistake| mistake != Mistake::FirstMoveCounts);
    let programs: Vec<_> = [None].into_iter().chain(distinct.flat_map(variants)).collect();
    let answer = |program: usize, maze: &Maze| match programs[program] {
        Some((mistake, variant)) => mistake.answer(variant, maze),
        None => judge.answer(maze),
    };
    let output = |program| mazes.iter().map(|maze| answer(program, maze) + "\n").collect();
    let mut outputs: Vec<String> = (0..programs.len()).map(output).collect();
    let mistake = |program: usize| programs[program].map(|(mistake, _)| mistake);
    for one in 0..programs.len() {
        for other in (0..one).filter(|&other| mistake(other) != mistake(one)) {
            if outputs[one] == outputs[other]
                && let Some(maze) =
                    (0..5000).map(|_| candidate(6)).find(|maze| answer(one, maze) != answer(other, maze))
            {
                outputs.iter_mut().enumerate().for_each(|(program, output)| *output += &answer(program, &maze));
                mazes.push(maze);
            }
        }
    }
    mazes
}
