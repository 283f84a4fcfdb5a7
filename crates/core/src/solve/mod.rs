//! The solvers, with one module per rule.

mod fewest_turns;
mod follow;
mod move_map;
mod neighbour_map;
mod push_buffer;
mod rays;
mod routes;
mod shortest;
mod tiles;
mod within_k;

pub use fewest_turns::on_blocks;
pub use fewest_turns::{can_reach_within, fewest_turns, on_tiles};
pub use follow::{Hand, follow};
pub use move_map::{UNREACHED, move_map};
pub use rays::{reachable_region, turn_map, turn_map_within};
pub use routes::Routes;
pub use shortest::{along_corridors, in_waves, shortest};
pub use within_k::{EXACT_CELLS, TradeOff, trade_offs, within_k, within_k_given};

use crate::maze::Maze;
use crate::route::{Route, Rule};

pub fn route(maze: &Maze, rule: Rule) -> Route {
    match rule {
        Rule::Left => follow(maze, Hand::Left),
        Rule::Right => follow(maze, Hand::Right),
        Rule::Shortest => shortest(maze),
        Rule::FewestTurns => fewest_turns(maze),
        Rule::WithinK => within_k(maze, maze.turn_limit()),
    }
}
