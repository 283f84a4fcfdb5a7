//! A value for each cell and heading: a triangle at the side by which the cell was entered.

use crate::Illustrator;
use crate::cells::Tints;
use crate::routes::moved;
use crate::shape::{Align, Shape};
use mazewalk_core::frame::Values;
use mazewalk_core::{Cell, Heading};

impl Illustrator<'_> {
    pub(crate) fn quarters(&self) -> Vec<Shape> {
        let Some(shading) = self.frame.shading.as_ref().filter(|_| self.layout.apparent_cell() >= 4.0) else {
            return Vec::new();
        };
        let Values::PerHeading(values) = &shading.values else { return Vec::new() };
        let (tints, half) = (Tints::new(shading, self.palette), self.layout.cell / 2.0);
        let (rows, cols) = self.layout.visible(&self.maze.grid);
        let (mut shapes, mut texts) = (Vec::new(), Vec::new());
        for cell in rows.flat_map(|row| cols.clone().map(move |col| Cell::new(row, col))) {
            for heading in Heading::ALL {
                let (value, centre) = (values[self.maze.grid.index(cell)][heading as usize], self.layout.centre(cell));
                let side = moved(centre, heading, -half);
                let points =
                    || vec![centre, moved(side, heading.turned(1), half), moved(side, heading.turned(3), half)];
                shapes.extend(tints.of(value).map(|fill| Shape::Polygon { fill, points: points() }));
                if value <= shading.numbered && self.layout.apparent_cell() >= 36.0 {
                    texts.push((moved(centre, heading, -0.68 * half), value.to_string()));
                }
            }
        }
        shapes
            .push(Shape::Texts { lettering: self.lettering(self.layout.size(0.18, 8.5, 15.0), Align::Centre), texts });
        shapes
    }
}
