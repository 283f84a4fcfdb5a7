pub use crate::catalog::*;

/// Those whose inputs have several mazes.
pub const COUNTED: [&dyn Problem; 2] = [POJ, HDU];
