mod damage;
mod diagnosis;
mod forms;
mod links;
#[path = "../../../core/tests/core/oracle.rs"]
#[expect(dead_code, reason = "only the distances are needed here")]
mod oracle;
mod playback;
#[path = "../../../core/tests/core/random.rs"]
mod random;
mod refusals;
mod slips;
mod spellings;
mod stress;
mod support;
