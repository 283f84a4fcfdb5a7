//! The reader walks: with a hand on the wall, within k turns, or by as short a way as they can find.

use super::fact::Fact;
use super::followers::next_move;
use super::lesson::{Moment, SolvedMaze};
use mazewalk_core::frame::{DrawnRoute, Focus, Role, Walker};
use mazewalk_core::solve::Hand;
use mazewalk_core::{Geometry, Heading, Rule};

/// The moves are made until one breaks the rule, which is explained, or the walk is over.
pub fn moment<'a>(solved: &'a SolvedMaze, rule: Rule, moves: &[Heading]) -> Moment<'a> {
    let (maze, k, mut moment) = (&solved.maze, solved.maze.turn_limit(), Moment::default());
    let (Moment { frame, facts, .. }, Some(ideal)) = (&mut moment, solved.routes.get(rule)) else { return moment };
    let hand = [Hand::Left, Hand::Right].into_iter().find(|hand| hand.rule() == rule);
    let (mut at, mut facing, mut turns, mut made) = (maze.start, maze.first_heading(), 0, 0);
    let counts_turns = matches!(rule, Rule::WithinK | Rule::FewestTurns);
    let is_lap_over = |made| hand.is_some() && made == ideal.moves.len();
    while let Some(&way) = moves.get(made).filter(|_| at != maze.end && !is_lap_over(made)) {
        let turned = turns + u32::from(made > 0 && way != facing);
        if !maze.grid.is_open(at.step(way)) {
            facts.push(Fact::HitWall);
        } else if let Some(hand) = hand.filter(|_| ideal.moves[made] != way) {
            facts.extend([Fact::LetGo, next_move(solved, hand, ideal, made, facing)]);
        } else if rule == Rule::WithinK && turned > k {
            facts.push(Fact::Overturned { k, possible: ideal.arrives() });
        } else {
            (at, facing, turns, made) = (at.step(way), way, turned, made + 1);
            continue;
        }
        frame.focus = Some(Focus { at: at.step(way), rejected: true }).filter(|focus| maze.grid.contains(focus.at));
        break;
    }
    let squares = made as u32 + 1;
    if at == maze.end {
        facts.push(Fact::Arrived { squares, turns });
        let rule = if hand.is_some() { Rule::Shortest } else { rule };
        if let Some(best) = solved.routes.get(rule) {
            let matched =
                (rule == Rule::FewestTurns || best.squares >= squares) && (!counts_turns || best.turns >= turns);
            facts.push(Fact::Best { rule, squares: best.squares, turns: best.turns, matched });
            frame.routes.push(solved.drawn(rule, &best.moves));
        }
    } else {
        frame.walkers.push(Walker { role: Role::Walked, hand, at, facing });
        match hand.filter(|_| is_lap_over(made)) {
            Some(hand) => facts.push(next_move(solved, hand, ideal, made, facing)),
            None if facts.is_empty() => facts.push(Fact::Walking { rule, facing, squares, turns, k }),
            None => {}
        }
    }
    let mut walked = DrawnRoute::new(Role::Walked, maze.start, moves[..made].to_vec());
    (walked.pen.side, walked.pen.numbers_corners) = (hand, counts_turns);
    frame.routes.push(walked);
    frame.subject = Some(at);
    moment
}
