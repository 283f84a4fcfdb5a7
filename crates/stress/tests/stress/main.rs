mod any;
#[allow(dead_code, unused_imports, reason = "the catalog's tests use the rest")]
#[path = "../../../catalog/tests/catalog/support.rs"]
mod catalog;
mod diagnosis;
mod search;
mod singles;
mod stress;
mod support;
