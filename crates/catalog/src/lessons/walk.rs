//! The user's own walk: with a hand on the wall, within k turns, or by the shortest route they can find.

use super::fact::Fact;
use super::followers::next_move;
use super::lesson::{LessonStep, SolvedMaze};
use mazewalk_core::frame::{DrawnRoute, Focus, Role, Walker};
use mazewalk_core::solve::Hand;
use mazewalk_core::{Geometry, Heading, Rule};

/// Plays the moves until the walk ends or a move breaks the rule, in which case the step explains why.
pub fn lesson_step<'a>(solved: &'a SolvedMaze, rule: Rule, moves: &[Heading]) -> LessonStep<'a> {
    let maze = &solved.maze;
    let k = solved.maze.turn_limit();
    let mut lesson_step = LessonStep::default();
    let Some(ideal) = solved.routes.get(rule) else { return lesson_step };
    let LessonStep { frame, facts, .. } = &mut lesson_step;
    let hand = [Hand::Left, Hand::Right].into_iter().find(|hand| hand.rule() == rule);
    let mut at = maze.start;
    let mut facing = maze.first_heading();
    let mut turns = 0;
    let mut made = 0;
    let counts_turns = matches!(rule, Rule::WithinK | Rule::FewestTurns);
    let is_lap_over = |made| hand.is_some() && made == ideal.moves.len();
    while let Some(&direction) = moves.get(made).filter(|_| at != maze.end && !is_lap_over(made)) {
        let turned = turns + u32::from(made > 0 && direction != facing);
        if !maze.grid.is_open(at.step(direction)) {
            facts.push(Fact::HitWall);
        } else if let Some(hand) = hand.filter(|_| ideal.moves[made] != direction) {
            facts.extend([Fact::LetGo, next_move(solved, hand, ideal, made, facing)]);
        } else if rule == Rule::WithinK && turned > k {
            facts.push(Fact::TooManyTurns { k, possible: ideal.arrives() });
        } else {
            at = at.step(direction);
            facing = direction;
            turns = turned;
            made += 1;
            continue;
        }
        frame.focus =
            Some(Focus { at: at.step(direction), rejected: true }).filter(|focus| maze.grid.contains(focus.at));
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
    walked.pen.side = hand;
    walked.pen.numbers_corners = counts_turns;
    frame.routes.push(walked);
    frame.subject = Some(at);
    lesson_step
}
