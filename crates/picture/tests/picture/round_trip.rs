//! Draws seeded mazes, rescales them, and reads them back.

use crate::draw::{BLACK, PLAIN, WHITE, draw, fill, marked, maze, rescaled, ruled, scattered, with_margin};
use crate::{read, sure};
use fastrand::Rng;
use image::{Rgb, RgbImage};
use mazewalk_core::read::Warning;
use mazewalk_core::{Cell, Pattern};

const SEEDS: u64 = 24;
const COLOURS: [[Rgb<u8>; 2]; 3] = [PLAIN, [Rgb([30, 70, 150]), WHITE], [Rgb([46, 125, 50]), Rgb([240, 235, 220])]];
const OF_ROOMS: [Pattern; 2] = [Pattern::Perfect, Pattern::Braided];
const ANY: [Pattern; 3] = [Pattern::Perfect, Pattern::Braided, Pattern::Scattered];

fn reads_back(patterns: &[Pattern], picture: impl Fn(&str, &mut Rng) -> RgbImage) {
    for seed in 0..SEEDS {
        let rng = &mut Rng::with_seed(seed);
        let text = maze(patterns[seed as usize % patterns.len()], rng);
        assert_eq!(sure(read(&picture(&text, rng))), Ok(text), "seed {seed}");
    }
}

fn colours(rng: &mut Rng) -> [Rgb<u8>; 2] {
    COLOURS[rng.usize(..COLOURS.len())]
}

#[test]
fn one_pixel_per_cell() {
    reads_back(&ANY, |text, rng| draw(text, [1; 2], colours(rng)));
}

#[test]
fn blocks() {
    reads_back(&ANY, |text, rng| with_margin(&draw(text, [rng.u32(2..16); 2], colours(rng)), WHITE, rng));
}

#[test]
fn rescaled_blocks() {
    reads_back(&ANY, |text, rng| {
        rescaled(&with_margin(&draw(text, [rng.u32(5..14); 2], colours(rng)), WHITE, rng), rng)
    });
}

#[test]
fn rescaled_lines_of_any_width() {
    reads_back(&OF_ROOMS, |text, rng| {
        rescaled(&with_margin(&draw(text, [rng.u32(2..10), rng.u32(9..20)], colours(rng)), WHITE, rng), rng)
    });
}

#[test]
fn light_lines_on_dark() {
    reads_back(&OF_ROOMS, |text, rng| with_margin(&draw(text, [rng.u32(1..4), 14], [WHITE, BLACK]), BLACK, rng));
}

#[test]
fn a_maze_on_a_page_with_a_bar_and_an_arrow() {
    reads_back(&OF_ROOMS, |text, rng| {
        let maze = draw(text, [2, 16], PLAIN);
        let mut page = RgbImage::from_pixel(maze.width() + 200, maze.height() + 160, WHITE);
        image::imageops::replace(&mut page, &maze, 90, 110);
        fill(&mut page, [0, 0], [2000, rng.u32(30..60)], Rgb([36; 3]));
        fill(&mut page, [66, 119], [18, 3], BLACK);
        page
    });
}

#[test]
fn a_ruled_grid_keeps_its_open_border_and_its_marks() {
    for seed in 0..SEEDS {
        let rng = &mut Rng::with_seed(seed);
        let inner = maze(Pattern::Scattered, rng);
        let open = ".".repeat(inner.find('\n').unwrap() + 2);
        let text =
            marked(&format!("{open}\n{}{open}\n", inner.lines().flat_map(|row| [".", row, ".\n"]).collect::<String>()));
        let line = Rgb([[0, 150, 220][rng.usize(..3)]; 3]);
        let picture = with_margin(&ruled(&text, rng.u32(12..24), line), WHITE, rng);
        assert_eq!(sure(read(&picture)), Ok(text), "seed {seed}");
    }
}

#[test]
fn a_ruled_grid_may_be_small_nearly_empty_or_half_wall() {
    for (side, walls) in [(4, 0.3), (5, 0.3), (14, 0.03), (14, 0.5)] {
        for seed in 0..SEEDS {
            let rng = &mut Rng::with_seed(seed);
            let text = scattered(side, walls, rng);
            let picture = with_margin(&ruled(&text, rng.u32(20..40), Rgb([150; 3])), WHITE, rng);
            assert_eq!(sure(read(&picture)), Ok(text), "side {side}, walls {walls}, seed {seed}");
        }
    }
}

#[test]
fn a_frame_keeps_the_open_edge_of_an_unruled_grid() {
    for seed in 0..SEEDS {
        let rng = &mut Rng::with_seed(seed);
        let text = format!("{}\n{}", ".".repeat(12), scattered(12, 0.25, rng));
        let cells = draw(&text, [rng.u32(14..30); 2], PLAIN);
        let mut framed = RgbImage::from_pixel(cells.width() + 2, cells.height() + 2, BLACK);
        image::imageops::replace(&mut framed, &cells, 1, 1);
        assert_eq!(sure(read(&with_margin(&framed, WHITE, rng))), Ok(text), "seed {seed}");
    }
}

#[test]
fn a_red_route_is_read_as_floor_not_as_the_end() {
    reads_back(&[Pattern::Perfect], |text, _| draw(&text.replace('.', "E").replacen('E', ".", 40), [8; 2], PLAIN));
}

#[test]
fn a_grey_cell_is_unsure_until_it_is_flipped() {
    let text = maze(Pattern::Perfect, &mut Rng::with_seed(1));
    let mut picture = draw(&text, [10; 2], PLAIN);
    fill(&mut picture, [30, 10], [10, 10], Rgb([135; 3]));
    let mut found = read(&picture).unwrap();
    assert_eq!(found.warning(), Some(Warning::UnsureCells { count: 1 }));
    assert_eq!(found.cells()[found.bounds[0].len() - 1 + 3], 2);
    mazewalk_picture::Corrections::default().flip(&mut found, Cell::new(1, 3), false);
    assert_eq!((found.warning(), found.cells()[found.bounds[0].len() - 1 + 3]), (None, 1));
}
