//! A whole maze with a legend, for a file.

use crate::shape::{Align, Drawing, Lettering, Shape};
use crate::{Illustrator, Layout, Palette, Viewport, draw};
use mazewalk_core::frame::{Frame, Pen};
use mazewalk_core::{Maze, Rule};
use serde::Deserialize;

/// In CSS pixels.
const LONGEST_SIDE: f32 = 720.0;
const LINE: f32 = 24.0;
const PADDING: f32 = 12.0;
const TEXT: f32 = 14.0;
const SAMPLE: f32 = 28.0;

/// A line of the legend.
#[derive(Clone, Deserialize)]
#[cfg_attr(feature = "canvas", derive(tsify::Tsify))]
pub struct Caption {
    pub rule: Rule,
    pub text: String,
}

#[derive(Clone, Deserialize)]
#[cfg_attr(feature = "canvas", derive(tsify::Tsify))]
pub struct Export {
    pub palette: Palette,
    pub captions: Vec<Caption>,
    /// Device pixels to a CSS pixel.
    pub ratio: f32,
}

impl Export {
    pub const FRAME_SECONDS: f32 = 0.16;
    /// How long the finished answer stays before the animation repeats.
    pub const HOLD_SECONDS: f32 = 2.5;

    pub fn drawing(&self, maze: &Maze, frame: &Frame) -> Drawing {
        let (ratio, palette) = (self.ratio, &self.palette);
        let (rows, cols) = (maze.grid.rows() as f32, maze.grid.cols() as f32);
        let cell = (LONGEST_SIDE / rows.max(cols)).min(48.0);
        let cell = if cell >= 1.0 { cell.floor() } else { cell } * ratio;
        let [_, margins] = Layout::surround(&maze.grid, ratio);
        let widest = self.captions.iter().map(|caption| SAMPLE + 8.0 + text_width(&caption.text)).fold(0.0, f32::max);
        let width = (cols * cell + margins[0]).max(widest * ratio + margins[0]).ceil();
        let height = (rows * cell + margins[1]).ceil();
        let layout = Layout::new(&maze.grid, Viewport { width, height, ratio, camera: None, bare: false });
        let mut drawing = draw(maze, frame, &layout, palette);
        let illustrator = Illustrator { maze, frame, layout: &layout, palette };
        let (mut legend, mut x, mut y) = (Vec::new(), layout.rulers[0], height + LINE * 0.7 * ratio);
        for Caption { rule, text } in &self.captions {
            let length = (SAMPLE + 8.0 + text_width(text)) * ratio;
            if x > layout.rulers[0] && x + length > width {
                (x, y) = (layout.rulers[0], y + LINE * ratio);
            }
            let style = illustrator.style(Pen::of(*rule));
            legend.push(Shape::Lines {
                style,
                paths: vec![vec![[x + style.width / 2.0, y], [x + SAMPLE * ratio - style.width / 2.0, y]]],
            });
            let lettering = Lettering { colour: palette.text, size: TEXT * ratio, bold: false, align: Align::Left };
            legend.push(Shape::Texts { lettering, texts: vec![([x + (SAMPLE + 8.0) * ratio, y], text.clone())] });
            x += length + 20.0 * ratio;
        }
        drawing.layers.push(legend);
        (drawing.width, drawing.height) = (width + PADDING * ratio, (y + (LINE / 2.0 + PADDING / 2.0) * ratio).ceil());
        drawing
    }
}

/// An estimate, as an SVG's font is the reader's.
fn text_width(text: &str) -> f32 {
    text.chars().map(|character| if character.is_ascii() { 0.56 * TEXT } else { TEXT }).sum()
}
