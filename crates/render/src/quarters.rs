//! Draws a value per cell and heading, as a triangle on the side that the heading faces.

use crate::Illustrator;
use crate::cells::Tints;
use crate::layout::size_of;
use crate::routes::moved;
use crate::shape::{Align, Lettering, Shape};
use mazewalk_core::frame::Values;
use mazewalk_core::{Cell, Heading};

/// With more cells visible, each cell gets a single tint, from its lowest value.
const MAX_QUARTERED_CELLS: usize = 900;

impl Illustrator<'_> {
    pub(crate) fn has_room_for_quarters(&self) -> bool {
        let (rows, cols) = self.layout.visible(size_of(&self.maze.grid));
        rows.len() * cols.len() <= MAX_QUARTERED_CELLS
    }

    pub(crate) fn quarters(&self) -> Vec<Shape> {
        let Some(shading) = self.frame.shading.as_ref().filter(|_| self.has_room_for_quarters()) else {
            return Vec::new();
        };
        let Values::PerHeading(values) = &shading.values else { return Vec::new() };
        let tints = Tints::new(shading, self.palette);
        let half = self.layout.cell / 2.0;
        let (rows, cols) = self.layout.visible(size_of(&self.maze.grid));
        let mut shapes = Vec::new();
        let mut texts = Vec::new();
        for cell in rows.flat_map(|row| cols.clone().map(move |col| Cell::new(row, col))) {
            for heading in Heading::ALL {
                let value = values[self.maze.grid.index(cell) * 4 + heading as usize];
                let Some(fill) = tints.of(value) else { continue };
                let centre = self.layout.centre(cell);
                let side = moved(centre, heading, half);
                let points = vec![centre, moved(side, heading.turned(1), half), moved(side, heading.turned(3), half)];
                shapes.push(Shape::Polygon { fill, points });
                if let Some(label) = shading.label(value).filter(|_| self.layout.apparent_cell() >= 36.0) {
                    // Routes cross the middle of a side, and a second route runs above or left of that, so the label
                    // goes below or right.
                    let aside = if heading.is_vertical() { Heading::East } else { Heading::South };
                    let arrow = if self.layout.apparent_cell() >= 64.0 {
                        ["↑", "→", "↓", "←"][heading as usize]
                    } else {
                        ""
                    };
                    texts.push((
                        moved(moved(centre, heading, 0.64 * half), aside, 0.36 * half),
                        format!("{arrow}{label}"),
                    ));
                }
            }
        }
        let lettering = self.lettering(self.layout.size(0.15, 9.5, 17.0), Align::Centre);
        shapes.push(Shape::Texts { lettering: Lettering { colour: self.palette.text, ..lettering }, texts });
        shapes
    }
}
