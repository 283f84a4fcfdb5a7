mod alphabets;
mod damage;
mod figures;
mod forms;
mod links;
mod listings;
mod notations;
#[path = "../../../core/tests/core/oracle.rs"]
mod oracle;
mod playback;
#[path = "../../../core/tests/core/random.rs"]
mod random;
mod recordings;
mod refusals;
mod resizing;
mod singles;
mod style;
mod support;
mod typos;
mod walking;
