//! Walls, floor and tints as one raster, no larger than the viewport.

use crate::layout::size_of;
use crate::shape::{Colour, LineStyle, Shape, mix};
use crate::{Illustrator, Palette};
use mazewalk_core::frame::{DrawnRoute, Shading, Values};
use mazewalk_core::{Cell, Geometry};

/// The visible cells, with `1 << shift` cells along each side of a pixel.
struct Raster {
    first: Cell,
    shift: u32,
    cols: usize,
    pixels: Vec<Colour>,
}

impl Raster {
    #[inline(always)]
    fn set(&mut self, at: Cell, colour: Colour, is_thick: bool) {
        let y = (at.row.wrapping_sub(self.first.row) >> self.shift) as usize;
        let x = (at.col.wrapping_sub(self.first.col) >> self.shift) as usize;
        if x < self.cols && y < 4096 {
            let wider = usize::from(x + 1 < self.cols);
            for offset in &[0, wider, self.cols, self.cols + wider][..if is_thick { 4 } else { 1 }] {
                if let Some(pixel) = self.pixels.get_mut(y * self.cols + x + offset) {
                    *pixel = colour;
                }
            }
        }
    }
}

/// The strength of the tint on queued cells, in 256ths of the ink.
const WAITING_TINT: u32 = 124;

/// A shading's colours, which get paler as the values rise.
pub(crate) struct Tints {
    floor: Colour,
    ink: Colour,
    highest: u32,
    /// How much paler each value is than the previous one, in fixed point with 22 fractional bits.
    fade: u32,
}

impl Tints {
    pub(crate) fn new(shading: &Shading, palette: &Palette) -> Self {
        let highest = shading.tinted;
        Self {
            floor: palette.floor,
            ink: palette.of(shading.measure.ink()),
            highest,
            fade: (50 << 22) / highest.max(2),
        }
    }

    #[inline(always)]
    pub(crate) fn of(&self, value: u32) -> Option<Colour> {
        if value <= self.highest { Some(mix(self.floor, self.ink, 84 - ((value * self.fade) >> 22))) } else { None }
    }
}

fn is_follower(route: &DrawnRoute) -> bool {
    route.pen.side.is_some()
}

