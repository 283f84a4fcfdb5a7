use mazewalk_core::Maze;

/// A program's answer for one maze.
#[derive(Clone, Debug)]
pub struct Sample {
    pub maze: Maze,
    pub expected: String,
    pub found: String,
    /// False if the maze was chosen for resembling one that failed.
    pub is_unbiased: bool,
}

impl Sample {
    pub fn is_wrong(&self) -> bool {
        self.expected != self.found
    }
}
