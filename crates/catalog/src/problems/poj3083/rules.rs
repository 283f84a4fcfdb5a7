//! POJ 3083's output.

use crate::problems::spec::arrival;
use mazewalk_core::Rule;
use mazewalk_core::solve::Routes;

pub const RULES: [Rule; 3] = [Rule::Left, Rule::Right, Rule::Shortest];

/// A route that does not arrive counts as -1.
pub fn counts(routes: &Routes) -> [i64; 3] {
    RULES.map(|rule| arrival(routes, rule).map_or(-1, |route| route.squares.into()))
}

pub fn line([left, right, shortest]: [i64; 3]) -> String {
    format!("{left} {right} {shortest}")
}
