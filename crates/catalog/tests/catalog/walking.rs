use crate::oracle;
use crate::random::*;
use crate::support::*;

fn walked(text: &str, lesson: &str, letters: &str) -> Narration {
    let direction = |letter| Heading::ALL.into_iter().find(|direction| direction.letter() == letter).unwrap();
    explained(&maze(text)).narrate(&View { walk: Some(letters.bytes().map(direction).collect()), ..view_of(lesson) })
}

#[test]
fn a_walk_with_a_hand_on_the_wall_takes_exactly_the_followers_moves() {
    let mut rng = fastrand::Rng::with_seed(11);
    for _ in 0..200 {
        let maze = random_maze(&mut rng, 7);
        let explanation = explained(&maze);
        let letters = oracle::follow(&maze, false).1;
        let mut moves = Vec::new();
        for letter in letters.bytes() {
            let is_taken = |&direction: &Heading| {
                let walk = Some([&moves[..], &[direction]].concat());
                explanation.narrate(&View { walk, ..view_of("right") }).moves as usize > moves.len()
            };
            let taken = Vec::from_iter(Heading::ALL.into_iter().filter(is_taken));
            assert_eq!(Vec::from_iter(taken.iter().map(|direction| direction.letter())), [letter]);
            moves.push(taken[0]);
        }
    }
}

#[test]
fn a_wrong_move_is_explained_and_not_made() {
    let room = "#S##\n#..E\n#.##";
    assert_eq!(walked(room, "left", "W").facts, [Fact::HitWall]);
    let let_go = walked(room, "left", "SS");
    assert!(matches!(let_go.facts[..], [Fact::LetGo, Fact::Chose { choice: 0, .. }]) && let_go.moves == 1);
    let too_many = walked(HDU_TIE, "turns", "SES");
    assert_eq!((&too_many.facts[..], too_many.moves), (&[Fact::TooManyTurns { k: 1, possible: true }][..], 2));
    assert_eq!(walked(HDU_SAMPLE, "turns", "ESE").facts, [Fact::HitWall]);
    assert_eq!(walked(HDU_SAMPLE, "turns", "ESSW").facts, [Fact::TooManyTurns { k: 1, possible: false }]);
}

#[test]
fn the_finish_compares_the_walk_with_the_best() {
    let best = |rule, squares, turns, matched| Fact::Best { rule, squares, turns, matched };
    let straight = walked(HDU_TIE, "turns", "ESSN");
    assert_eq!(straight.facts, [Fact::Arrived { squares: 4, turns: 1 }, best(Rule::WithinK, 4, 1, true)]);
    let crooked = walked(&HDU_TIE.replace("1 1 1 2 3", "2 1 1 2 3"), "turns", "SES");
    assert_eq!(crooked.facts[1], best(Rule::WithinK, 4, 1, false));
    let long = walked("#S##\n#..E\n#.##", "right", "SSNEE");
    assert_eq!(long.facts, [Fact::Arrived { squares: 6, turns: 2 }, best(Rule::Shortest, 4, 1, false)]);
    assert_eq!(long.legend, [Role::Shortest, Role::Walked]);
}
