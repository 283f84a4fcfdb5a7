//! Problems outside the catalog, of which only a sample is known.

mod bug;
mod checks;
mod compare;
mod describe;
mod generate;
mod grid;
mod json;
mod leetcode;
mod outputs;
mod post;
mod regularity;
mod report;
mod search;
mod shape;
mod shrink;
mod trial;

pub use bug::{BugSearch, find_bug};
pub use checks::{CheckedFact, FailureCheck, check_failure};
pub use compare::{Difference, first_difference};
pub use describe::{InputDescription, PartFact, RegularityFact, describe_shapes};
pub use grid::{InputGrid, find_grids};
pub use leetcode::{ArgumentFault, Harness, Solution};
pub use post::{Sample, sample_in_post};
pub use report::{Obstacle, SearchOutcome, SearchReport, SearchSettings, SlowInput, Tried};
pub use shape::{Framing, NumberRole};
pub use trial::{Counterexample, ProgramRequest, ProgramRole, SearchPhase, Symptom};
