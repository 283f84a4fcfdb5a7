use crate::support::*;

#[test]
fn a_legal_maze_is_legal_at_any_size_that_its_judge_sends() {
    let mut rng = fastrand::Rng::with_seed(3083);
    for id in ["poj3083", "hdu1728", "cses1193", "abc007c", "cf793b", "laser-phones"] {
        let problem = named(id).unwrap();
        let sides = (*problem.sides().start()).max(4)..=14;
        for _ in 0..400 {
            let [rows, cols, new_rows, new_cols] = [(); 4].map(|()| rng.u32(sides.clone()));
            let maze = problem.random_maze(&mut rng, rows, cols);
            let resized = problem.resized(&maze, new_rows, new_cols);
            assert_eq!((resized.grid.rows(), resized.grid.cols()), (new_rows, new_cols));
            assert_eq!(problem.violations(&resized, 0), [], "{}", problem.input(&[maze, resized]));
        }
    }
}
