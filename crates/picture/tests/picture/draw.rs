//! Test helpers that generate mazes as text, and draw that text as pictures.

use fastrand::Rng;
use image::imageops::{FilterType, replace, resize};
use image::{Rgb, RgbImage};
use mazewalk_core::{Cell, Grid, Pattern, generate};

pub const BLACK: Rgb<u8> = Rgb([0; 3]);
pub const WHITE: Rgb<u8> = Rgb([255; 3]);
pub const PLAIN: [Rgb<u8>; 2] = [BLACK, WHITE];

fn text_of(grid: &Grid) -> String {
    let row = |row| (0..grid.cols()).map(move |col| if grid.is_open(Cell::new(row, col)) { '.' } else { '#' });
    (0..grid.rows()).flat_map(|index| row(index).chain(['\n'])).collect()
}

pub fn maze(pattern: Pattern, rng: &mut Rng) -> String {
    let [rows, cols] = [(); 2].map(|()| 2 * rng.u32(5..14) + 1);
    text_of(&generate(pattern, rows, cols, rng.u32(..), true).grid)
}

/// A square grid with `walls` as the fraction of its cells that are randomly placed walls.
pub fn scattered(side: usize, walls: f32, rng: &mut Rng) -> String {
    let mut cells = vec!['.'; side * side];
    cells[..(walls * (side * side) as f32) as usize].fill('#');
    rng.shuffle(&mut cells);
    cells.chunks(side).flat_map(|row| row.iter().chain(&['\n'])).collect()
}

/// Turns the first open cell into the start, and the last into the end.
pub fn marked(text: &str) -> String {
    let (before, after) = text.rsplit_once('.').unwrap();
    format!("{before}E{after}").replacen('.', "S", 1)
}

/// Columns and rows are `widths[0]` and `widths[1]` pixels wide in turn.
pub fn draw(text: &str, widths: [u32; 2], [wall, floor]: [Rgb<u8>; 2]) -> RgbImage {
    let rows: Vec<_> = text.lines().map(str::as_bytes).collect();
    let spread = |count: usize| -> Vec<_> { (0..count).flat_map(|at| vec![at; widths[at % 2] as usize]).collect() };
    let across = spread(rows[0].len());
    let down = spread(rows.len());
    RgbImage::from_fn(across.len() as u32, down.len() as u32, |x, y| match rows[down[y as usize]][across[x as usize]] {
        b'#' => wall,
        b'S' => Rgb([20, 200, 40]),
        b'E' => Rgb([230, 40, 30]),
        _ => floor,
    })
}

pub fn ruled(text: &str, side: u32, line: Rgb<u8>) -> RgbImage {
    let cells = draw(text, [side; 2], [Rgb([70; 3]), WHITE]);
    let pixel = |x: u32, y: u32| if (x % side).min(y % side) == 0 { line } else { cells[(x, y)] };
    RgbImage::from_fn(cells.width() + 1, cells.height() + 1, pixel)
}

pub fn with_margin(image: &RgbImage, colour: Rgb<u8>, rng: &mut Rng) -> RgbImage {
    let [left, top, right, bottom] = [(); 4].map(|()| rng.u32(3..50));
    let mut page = RgbImage::from_pixel(left + image.width() + right, top + image.height() + bottom, colour);
    replace(&mut page, image, left.into(), top.into());
    page
}

pub fn rescaled(image: &RgbImage, rng: &mut Rng) -> RgbImage {
    let scale = 0.7 + rng.f32();
    let [width, height] = [image.width(), image.height()].map(|side| (side as f32 * scale).round() as u32);
    let filters = [FilterType::Nearest, FilterType::Triangle, FilterType::Lanczos3];
    resize(image, width, height, filters[rng.usize(..3)])
}

pub fn fill(image: &mut RgbImage, [left, top]: [u32; 2], [width, height]: [u32; 2], colour: Rgb<u8>) {
    replace(image, &RgbImage::from_pixel(width, height, colour), left.into(), top.into());
}
