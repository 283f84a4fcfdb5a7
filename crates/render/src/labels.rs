//! Number labels in the cells and along the rulers.

use crate::Illustrator;
use crate::layout::size_of;
use crate::rulers::rulers;
use crate::shape::{Align, Lettering, Shape, mix};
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
        let (rows, cols) = self.layout.visible(size_of(&self.maze.grid));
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

    pub(crate) fn rulers(&self) -> Vec<Shape> {
        let first = Some(i32::from(!self.frame.has_rulers_from_zero));
        rulers(self.layout, self.palette, size_of(&self.maze.grid), [first; 2], 0)
    }
}
