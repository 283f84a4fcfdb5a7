//! Number labels in the cells and along the rulers.

use crate::Illustrator;
use crate::shape::{Align, Lettering, Shape, mix, rectangle};
use mazewalk_core::Cell;
use mazewalk_core::frame::{Shading, Values};

impl Illustrator<'_> {
    pub(crate) fn lettering(&self, size: f32, align: Align) -> Lettering {
        Lettering { colour: mix(self.palette.background, self.palette.text, 180), size, bold: false, align }
    }

    pub(crate) fn cell_numbers(&self) -> Vec<Shape> {
        let Some(shading @ Shading { values: Values::PerCell(values), .. }) =
            self.frame.shading.as_ref().filter(|_| self.layout.apparent_cell() >= 20.0)
        else {
            return Vec::new();
        };
        let (rows, cols) = self.layout.visible(&self.maze.grid);
        let size = self.layout.size(0.24, 8.5, 24.0);
        let mut texts = Vec::new();
        for row in rows {
            for cell in cols.clone().map(|col| Cell::new(row, col)) {
                let value = values[self.maze.grid.index(cell)];
                let [x, y] = self.layout.corner(cell);
                if let Some(label) = shading.label(value) {
                    texts.push(([x + size * 0.45, y + size * 0.9], label));
                }
            }
        }
        let colour = mix(self.palette.background, self.palette.text, 220);
        vec![Shape::Texts { lettering: Lettering { colour, ..self.lettering(size, Align::Left) }, texts }]
    }

    /// The rulers lie against the maze, or along the viewport's edges when the maze is zoomed.
    pub(crate) fn rulers(&self) -> Vec<Shape> {
        let layout = self.layout;
        if layout.rulers == [0.0; 2] {
            return Vec::new();
        }
        let (rows, cols) = layout.visible(&self.maze.grid);
        let [left, top] = layout.rulers;
        let size = layout.size(0.22, 11.0, 14.0);
        let labels = |range: std::ops::Range<u32>, min_spacing: f32, position: &dyn Fn(u32) -> Option<[f32; 2]>| {
            let strides = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];
            let stride = strides.into_iter().find(|&stride| stride as f32 * layout.cell >= min_spacing).unwrap_or(2000);
            let first = u32::from(!self.frame.has_rulers_from_zero);
            let labelled = range.filter(|index| (index + first) % stride == 0);
            labelled.filter_map(|index| Some((position(index)?, (index + first).to_string()))).collect()
        };
        let label_width = size * (0.62 * cols.end.ilog10() as f32 + 1.05);
        let across = labels(cols, label_width, &|col| {
            let x = layout.centre(Cell::new(0, col))[0];
            (x > left && x + label_width * 0.35 < layout.width).then_some([x, layout.top.max(top) - size * 0.95])
        });
        let down = labels(rows, size * 1.35, &|row| {
            let y = layout.centre(Cell::new(row, 0))[1];
            (y > top).then_some([layout.left.max(left) - 7.0 * layout.ratio, y])
        });
        let mut shapes = Vec::new();
        for (is_covered, corner) in
            [(layout.top < top, [layout.width, top]), (layout.left < left, [left, layout.height])]
        {
            shapes.extend(
                is_covered
                    .then(|| Shape::Polygon { fill: self.palette.background, points: rectangle([0.0; 2], corner) }),
            );
        }
        shapes.push(Shape::Texts { lettering: self.lettering(size, Align::Centre), texts: across });
        shapes.push(Shape::Texts { lettering: self.lettering(size, Align::Right), texts: down });
        shapes
    }
}
