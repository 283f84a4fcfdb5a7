//! The shapes that a painter must support. Coordinates are device pixels.

/// A colour as `0xRRGGBB`.
pub type Colour = u32;
pub type Point = [f32; 2];

pub const FONT: &str = "Inter,system-ui,sans-serif";

pub struct Drawing {
    pub width: f32,
    pub height: f32,
    pub background: Colour,
    /// The layers from the bottom up. An animation repeats only the layers that change.
    pub layers: Vec<Vec<Shape>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LineStyle {
    pub colour: Colour,
    pub width: f32,
    pub opacity: f32,
    /// The lengths of dash and gap; zeros for a solid line.
    pub dash: [f32; 2],
}

impl LineStyle {
    pub fn solid(colour: Colour, width: f32) -> Self {
        Self { colour, width, opacity: 1.0, dash: [0.0; 2] }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lettering {
    pub colour: Colour,
    pub size: f32,
    pub bold: bool,
    pub align: Align,
}

#[derive(Debug, PartialEq)]
pub enum Shape {
    /// Rows of `cols` square pixels, each `scale` wide.
    Raster {
        origin: Point,
        scale: f32,
        cols: usize,
        pixels: Vec<Colour>,
    },
    Lines {
        style: LineStyle,
        paths: Vec<Vec<Point>>,
    },
    Polygon {
        fill: Colour,
        points: Vec<Point>,
    },
    Disc {
        fill: Colour,
        centre: Point,
        radius: f32,
    },
    /// Each text is centred vertically on its point.
    Texts {
        lettering: Lettering,
        texts: Vec<(Point, String)>,
    },
}

/// How far a text's baseline lies below the middle of its capitals, in font sizes.
pub const BASELINE: f32 = 0.36;

pub fn rectangle([left, top]: Point, [right, bottom]: Point) -> Vec<Point> {
    vec![[left, top], [right, top], [right, bottom], [left, bottom]]
}

/// Blends two colours, `amount` 256ths of the way from the first to the second.
#[inline(always)]
pub fn mix(from: Colour, to: Colour, amount: u32) -> Colour {
    let channels = |mask: u32| (((from & mask) * (256 - amount) + (to & mask) * amount) >> 8) & mask;
    channels(0xFF_00FF) | channels(0x00_FF00)
}

/// Estimates a text's width, because the viewer supplies an SVG's font. Non-ASCII text is assumed to be Chinese, with
/// three bytes per square character.
pub fn text_width(text: &str, size: f32) -> f32 {
    text.bytes().map(|byte| if byte.is_ascii() { 0.56 } else { 1.0 / 3.0 }).sum::<f32>() * size
}
