//! The row and column numbers. They lie against the grid, or along the viewport's edges when it is zoomed.

use crate::layout::{Layout, Size};
use crate::palette::Palette;
use crate::shape::{Align, Lettering, Shape, mix, rectangle};
use mazewalk_core::Cell;

/// `first` has the numbers of the first row and column, or none for a side with no ruler. The `padding` outermost cells
/// are not numbered.
pub fn rulers(layout: &Layout, palette: &Palette, size: Size, first: [Option<i32>; 2], padding: u32) -> Vec<Shape> {
    if layout.rulers == [0.0; 2] {
        return Vec::new();
    }
    let (rows, cols) = layout.visible(size);
    let [left, top] = layout.rulers;
    let font = layout.size(0.22, 11.0, 14.0);
    let labels =
        |side: usize, range: std::ops::Range<u32>, min_spacing: f32, position: &dyn Fn(u32) -> Option<[f32; 2]>| {
            let strides = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];
            let stride = strides.into_iter().find(|&stride| stride as f32 * layout.cell >= min_spacing).unwrap_or(2000);
            let label = |index: u32| {
                let number = first[side]?.wrapping_add((index - padding) as i32);
                (number % stride == 0).then_some((position(index)?, number.to_string()))
            };
            (range.start.max(padding)..range.end.min(size[side] - padding)).filter_map(label).collect()
        };
    let last = cols.end.saturating_add(first[1].unwrap_or(0).unsigned_abs().saturating_sub(1));
    let label_width = font * (0.62 * last.ilog10() as f32 + 1.05);
    let across = labels(1, cols, label_width, &|col| {
        let x = layout.centre(Cell::new(0, col))[0];
        (x > left && x + label_width * 0.35 < layout.width).then_some([x, layout.top.max(top) - font * 0.95])
    });
    let down = labels(0, rows, font * 1.35, &|row| {
        let y = layout.centre(Cell::new(row, 0))[1];
        (y > top).then_some([layout.left.max(left) - 7.0 * layout.ratio, y])
    });
    let mut shapes = Vec::new();
    for (is_covered, corner) in [(layout.top < top, [layout.width, top]), (layout.left < left, [left, layout.height])] {
        shapes.extend(
            is_covered.then(|| Shape::Polygon { fill: palette.background, points: rectangle([0.0; 2], corner) }),
        );
    }
    let lettering =
        |align| Lettering { colour: mix(palette.background, palette.text, 180), size: font, bold: false, align };
    shapes.push(Shape::Texts { lettering: lettering(Align::Centre), texts: across });
    shapes.push(Shape::Texts { lettering: lettering(Align::Right), texts: down });
    shapes
}
