//! A maze, a frame and a viewport become a few shapes, and a painter turns those into SVG or canvas calls.
//!
//! This crate serves mazewalk's own command and page, and may change in any release.
#![doc(hidden)]

#[cfg(feature = "canvas")]
pub mod canvas;
mod cells;
mod labels;
mod layout;
mod marks;
mod palette;
mod picture;
mod routes;
mod shape;
pub mod svg;

pub use layout::{Layout, Viewport};
pub use palette::Palette;
pub use picture::{Caption, Picture};
pub use shape::Drawing;

use mazewalk::internal::{Frame, Maze};

/// What every part of a drawing is made from.
struct Scene<'a> {
    maze: &'a Maze,
    frame: &'a Frame<'a>,
    layout: &'a Layout,
    palette: &'a Palette,
}

pub fn draw(maze: &Maze, frame: &Frame, layout: &Layout, palette: &Palette) -> Drawing {
    let scene = Scene { maze, frame, layout, palette };
    let layers =
        vec![scene.cells(), scene.grid_lines(), scene.cell_numbers(), scene.routes(), scene.marks(), scene.rulers()];
    Drawing { width: layout.width, height: layout.height, background: palette.background, layers }
}
