//! Where a grid lies in the viewport.

use crate::shape::Point;
use mazewalk_core::{Cell, Grid};
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// In CSS pixels: the top ruler's height, the margin elsewhere, and the largest cell when fitted and when zoomed.
const RULER: f32 = 22.0;
const MARGIN: f32 = 8.0;
const MAX_FITTED_CELL: f32 = 128.0;
const MAX_ZOOMED_CELL: f32 = 160.0;

/// The numbers of rows and columns.
pub type Size = [u32; 2];

pub fn size_of(grid: &Grid) -> Size {
    [grid.rows(), grid.cols()]
}

#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(feature = "canvas", derive(tsify::Tsify))]
pub struct Viewport {
    /// The width and the height are in device pixels, and `ratio` is device pixels per CSS pixel.
    pub width: f32,
    pub height: f32,
    pub ratio: f32,
    /// Without a camera, the whole maze is fitted to the viewport.
    #[cfg_attr(feature = "canvas", tsify(optional))]
    pub camera: Option<Camera>,
    /// Draws the maze alone, with no rulers or margin.
    pub bare: bool,
    /// The maximum cell size when fitted, in CSS pixels.
    #[cfg_attr(feature = "canvas", tsify(optional))]
    pub cell: Option<u32>,
}

/// A zoom, and a point of the maze that is pinned to a point of the viewport.
#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(feature = "canvas", derive(tsify::Tsify))]
pub struct Camera {
    /// A zoom of 1 fits the whole maze.
    pub zoom: f32,
    /// The pinned point of the maze, in cells across and down.
    pub point: [f32; 2],
    pub pixel: Point,
}

/// The maze's position and scale, in device pixels. `zoom` is the camera's zoom, clamped to its limits.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(feature = "canvas", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Layout {
    pub width: f32,
    pub height: f32,
    pub ratio: f32,
    pub zoom: f32,
    pub max_zoom: f32,
    pub cell: f32,
    /// The maze's top left corner.
    pub left: f32,
    pub top: f32,
    /// The space that the rulers take at the left and at the top.
    pub rulers: [f32; 2],
}

impl Layout {
    pub fn new(grid: &Grid, viewport: Viewport) -> Self {
        Self::of_size(size_of(grid), viewport)
    }

    pub fn of_size([rows, cols]: Size, Viewport { width, height, ratio, camera, bare, cell }: Viewport) -> Self {
        let cells = [cols as f32, rows as f32];
        let [rulers, margins] = if bare { [[0.0; 2]; 2] } else { Self::surround(rows, ratio) };
        let available = [(width - margins[0]).max(1.0), (height - margins[1]).max(1.0)];
        let fitted = (available[0] / cells[0])
            .min(available[1] / cells[1])
            .min(cell.map_or(MAX_FITTED_CELL, |cell| cell as f32) * ratio);
        let max_zoom = MAX_ZOOMED_CELL * ratio / fitted;
        let zoom = camera.map_or(1.0, |camera| camera.zoom.min(max_zoom).max(1.0));
        // Integer cell sizes keep the walls sharp. Tiny cells would lose too much space to rounding.
        let snapped = |cell: f32| if cell >= 5.0 { cell.floor() } else { cell };
        let cell = snapped(fitted * zoom);
        let fitted = snapped(fitted);
        // A zoomed maze always covers its fitted rectangle, as it does after any zoom about one of its points.
        let [left, top] = [0, 1].map(|axis| {
            let centred = rulers[axis] + (available[axis] - cells[axis] * fitted) / 2.0;
            let pinned = camera.map_or(centred, |camera| camera.pixel[axis] - camera.point[axis] * cell);
            pinned.max(centred - cells[axis] * (cell - fitted)).min(centred).round()
        });
        Self { width, height, ratio, zoom, max_zoom, cell, left, top, rulers }
    }

    /// Like `new`, but panned just enough to bring a cell well into view.
    pub fn revealing(cells: Size, viewport: Viewport, cell: Cell) -> Self {
        let layout = Self::of_size(cells, viewport);
        let centre = layout.centre(cell);
        let size = [layout.width, layout.height];
        let pixel = [0, 1].map(|axis| centre[axis].max(size[axis] / 4.0).min(size[axis] * 0.75));
        let point = [cell.col as f32 + 0.5, cell.row as f32 + 0.5];
        Self::of_size(cells, Viewport { camera: Some(Camera { zoom: layout.zoom, point, pixel }), ..viewport })
    }

    /// The space for the rulers, and for rulers and margins together.
    pub(crate) fn surround(rows: u32, ratio: f32) -> [[f32; 2]; 2] {
        let rulers = [((17.0 + 7.0 * rows.ilog10() as f32) * ratio).round(), (RULER * ratio).round()];
        [rulers, rulers.map(|ruler| ruler + (MARGIN * ratio).round())]
    }

    /// A cell's width in CSS pixels, which decides how much detail is drawn.
    pub(crate) fn apparent_cell(&self) -> f32 {
        self.cell / self.ratio
    }

    /// A fraction of a cell's width, clamped between two sizes in CSS pixels.
    pub(crate) fn size(&self, fraction: f32, min: f32, max: f32) -> f32 {
        (self.cell * fraction).max(min * self.ratio).min(max * self.ratio)
    }

    pub(crate) fn corner(&self, cell: Cell) -> Point {
        [self.left + cell.col as f32 * self.cell, self.top + cell.row as f32 * self.cell]
    }

    pub(crate) fn centre(&self, cell: Cell) -> Point {
        let [x, y] = self.corner(cell);
        [x + self.cell / 2.0, y + self.cell / 2.0]
    }

    /// The rows and the columns that can be seen.
    pub(crate) fn visible(&self, [rows, cols]: Size) -> (Range<u32>, Range<u32>) {
        let range = |from: f32, to: f32, count: u32| {
            ((from / self.cell) as u32).min(count - 1)..((to / self.cell).ceil() as u32).max(1).min(count)
        };
        (
            range(self.rulers[1] - self.top, self.height - self.top, rows),
            range(self.rulers[0] - self.left, self.width - self.left, cols),
        )
    }

    pub(crate) fn shows(&self, [x, y]: Point) -> bool {
        x > -self.cell && y > -self.cell && x < self.width + self.cell && y < self.height + self.cell
    }
}
