//! Draws a whole maze with its captions, for export to a file.

use crate::shape::{Align, Drawing, Lettering, Shape, mix, rectangle, text_width};
use crate::{Illustrator, Layout, Palette, Viewport, draw};
use mazewalk_core::Maze;
use mazewalk_core::frame::{Frame, Pen, Role};
use serde::Deserialize;

/// The maze's longer side at the default cell size, in CSS pixels.
const MAX_SIDE_PIXELS: f32 = 720.0;
/// A picture is widened to fit its captions up to this width. Longer captions are wrapped.
const MAX_TEXT_WIDTH: f32 = 420.0;
/// The caption width limit for a bare picture, and the limit on a side when the author chooses the cell size.
const MAX_BARE_TEXT_WIDTH: f32 = 120.0;
const MAX_CUSTOM_SIDE_PIXELS: f32 = 2048.0;
const LINE_HEIGHT: f32 = 24.0;
const PADDING: f32 = 12.0;
const FONT_SIZE: f32 = 14.0;
const SWATCH_WIDTH: f32 = 28.0;
const GAP: f32 = 8.0;

/// A legend entry if it has a role, and otherwise a sentence that starts a new line.
#[derive(Clone, Deserialize)]
#[cfg_attr(feature = "canvas", derive(tsify::Tsify))]
pub struct Caption {
    pub role: Option<Role>,
    pub text: String,
}

#[derive(Clone, Deserialize)]
#[cfg_attr(feature = "canvas", derive(tsify::Tsify))]
pub struct Export {
    pub palette: Palette,
    /// The captions of each picture: one still, or the frames of an animation, which all get the same size.
    pub captions: Vec<Vec<Caption>>,
    /// Device pixels per CSS pixel.
    pub ratio: f32,
    /// Omits the rulers and the margin, and centres the captions.
    pub bare: bool,
    /// A cell's side in CSS pixels, if the author chose one.
    pub cell: Option<u32>,
}

/// One line of a caption, with its x offset and its line number.
struct PlacedCaption<'a> {
    role: Option<Role>,
    text: &'a str,
    x: f32,
    line: usize,
}

impl Export {
    pub const FRAME_SECONDS: f32 = 0.16;
    /// How long the last frame stays before the animation repeats.
    pub const HOLD_SECONDS: f32 = 2.5;

    /// `picture` is the index of the captions to draw under the maze.
    pub fn drawing(&self, maze: &Maze, frame: &Frame, picture: usize) -> Drawing {
        let ratio = self.ratio;
        let palette = &self.palette;
        let rows = maze.grid.rows() as f32;
        let cols = maze.grid.cols() as f32;
        let natural = (MAX_SIDE_PIXELS / rows.max(cols)).min(48.0);
        let cell = self.cell.map_or(natural, |cell| (cell as f32).min(MAX_CUSTOM_SIDE_PIXELS / rows.max(cols)));
        let cell = if cell >= 1.0 { cell.floor() } else { cell };
        let margins = if self.bare { [0.0; 2] } else { Layout::surround(maze.grid.rows(), ratio)[1] };
        let widest =
            self.captions.iter().flatten().map(|caption| indent(caption.role) + text_width(&caption.text, FONT_SIZE));
        let text_area_width = widest
            .fold(0.0, f32::max)
            .min(if self.bare { MAX_BARE_TEXT_WIDTH } else { MAX_TEXT_WIDTH })
            .max(cols * cell);
        let width = (text_area_width * ratio + margins[0]).ceil();
        let height = (rows * cell * ratio + margins[1]).ceil();
        let viewport = Viewport { width, height, ratio, camera: None, bare: self.bare, cell: self.cell };
        let layout = Layout::new(&maze.grid, viewport);
        let mut drawing = draw(maze, frame, &layout, palette);
        let illustrator = Illustrator { maze, frame, layout: &layout, palette };
        let mut legend = Vec::new();
        for PlacedCaption { role, text, x, line } in
            self.captions.get(picture).map(|captions| flow(captions, text_area_width)).unwrap_or_default()
        {
            let (x, align) = if self.bare { (text_area_width / 2.0, Align::Centre) } else { (x, Align::Left) };
            let x = layout.rulers[0] + x * ratio;
            let y = height + LINE_HEIGHT * (0.7 + line as f32) * ratio;
            legend.extend(role.map(|role| illustrator.swatch(role, [x, y])));
            let lettering = Lettering { colour: palette.text, size: FONT_SIZE * ratio, bold: false, align };
            legend.push(Shape::Texts { lettering, texts: vec![([x + indent(role) * ratio, y], text.to_owned())] });
        }
        drawing.layers.push(legend);
        let last_line =
            self.captions.iter().filter_map(|captions| Some(flow(captions, text_area_width).last()?.line)).max();
        drawing.width = width + if self.bare { 0.0 } else { PADDING * ratio };
        drawing.height =
            (height + last_line.map_or(0.0, |line| LINE_HEIGHT * (1.2 + line as f32) + PADDING / 2.0) * ratio).ceil();
        drawing
    }
}

impl Illustrator<'_> {
    /// A legend swatch: a short piece of a line or a tint.
    fn swatch(&self, role: Role, [x, y]: [f32; 2]) -> Shape {
        let style = self.style(Pen::of(role));
        let length = SWATCH_WIDTH * self.layout.ratio;
        if matches!(role, Role::MoveCounts | Role::TurnCounts) {
            let points = rectangle([x + length / 2.0, y - length / 4.0], [x + length, y + length / 4.0]);
            return Shape::Polygon { fill: mix(self.palette.floor, style.colour, 84), points };
        }
        Shape::Lines { style, paths: vec![vec![[x + style.width / 2.0, y], [x + length - style.width / 2.0, y]]] }
    }
}

fn indent(role: Option<Role>) -> f32 {
    role.map_or(0.0, |_| SWATCH_WIDTH + GAP)
}

/// Lays out captions: legend entries share lines, and sentences are wrapped.
fn flow(captions: &[Caption], text_area_width: f32) -> Vec<PlacedCaption<'_>> {
    let mut placed = Vec::new();
    let mut x = 0.0;
    let mut line = 0;
    for Caption { role, text } in captions {
        let mut role = *role;
        let mut rest = text.as_str();
        while !rest.is_empty() {
            if x > 0.0 && (role.is_none() || x + indent(role) + text_width(rest, FONT_SIZE) > text_area_width) {
                x = 0.0;
                line += 1;
            }
            let (text, after) = rest.split_at(fitting_length(rest, text_area_width - indent(role)));
            placed.push(PlacedCaption { role, text: text.trim_end(), x, line });
            x += role.map_or(text_area_width, |_| indent(role) + text_width(text, FONT_SIZE) + 20.0);
            role = None;
            rest = after;
        }
    }
    placed
}

/// How many bytes of a text fit in a line. The break is after a space or before a Chinese character if possible.
fn fitting_length(text: &str, text_area_width: f32) -> usize {
    let mut width = 0.0;
    let mut last_break = 0;
    for (at, character) in text.char_indices() {
        if text[..at].ends_with(' ') || !character.is_ascii() && character.is_alphabetic() {
            last_break = at;
        }
        width += text_width(character.encode_utf8(&mut [0; 4]), FONT_SIZE);
        if width > text_area_width + 0.5 && at > 0 {
            return if last_break > 0 { last_break } else { at };
        }
    }
    text.len()
}
