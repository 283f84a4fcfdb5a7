//! The judges' problems. A problem is a file or a folder here, and a name in `registry.rs`.

mod abc007c;
mod answers;
mod cf793b;
mod cses1193;
mod guess;
pub mod hdu1728;
mod laser_phones;
pub mod mistake;
mod obstacle_course;
pub mod poj3083;
mod poj3984;
mod problem;
mod reading;
mod registry;
mod remark;
mod route_error;
mod sample;
mod single;
mod spec;
mod trial;
mod trials;

pub use answers::{answer_lines, expected_answer, is_trace_line, parse_answers, pluralize};
pub use guess::guess_problem;
pub use mistake::Mistake;
pub use problem::{Problem, ProblemInfo};
pub use reading::{read, read_and_offer, violation_warnings, write, writing_for};
pub use registry::{FORMATS, PROBLEMS, ProblemId, named, variant_named};
pub use remark::{MazeKind, Remark};
pub use route_error::{RouteError, Walk};
pub use sample::Sample;
pub use spec::ProblemSpec;
pub use trial::{Trial, TrialInput};
pub use trials::{hard_input, random_input, random_sized_maze};
