mod damage;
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
mod spellings;
mod style;
mod support;
mod typos;
mod walking;