impl Illustrator<'_> {
    pub(crate) fn cells(&self) -> Vec<Shape> {
        let (rows, cols) = self.layout.visible(size_of(&self.maze.grid));
        let shift = ((0.9 / self.layout.apparent_cell()).ceil() as u32).min(4096).next_power_of_two().ilog2();
        let first = Cell::new(rows.start >> shift << shift, cols.start >> shift << shift);
        let width = (cols.end.saturating_sub(first.col).div_ceil(1 << shift) as usize).max(1);
        let height = (rows.end.saturating_sub(first.row).div_ceil(1 << shift) as usize).max(1);
        let mut raster = Raster { first, shift, cols: width, pixels: vec![0; width * height] };
        self.fill(&mut raster);
        self.tint_waiting(&mut raster);
        for route in self.frame.routes.iter().rev().filter(|route| self.is_too_fine(route)) {
            self.plot(&mut raster, route);
        }
        let scale = self.layout.cell * (1 << shift) as f32;
        vec![Shape::Raster { origin: self.layout.corner(first), scale, cols: width, pixels: raster.pixels }]
    }

    fn fill(&self, raster: &mut Raster) {
        let grid = &self.maze.grid;
        let palette = self.palette;
        let region = self.frame.region;
        // A pixel that covers several tiles is coloured from its first tile.
        let shift = raster.shift.min(3);
        let block = [0x1, 0x0303, 0x0F0F_0F0F, u64::MAX][shift as usize];
        let reached = mix(palette.floor, palette.text, 36);
        let shaded = self.frame.shading.as_ref().and_then(|shading| match &shading.values {
            Values::PerCell(values) => Some((&**values, 1, Tints::new(shading, palette))),
            Values::PerHeading(_) if self.has_room_for_quarters() => None,
            Values::PerHeading(values) => Some((&**values, 4, Tints::new(shading, palette))),
        });
        for (y, line) in (0..).zip(raster.pixels.chunks_mut(raster.cols)) {
            let row = raster.first.row + (y << raster.shift);
            for (x, pixel) in (0..).zip(line) {
                let col = raster.first.col + (x << raster.shift);
                let mask = block << (row % 8 * 8 + col % 8);
                let open = grid.tile(row / 8, col / 8) & mask;
                let tint = match &shaded {
                    Some((values, slots, tints)) if open != 0 => {
                        let bit_index = open.trailing_zeros();
                        let first =
                            grid.index(Cell::new(row / 8 * 8 + bit_index / 8, col / 8 * 8 + bit_index % 8)) * slots;
                        let mut value = values[first];
                        for slot in 1..*slots {
                            value = value.min(values[first + slot]);
                        }
                        tints.of(value)
                    }
                    _ => None,
                };
                let floor = match (tint, region) {
                    (Some(tint), _) => tint,
                    (None, Some(region)) if region.tile(row / 8, col / 8) & mask != 0 => reached,
                    _ => palette.floor,
                };
                *pixel = mix(palette.wall, floor, open.count_ones() << (8 - 2 * shift));
            }
        }
    }

    /// Tints the queued cells, so that they stand out from the finished ones.
    fn tint_waiting(&self, raster: &mut Raster) {
        let (Some(container), Some(Shading { measure, values: Values::PerCell(_), .. })) =
            (&self.frame.container, &self.frame.shading)
        else {
            return;
        };
        let colour = mix(self.palette.floor, self.palette.of(measure.ink()), WAITING_TINT);
        for entry in &container.entries {
            raster.set(entry.at, colour, false);
        }
    }

    /// Whether a route has too many corners, in too small cells, to be drawn as a line.
    pub(crate) fn is_too_fine(&self, route: &DrawnRoute) -> bool {
        let cell = self.layout.apparent_cell();
        cell < 5.0 && route.moves.len() > if is_follower(route) && cell < 2.0 { 1000 } else { 12_000 }
    }

    fn plot(&self, raster: &mut Raster, route: &DrawnRoute) {
        // A wall follower that covers whole regions is drawn pale, so that the other routes stand out on it.
        let is_pale = is_follower(route) && route.moves.len() > self.maze.grid.area() / 16;
        let is_thick = !is_pale && self.layout.apparent_cell() * ((1 << raster.shift) as f32) < 2.5;
        let colour = if is_pale {
            mix(self.palette.floor, self.palette.of(route.pen.ink), 150)
        } else {
            self.style(route.pen).colour
        };
        let mut at = route.from;
        for &heading in route.moves.iter() {
            at = at.step(heading);
            raster.set(at, colour, is_thick);
        }
    }

    pub(crate) fn grid_lines(&self) -> Vec<Shape> {
        let layout = self.layout;
        let palette = self.palette;
        let (rows, cols) = layout.visible(size_of(&self.maze.grid));
        let width = layout.ratio.floor().max(1.0);
        let crossing =
            |row, col| layout.corner(Cell::new(row, col)).map(|edge| (edge - width % 2.0 / 2.0).max(width / 2.0));
        let mut paths = Vec::new();
        let stride = |count: usize| if layout.apparent_cell() < 9.0 { count.max(1) } else { 1 };
        for row in (rows.start..=rows.end).step_by(stride(rows.len())) {
            paths.push(vec![crossing(row, cols.start), crossing(row, cols.end)]);
        }
        for col in (cols.start..=cols.end).step_by(stride(cols.len())) {
            paths.push(vec![crossing(rows.start, col), crossing(rows.end, col)]);
        }
        vec![Shape::Lines {
            style: LineStyle { opacity: 0.2, ..LineStyle::solid(mix(palette.background, palette.text, 110), width) },
            paths,
        }]
    }
}
