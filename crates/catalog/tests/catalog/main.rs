mod damage;
mod diagnosis;
mod dress;
mod figures;
mod forms;
mod links;
mod listings;
#[path = "../../../core/tests/core/oracle.rs"]
mod oracle;
mod playback;
#[path = "../../../core/tests/core/random.rs"]
mod random;
mod refusals;
mod resizing;
mod singles;
mod slips;
mod spellings;
mod stress;
mod support;
mod walking;
