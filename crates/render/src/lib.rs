//! Converts a maze and its frame, or a program's array, to a few shapes, which a painter turns into SVG or canvas calls.
//!
//! This crate serves mazewalk's own command and page, and may change in any release.

pub mod array;
#[cfg(feature = "canvas")]
pub mod canvas;
mod cells;
mod export;
mod labels;
mod layout;
mod marks;
mod palette;
mod quarters;
mod routes;
mod rulers;
mod shape;
pub mod svg;

pub use export::{Caption, Export};
pub use layout::{Camera, Layout, Viewport, size_of};
pub use palette::Palette;
pub use shape::{Drawing, Shape};

use mazewalk_core::Maze;
use mazewalk_core::frame::Frame;

/// The inputs that every layer of a drawing uses.
struct Illustrator<'a> {
    maze: &'a Maze,
    frame: &'a Frame<'a>,
    layout: &'a Layout,
    palette: &'a Palette,
}

pub fn draw(maze: &Maze, frame: &Frame, layout: &Layout, palette: &Palette) -> Drawing {
    let illustrator = Illustrator { maze, frame, layout, palette };
    let layers = vec![
        illustrator.cells(),
        illustrator.quarters(),
        illustrator.grid_lines(),
        illustrator.cell_numbers(),
        illustrator.routes(),
        illustrator.marks(),
        illustrator.rulers(),
    ];
    Drawing { width: layout.width, height: layout.height, background: palette.background, layers }
}
