use crate::random::*;
use crate::recordings::{RUN_V1, decode_recording};
use crate::support::*;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use proptest::prelude::*;

fn link_of(mazes: Vec<Maze>) -> Link {
    Link { mazes, index: 0, view: View::of(POJ.id()) }
}

/// Packed bytes with a right checksum, made as `docs/links.md` says.
fn with_checksum(mut packed: Vec<u8>) -> String {
    let hash = packed.iter().fold(0x811C_9DC5_u32, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    packed.extend(hash.to_le_bytes());
    format!("v1.{}", URL_SAFE_NO_PAD.encode(packed))
}

#[test]
fn version_1_links_still_open() {
    let mut mazes = reading(HDU_SAMPLE).mazes;
    mazes[1].heading = Some(Heading::West);
    let view = View {
        mode: Mode::Turns,
        show: vec![Rule::Shortest, Rule::WithinK],
        lesson: LessonId::named("skip-equal").unwrap(),
        step: Some(7),
        ..View::of(HDU.id())
    };
    let links = [link_of(reading(POJ_SAMPLE).mazes), Link { mazes, index: 1, view }];
    let stored: Vec<_> =
        include_str!("../fixtures/links-v1.txt").lines().map(|line| Link::decode(line).unwrap()).collect();
    assert_eq!(stored, links);
}

#[test]
fn version_2_links_still_open() {
    let order = Order::named("ESWN");
    let code = Some(CodeLanguage::Python);
    let versus = LessonId::named("headings");
    let link = Link { mazes: vec![maze(HDU_TIE)], index: 0, view: View { order, code, versus, ..view_of("one-flag") } };
    assert_eq!(Link::decode(include_str!("../fixtures/links-v2.txt").trim()), Ok(link));
}

#[test]
fn lesson_numbers_in_links_never_change() {
    let ids: Vec<_> = LessonId::all().map(|lesson| lesson.id).collect();
    assert!(ids.starts_with(&["race", "left", "right", "shortest", "turns", "depth-first", "skip-equal"]));
    assert!(ids[7..].starts_with(&["queue", "stack", "headings", "one-flag"]));
}

#[test]
fn an_unknown_mode_route_or_lesson_is_newer_and_not_damage() {
    let decoded = |mode, shown, lesson| {
        Link::decode(&with_checksum(vec![14, mode, shown, lesson, 0, 0, 1, 1, 2, 0, 0, 0, 1, 0, 0, 3]))
    };
    assert!(decoded(1, 31, 6).is_ok());
    for (mode, shown, lesson) in [(9, 1, 0), (0, 32, 0), (0, 1, 99)] {
        assert_eq!(decoded(mode, shown, lesson), Err(LinkFault::Newer));
    }
}

#[test]
fn a_judge_sized_maze_takes_under_400_characters() {
    let mut rng = fastrand::Rng::with_seed(6);
    let noise = Maze::new(Grid::from_fn(40, 40, |_| rng.bool()), Cell::new(39, 1), Cell::new(1, 39)).with_k(u32::MAX);
    assert!(link_of(vec![noise]).encode().len() < 400);
}

#[test]
fn truncated_newer_and_oversized_links_are_distinguished() {
    let link = link_of(reading(POJ_SAMPLE).mazes).encode();
    (0..link.len()).for_each(|length| assert_eq!(Link::decode(&link[..length]), Err(LinkFault::Damaged)));
    assert_eq!(Link::decode("v4.AAAA"), Err(LinkFault::Newer));
    assert_eq!(Link::decode("v10.AAAA"), Err(LinkFault::Newer));
    assert_eq!(Link::decode(&with_checksum(vec![8, 0, 0, 0, 0, 0, 1, 0x81, 0x20, 1])), Err(LinkFault::TooLarge));
    let largest = Maze::new(Grid::open(4096, 4096), Cell::new(0, 0), Cell::new(1, 1));
    assert!(Link::decode(&link_of(vec![largest.clone(); 3]).encode()).is_ok());
    assert_eq!(Link::decode(&link_of(vec![largest; 4]).encode()), Err(LinkFault::TooLarge));
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_link_holds_the_whole_state(seed: u64, k: Option<u32>, step: Option<u32>, show in prop::sample::subsequence(&Rule::ALL[..], 0..=5)) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mazes = vec![random_maze(&mut rng, 60), Maze { k, heading: rng.choice(Heading::ALL), ..random_maze(&mut rng, 9) }];
        let view = View { lesson: rng.choice(Vec::from_iter(LessonId::all())).unwrap(), step, ..View::showing(show) };
        let order = rng.choice(Vec::from_iter(Order::all())).filter(|_| rng.bool());
        let code = rng.choice([None, None, Some(CodeLanguage::Cpp), Some(CodeLanguage::Python)]).unwrap();
        let view = View { order, code, versus: rng.choice(Vec::from_iter(LessonId::all())).filter(|_| rng.bool()), ..view };
        let link = Link { mazes, index: rng.u32(0..2), view };
        prop_assert_eq!(link.encode().starts_with("v1."), order.is_none() && code.is_none() && link.view.versus.is_none());
        prop_assert_eq!(Link::decode(&link.encode()), Ok(link));
    }

    #[test]
    fn any_bytes_give_mazes_within_the_limits_or_a_fault(head in prop::collection::vec(0..4_u8, 0..16), rest: Vec<u8>, text: String) {
        let packed = [&[head.len().saturating_sub(1) as u8][..], &head, &rest].concat();
        for fragment in [with_checksum(packed), format!("v2.{text}"), text] {
            let Ok(Link { mazes, index, .. }) = Link::decode(&fragment) else { continue };
            prop_assert!((index as usize) < mazes.len() && mazes.len() <= MAX_MAZES);
            prop_assert!(mazes.iter().map(|maze| maze.grid.area()).sum::<usize>() <= MAX_TEXT_BYTES);
            prop_assert!(mazes.iter().all(|maze| maze.grid.is_open(maze.start) && maze.grid.is_open(maze.end)));
        }
    }

    #[test]
    fn whatever_a_link_decodes_to_can_be_solved(position in 0..60_usize, byte: u8) {
        let link = link_of(reading(POJ_SAMPLE).mazes).encode();
        let mut packed = URL_SAFE_NO_PAD.decode(&link[3..]).unwrap();
        packed.truncate(packed.len() - 4);
        let position = position % packed.len();
        packed[position] = byte;
        for maze in Link::decode(&with_checksum(packed)).map(|link| link.mazes).unwrap_or_default() {
            Rule::ALL.iter().for_each(|&rule| rewalk(&maze, &route(&maze, rule)));
        }
    }
}

#[test]
fn punctuation_after_a_link_is_no_part_of_it() {
    let link = link_of(reading(POJ_SAMPLE).mazes);
    for after in [".", ")", "。", ").", "...", ",", "!", ">", "）。好看吗", "%E3%80%82", "\"", " thanks"] {
        assert_eq!(Link::decode(&(link.encode() + after)).as_ref(), Ok(&link), "{after}");
        assert!(decode_recording(&[RUN_V1.trim(), after].concat()).is_ok(), "{after}");
    }
    let mut broken = link.encode();
    broken.insert(20, ')');
    assert_eq!(Link::decode(&broken), Err(LinkFault::Damaged));
}

#[test]
fn a_link_to_a_walk_opens_at_its_start() {
    let mut link = Link::decode("v1.EAEQBAAAAQMCAAACAQIAAwMCrSDuNA").unwrap();
    link.view.walk = Some(vec![mazewalk_core::Heading::East]);
    let fragment = link.encode();
    link.view.walk = Some(Vec::new());
    assert!(fragment.starts_with("v3."));
    assert_eq!(Link::decode(&fragment), Ok(link));
}
