use crate::draw::{BLACK, PLAIN, WHITE, draw, fill, ruled, scattered};
use crate::{read, read_with};
use fastrand::Rng;
use image::{Rgb, RgbImage};
use mazewalk_picture::{Crop, Hints, PictureFault};

#[test]
fn pictures_without_a_maze_are_refused() {
    let rng = &mut Rng::with_seed(0);
    let blank = RgbImage::from_pixel(300, 200, WHITE);
    let mut chart = blank.clone();
    for (bar, height) in (0..).zip([3, 7, 4, 9, 2, 6, 8, 5]) {
        fill(&mut chart, [20 + 30 * bar, 190 - 20 * height], [20, 20 * height], BLACK);
    }
    let is_in_disc = |x: u32, y: u32| x.abs_diff(150).pow(2) + y.abs_diff(100).pow(2) < 6000;
    let mut code = draw(&scattered(25, 0.5, rng), [8; 2], PLAIN);
    for corner in [[0, 0], [18, 0], [0, 18]] {
        for ring in 0..3 {
            fill(&mut code, corner.map(|at| 8 * (at + ring)), [8 * (7 - 2 * ring); 2], PLAIN[ring as usize % 2]);
        }
    }
    let mut diagram = RgbImage::from_pixel(800, 500, WHITE);
    for (corner, size) in
        [([320, 80], [200, 60]), ([280, 380], [60, 40]), ([500, 400], [220, 40]), ([20, 420], [40, 60])]
    {
        fill(&mut diagram, corner, size, BLACK);
    }
    let pictures = [
        ("diagram", diagram),
        ("QR code", code),
        ("chessboard", ruled(&"#.#.#.#.\n.#.#.#.#\n".repeat(4), 30, BLACK)),
        ("striped table", ruled(&"######\n......\n".repeat(4), 30, BLACK)),
        ("blank", blank),
        ("chart", chart),
        ("gradient", RgbImage::from_fn(256, 200, |x, _| Rgb([x as u8; 3]))),
        ("grey noise", RgbImage::from_fn(200, 200, |_, _| Rgb([rng.u8(..); 3]))),
        ("black and white noise", RgbImage::from_fn(200, 200, |_, _| PLAIN[rng.usize(..2)])),
        ("disc", RgbImage::from_fn(300, 200, |x, y| if is_in_disc(x, y) { BLACK } else { WHITE })),
        ("table", RgbImage::from_fn(301, 201, |x, y| PLAIN[usize::from(x % 20 > 0 && y % 20 > 0)])),
    ];
    for (name, picture) in pictures {
        assert_eq!(read(&picture).err(), Some(PictureFault::NoMaze), "{name}");
    }
}

#[test]
fn a_grid_above_the_limit_is_refused_with_its_size() {
    let text =
        ["##", "#.", "#.", "#.", "##"].map(|pair| pair.repeat(2050) + "#\n").concat().replacen("#.#.#", "#...#", 1025);
    assert_eq!(read(&draw(&text, [1; 2], PLAIN)).err(), Some(PictureFault::TooManyCells { rows: 5, cols: 4101 }));
}

#[test]
fn any_pixels_and_hints_give_a_refusal_or_a_whole_grid() {
    for seed in 0..1500 {
        let rng = &mut Rng::with_seed(seed);
        let mut picture = RgbImage::from_pixel(rng.u32(1..60), rng.u32(1..60), WHITE);
        let unit = rng.u32(1..9);
        for _ in 0..rng.u32(..60) {
            let colour = [BLACK, BLACK, WHITE, Rgb([rng.u8(..), rng.u8(..), rng.u8(..)])][rng.usize(..4)];
            let corner = [(); 2].map(|()| unit * rng.u32(..60 / unit));
            let size = [(); 2].map(|()| [1, unit, unit * rng.u32(1..12)][rng.usize(..3)]);
            fill(&mut picture, corner, size, colour);
        }
        let [left, top, right, bottom] = [10, 10, 70, 70].map(|max| rng.u32(..max));
        let crop = (rng.u8(..4) == 0).then_some(Crop { left, top, right, bottom });
        let size = (rng.u8(..4) == 0).then(|| [rng.u32(..90), rng.u32(..90)]);
        if let Ok(found) = read_with(&picture, Hints { crop, size, is_swapped: rng.bool() }) {
            let [cols, rows] = found.bounds.each_ref().map(|bounds| bounds.len() - 1);
            assert_eq!(found.text().len(), (cols + 1) * rows, "seed {seed}");
        }
    }
}
