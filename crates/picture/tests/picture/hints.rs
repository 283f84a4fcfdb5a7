use crate::draw::{BLACK, PLAIN, WHITE, draw, maze};
use crate::{read, read_with, sure};
use fastrand::Rng;
use image::RgbImage;
use image::imageops::replace;
use mazewalk_core::{Cell, Pattern};
use mazewalk_picture::{Corrections, Crop, Hints};

#[test]
fn a_crop_chooses_one_of_two_mazes() {
    let texts = [1, 2].map(|seed| maze(Pattern::Perfect, &mut Rng::with_seed(seed)));
    let mut page = RgbImage::from_pixel(700, 320, WHITE);
    replace(&mut page, &draw(&texts[0], [7; 2], PLAIN), 10, 10);
    replace(&mut page, &draw(&texts[1], [10; 2], PLAIN), 360, 20);
    let crop = Some(Crop { left: 340, top: 0, right: 9000, bottom: 320 });
    let found = read_with(&page, Hints { crop, ..Hints::default() }).unwrap();
    assert_eq!(found.bounds.each_ref().map(|bounds| bounds[0].round()), [360.0, 20.0]);
    assert_eq!(found.text(), texts[1]);
}

#[test]
fn a_size_and_a_swap_read_what_is_refused_without_them() {
    let chessboard = "#.#.#.\n.#.#.#\n".repeat(2);
    let picture = draw(&chessboard, [20; 2], PLAIN);
    let size = Some([6, 4]);
    assert!(read(&picture).is_err());
    assert_eq!(sure(read_with(&picture, Hints { size, ..Hints::default() })), Ok(chessboard.clone()));
    let swapped = Hints { size, is_swapped: true, crop: None };
    assert_eq!(sure(read_with(&draw(&chessboard, [20; 2], [WHITE, BLACK]), swapped)), Ok(chessboard));
}

#[test]
fn a_swap_alone_reads_light_walls_that_are_scattered() {
    let text = maze(Pattern::Scattered, &mut Rng::with_seed(3));
    let swapped = Hints { is_swapped: true, ..Hints::default() };
    assert_eq!(sure(read_with(&draw(&text, [9; 2], [WHITE, BLACK]), swapped)), Ok(text));
}

#[test]
fn corrections_survive_a_crop_a_size_and_a_swap() {
    let picture = draw(&"#.#.#.\n.#.#.#\n".repeat(2), [20; 2], PLAIN);
    let whole = Hints { size: Some([6, 4]), ..Hints::default() };
    let mut corrections = Corrections::default();
    let mut found = read_with(&picture, whole).unwrap();
    for (row, col) in [(0, 0), (3, 4), (1, 1), (1, 1), (9, 9)] {
        corrections.flip(&mut found, Cell::new(row, col), false);
    }
    let corrected = |hints: Hints| {
        let mut found = read_with(&picture, hints).unwrap();
        corrections.apply(&mut found, hints.is_swapped);
        found.text()
    };
    assert_eq!([found.text(), corrected(whole)], ["..#.#.\n.#.#.#\n#.#.#.\n.#.###\n"; 2]);
    let crop = Some(Crop { left: 40, top: 40, right: 120, bottom: 80 });
    assert_eq!(corrected(Hints { crop, size: Some([4, 2]), is_swapped: false }), "#.#.\n.###\n");
    assert_eq!(corrected(Hints { is_swapped: true, ..whole }), "##.#.#\n#.#.#.\n.#.#.#\n#.#...\n");
}
