pub use crate::catalog::*;

/// The problems whose inputs have several mazes.
pub const MULTI_MAZE_PROBLEMS: [&dyn Problem; 2] = [POJ, HDU];
