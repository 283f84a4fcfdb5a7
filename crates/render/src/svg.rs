//! The SVG painter.

use crate::Export;
use crate::shape::{Align, BASELINE, Colour, Drawing, FONT, Point, Shape};
use std::collections::BTreeMap;
use std::fmt::Write;
use std::ops::Range;

/// The limit on an animation. Each frame repeats every layer that changes, so its size grows with the frames.
pub const MAX_ANIMATION_BYTES: usize = 20_000_000;

#[derive(Debug, PartialEq, Eq)]
pub struct AnimationTooLarge;

/// Draws one frame for each of the export's lists of captions. One gives a still picture, and several give an animation
/// that needs no scripts. A viewer that does not animate shows the last frame, which is where the lesson ends.
pub fn of(export: &Export, draw: &dyn Fn(usize) -> Drawing) -> Result<String, AnimationTooLarge> {
    let count = export.captions.len();
    let mut previous = draw(0);
    // For each layer: its markup so far, and the frame since which it has not changed.
    let mut layers = vec![(String::new(), 0); previous.layers.len()];
    for frame in 1..=count {
        let next = (frame < count).then(|| draw(frame));
        for (layer, (markup, first)) in layers.iter_mut().enumerate() {
            if next.as_ref().is_none_or(|next| next.layers[layer] != previous.layers[layer]) {
                *markup += &shown_during(*first..frame, count, group(&previous.layers[layer]));
                *first = frame;
            }
        }
        if count > 1 && layers.iter().map(|(markup, _)| markup.len()).sum::<usize>() > MAX_ANIMATION_BYTES {
            return Err(AnimationTooLarge);
        }
        previous = next.unwrap_or(previous);
    }
    Ok(document(export, &previous, &String::from_iter(layers.into_iter().map(|(markup, _)| markup))))
}

/// Wraps shapes so that they show only in these frames, out of `count`.
fn shown_during(frames: Range<usize>, count: usize, shapes: String) -> String {
    if frames.len() == count || shapes.is_empty() {
        return shapes;
    }
    let seconds = (count - 1) as f32 * Export::FRAME_SECONDS + Export::HOLD_SECONDS;
    let time = |frame: usize| frame as f32 * Export::FRAME_SECONDS / seconds;
    let (display, values, until) = match frames.end == count {
        true => ("inline", "none;inline;inline", 1.0),
        false => ("none", "none;inline;none", time(frames.end)),
    };
    format!(
        "<g display=\"{display}\"><animate attributeName=\"display\" values=\"{values}\" \
         keyTimes=\"0;{:.5};{until:.5}\" calcMode=\"discrete\" dur=\"{seconds:.2}s\" repeatCount=\"indefinite\"/>{shapes}</g>",
        time(frames.start)
    )
}

fn document(export: &Export, &Drawing { width, height, background, .. }: &Drawing, body: &str) -> String {
    let texts = export.captions.last().into_iter().flatten().map(|caption| caption.text.as_str());
    let title = escape(&Vec::from_iter(texts).join("; "));
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
         role=\"img\" font-family=\"{FONT}\" stroke-linecap=\"round\" stroke-linejoin=\"round\"><title>{title}</title>\
         <rect width=\"{width}\" height=\"{height}\" fill=\"#{background:06x}\"/>{body}</svg>\n"
    )
}

/// XML has no way to write a control character, U+FFFE or U+FFFF.
fn escape(text: &str) -> String {
    let is_forbidden = |character: char| character.is_control() || matches!(character, '\u{FFFE}' | '\u{FFFF}');
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace(is_forbidden, " ")
}

fn tenths(value: f32) -> f32 {
    (value * 10.0).round() / 10.0
}

fn path(points: &[Point]) -> String {
    let pairs: Vec<_> = points.iter().map(|&[x, y]| format!("{} {}", tenths(x), tenths(y))).collect();
    format!("M{}", pairs.join(" "))
}

fn group(shapes: &[Shape]) -> String {
    shapes.iter().map(element).collect()
}

fn element(shape: &Shape) -> String {
    match shape {
        Shape::Raster { origin: [x, y], scale, cols, pixels } => {
            format!(
                "<g transform=\"translate({x} {y}) scale({scale})\" shape-rendering=\"crispEdges\">{}</g>",
                runs(pixels, *cols)
            )
        }
        Shape::Lines { paths, .. } if paths.is_empty() => String::new(),
        Shape::Lines { style, paths } => {
            let [dash, gap] = style.dash.map(tenths);
            format!(
                "<path fill=\"none\" stroke=\"#{:06x}\" stroke-width=\"{}\"{}{} d=\"{}\"/>",
                style.colour,
                tenths(style.width),
                if style.opacity < 1.0 { format!(" opacity=\"{}\"", style.opacity) } else { String::new() },
                if gap > 0.0 { format!(" stroke-dasharray=\"{dash} {gap}\"") } else { String::new() },
                paths.iter().map(|points| path(points)).collect::<String>()
            )
        }
        Shape::Polygon { fill, points } => format!("<path fill=\"#{fill:06x}\" d=\"{}z\"/>", path(points)),
        Shape::Disc { fill, centre: [x, y], radius } => {
            format!(
                "<circle fill=\"#{fill:06x}\" cx=\"{}\" cy=\"{}\" r=\"{}\"/>",
                tenths(*x),
                tenths(*y),
                tenths(*radius)
            )
        }
        Shape::Texts { lettering, texts } => {
            let anchor = match lettering.align {
                Align::Left => "start",
                Align::Centre => "middle",
                Align::Right => "end",
            };
            let size = lettering.size.round();
            let weight = if lettering.bold { 700 } else { 400 };
            let text = |([x, y], text): &(Point, String)| {
                format!("<text x=\"{}\" y=\"{}\">{}</text>", tenths(*x), tenths(y + size * BASELINE), escape(text))
            };
            format!(
                "<g fill=\"#{:06x}\" font-size=\"{size}\" font-weight=\"{weight}\" text-anchor=\"{anchor}\">{}</g>",
                lettering.colour,
                texts.iter().map(text).collect::<String>()
            )
        }
    }
}

/// One SVG path per colour, made of the runs of that colour in each row.
fn runs(pixels: &[Colour], cols: usize) -> String {
    let mut paths = BTreeMap::<Colour, String>::new();
    for (y, row) in pixels.chunks(cols).enumerate() {
        let mut x = 0;
        for run in row.chunk_by(|one, next| one == next) {
            let _ = write!(paths.entry(run[0]).or_default(), "M{x} {y}h{}v1H{x}", run.len());
            x += run.len();
        }
    }
    paths.iter().map(|(colour, path)| format!("<path fill=\"#{colour:06x}\" d=\"{path}\"/>")).collect()
}
