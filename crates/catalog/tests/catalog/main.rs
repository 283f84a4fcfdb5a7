mod damage;
mod diagnosis;
mod dress;
mod forms;
mod links;
mod listings;
#[path = "../../../core/tests/core/oracle.rs"]
#[expect(dead_code, reason = "the trade-offs are not needed here")]
mod oracle;
mod playback;
#[path = "../../../core/tests/core/random.rs"]
mod random;
mod refusals;
mod slips;
mod spellings;
mod stress;
mod support;
mod walking;
