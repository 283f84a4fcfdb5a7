pub use crate::random::*;
pub use mazewalk_core::solve::*;
pub use mazewalk_core::write::*;
pub use mazewalk_core::*;

pub fn maze(text: &str) -> Maze {
    read::read(text, &Default::default(), &[]).unwrap().mazes.remove(0)
}
