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
mod outline;
pub mod poj3083;
mod poj3984;
mod problem;
mod reading;
mod registry;
mod remark;
mod route_error;
mod sample;
mod single;
mod trial;
mod trials;

pub use answers::{answer_lines, answers_in, counted, expected_of, is_trace_line};
pub use guess::meant_by;
pub use mistake::Mistake;
pub use outline::ProblemSpec;
pub use problem::{Problem, ProblemInfo};
pub use reading::{read, read_and_offer, violation_warnings, write, writing_for};
pub use registry::{FORMATS, PROBLEMS, ProblemId, named, spelling_named};
pub use remark::{MazeKind, Remark};
pub use route_error::{RouteError, Walk};
pub use sample::Sample;
pub use trial::{Trial, TrialInput};
pub use trials::{hard_input, random_input, sized};
