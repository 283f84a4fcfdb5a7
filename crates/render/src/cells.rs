//! Walls, floor and tints as one raster, no larger than the viewport.

use crate::Scene;
use crate::shape::{Colour, Pen, Shape, mix};
use mazewalk::internal::{Cell, Rule, Trace, UNREACHED};

/// The visible cells, `1 << shift` of them to a pixel's side.
struct Raster {
    first: Cell,
    shift: u32,
    cols: usize,
    pixels: Vec<Colour>,
}

fn is_follower(trace: &Trace) -> bool {
    matches!(trace.rule, Rule::Left | Rule::Right)
}

impl Scene<'_> {
    pub(crate) fn cells(&self) -> Vec<Shape> {
        let (rows, cols) = self.layout.visible(&self.maze.grid);
        let shift = ((0.9 / self.layout.apparent_cell()).ceil() as u32).min(4096).next_power_of_two().ilog2();
        let first = Cell::new(rows.start >> shift << shift, cols.start >> shift << shift);
        let width = (cols.end.saturating_sub(first.col).div_ceil(1 << shift) as usize).max(1);
        let height = (rows.end.saturating_sub(first.row).div_ceil(1 << shift) as usize).max(1);
        let mut raster = Raster { first, shift, cols: width, pixels: vec![0; width * height] };
        self.fill(&mut raster);
        for trace in self.frame.traces.iter().rev().filter(|trace| self.is_too_fine(trace)) {
            self.plot(&mut raster, trace);
        }
        let scale = self.layout.cell * (1 << shift) as f32;
        vec![Shape::Raster { origin: self.layout.corner(first), scale, cols: width, pixels: raster.pixels }]
    }

    fn fill(&self, raster: &mut Raster) {
        let (grid, palette, frame) = (&self.maze.grid, self.palette, self.frame);
        // A pixel of more than a tile takes the look of its first tile.
        let shift = raster.shift.min(3);
        let block = [0x1, 0x0303, 0x0F0F_0F0F, u64::MAX][shift as usize];
        let reached = mix(palette.floor, palette.text, 36);
        let ink = frame.shading.as_ref().map_or(0, |shading| palette.of(shading.rule));
        let fade = frame.shading.as_ref().map_or(0, |shading| (50 << 22) / shading.tinted.max(2));
        for (y, line) in (0..).zip(raster.pixels.chunks_mut(raster.cols)) {
            let row = raster.first.row + (y << raster.shift);
            for (x, pixel) in (0..).zip(line) {
                let col = raster.first.col + (x << raster.shift);
                let mask = block << (row % 8 * 8 + col % 8);
                let open = grid.tile(row / 8, col / 8) & mask;
                let mut floor = palette.floor;
                if let Some(shading) = &frame.shading
                    && open != 0
                {
                    let place = open.trailing_zeros();
                    let value = shading.values[grid.index(Cell::new(row / 8 * 8 + place / 8, col / 8 * 8 + place % 8))];
                    if value <= shading.tinted {
                        floor = mix(floor, ink, 84 - ((value * fade) >> 22));
                    } else if value != UNREACHED && frame.region.is_some() {
                        floor = reached;
                    }
                } else if frame.region.is_some_and(|region| region.tile(row / 8, col / 8) & mask != 0) {
                    floor = reached;
                }
                *pixel = mix(palette.wall, floor, open.count_ones() << (8 - 2 * shift));
            }
        }
    }

    /// Whether a route has too many corners, in too small cells, to be drawn as a line.
    pub(crate) fn is_too_fine(&self, trace: &Trace) -> bool {
        let cell = self.layout.apparent_cell();
        cell < 5.0 && trace.moves.len() > if is_follower(trace) && cell < 2.0 { 1000 } else { 12_000 }
    }

    fn plot(&self, raster: &mut Raster, trace: &Trace) {
        // A follower that covers whole regions becomes a wash, so that the other routes stand out on it.
        let is_wash = is_follower(trace) && trace.moves.len() > self.maze.grid.area() / 16;
        let is_thick = !is_wash && self.layout.apparent_cell() * ((1 << raster.shift) as f32) < 2.5;
        let colour =
            if is_wash { mix(self.palette.floor, self.palette.of(trace.rule), 150) } else { self.pen(trace).colour };
        let mut at = trace.from;
        for &heading in trace.moves.iter() {
            at = at.step(heading);
            let y = (at.row.wrapping_sub(raster.first.row) >> raster.shift) as usize;
            let x = (at.col.wrapping_sub(raster.first.col) >> raster.shift) as usize;
            if x < raster.cols && y < 4096 {
                let index = y * raster.cols + x;
                let wider = usize::from(x + 1 < raster.cols);
                let brush = [0, wider, raster.cols, raster.cols + wider];
                for offset in &brush[..if is_thick { 4 } else { 1 }] {
                    if let Some(pixel) = raster.pixels.get_mut(index + offset) {
                        *pixel = colour;
                    }
                }
            }
        }
    }

    pub(crate) fn grid_lines(&self) -> Vec<Shape> {
        let (layout, palette) = (self.layout, self.palette);
        let (rows, cols) = layout.visible(&self.maze.grid);
        let width = layout.ratio.floor().max(1.0);
        let crossing = |row, col| layout.corner(Cell::new(row, col)).map(|edge| edge - width % 2.0 / 2.0);
        let mut paths = Vec::new();
        let stride = |count: usize| if layout.apparent_cell() < 9.0 { count.max(1) } else { 1 };
        for row in (rows.start..=rows.end).step_by(stride(rows.len())) {
            paths.push(vec![crossing(row, cols.start), crossing(row, cols.end)]);
        }
        for col in (cols.start..=cols.end).step_by(stride(cols.len())) {
            paths.push(vec![crossing(rows.start, col), crossing(rows.end, col)]);
        }
        vec![Shape::Lines {
            pen: Pen { opacity: 0.2, ..Pen::solid(mix(palette.background, palette.text, 110), width) },
            paths,
        }]
    }
}
