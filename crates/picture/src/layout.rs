//! Ways to divide a picture into cells.

use crate::edges::Edges;
use crate::period::{Period, Spectrum, is_near};
use crate::shades::{HALFWAY, Shades};
use crate::table::{Area, CellCoords};

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// A cell is a pixel, or two where the picture was stretched.
    Pixels,
    Blocks,
    /// Wall lines ("rails") alternate with rooms, with a rail first and last. The value is a rail's
    /// fraction of the width of a rail and a room together.
    Lines(f32),
}

#[derive(Clone)]
pub struct GridLayout {
    pub style: Style,
    /// Where each cell begins, and the last one ends.
    pub bounds: [Vec<f32>; 2],
}

impl GridLayout {
    /// The layouts that these edges suggest: square cells from the largest down, and then oblong ones.
    pub fn candidates(edges: &[Edges; 2], size: [usize; 2]) -> Vec<Self> {
        let spectra = edges.each_ref().map(Spectrum::new);
        let [across, down] = spectra.each_ref().map(Spectrum::pitches);
        let mut square = [&across[..], &down].concat();
        square.sort_by(|one, other| other.total_cmp(one));
        square.dedup_by(|one, other| is_near(*one, *other));
        let oblong = across.iter().take(2).flat_map(|&wide| down.iter().take(2).map(move |&high| [wide, high]));
        let oblong = oblong.filter(|&[wide, high]| !is_near(wide, high) && wide.max(high) < 4.0 * wide.min(high));
        let pitches = square.into_iter().map(|pitch| [pitch; 2]).chain(oblong);
        pitches.flat_map(|pitches| Self::of([0, 1].map(|axis| spectra[axis].period(pitches[axis])), size)).collect()
    }

    fn of(periods: [Period; 2], size: [usize; 2]) -> Vec<Self> {
        let fractions = periods.map(|period| period.wall_width() / period.pitch);
        let is_even = fractions.iter().all(|fraction| (fraction - 0.5).abs() < 0.06);
        let blocks = |parts: f32| {
            let bounds = [0, 1].map(|axis| {
                let period = periods[axis];
                let fraction = fractions[axis];
                // A ruled line or a gap straddles the cell boundary.
                let origin = period.begins + period.pitch * (fraction - (fraction * parts).round() / parts) / 2.0;
                even_bounds(origin, period.pitch / parts, size[axis] as f32)
            });
            Self { style: Style::Blocks, bounds }
        };
        let mut layouts = Vec::new();
        if is_even {
            layouts.push(blocks(2.0));
        } else if (fractions[0] - fractions[1]).abs() < 0.25
            && (0.55..1.8).contains(&(periods[0].pitch / periods[1].pitch))
        {
            let bounds = [0, 1].map(|axis| alternating_bounds(periods[axis], size[axis] as f32));
            layouts.push(Self { style: Style::Lines(fractions[0].midpoint(fractions[1])), bounds });
        }
        if fractions.iter().all(|fraction| (fraction - 0.5).abs() > 0.15) {
            layouts.push(blocks(1.0));
        }
        layouts.retain(|layout| layout.bounds.iter().all(|bounds| bounds.len() > 2));
        layouts
    }

    /// One pixel per cell. If rows and columns were doubled at even intervals to enlarge the picture, each pair is one
    /// cell.
    pub fn of_pixels(shades: &Shades) -> Self {
        let differ = |one: &u8, other: &u8| (*one > HALFWAY) != (*other > HALFWAY);
        let is_bound = |axis: usize, at: usize| match axis {
            0 => shades.rows().any(|row| differ(&row[at - 1], &row[at])),
            _ => (0..shades.size[0]).any(|x| differ(&shades.at(x, at - 1), &shades.at(x, at))),
        };
        let distinct = [0, 1].map(|axis| {
            let length = shades.size[axis];
            (0..=length).filter(|&at| at == 0 || at == length || is_bound(axis, at)).collect::<Vec<_>>()
        });
        let is_stretched = distinct.iter().all(|bounds| {
            let inner = bounds.get(1..bounds.len() - 1).filter(|inner| inner.len() > 12);
            inner.is_some_and(|inner| {
                let pitch = (inner[inner.len() - 1] - inner[0]) as f32 / (inner.len() - 1) as f32;
                let is_aligned =
                    |(index, at): (usize, &usize)| ((at - inner[0]) as f32 - index as f32 * pitch).abs() < 1.2;
                (1.1..2.0).contains(&pitch) && inner.iter().enumerate().all(is_aligned)
            })
        });
        let bounds = [0, 1].map(|axis| match is_stretched {
            true => distinct[axis].iter().map(|&at| at as f32).collect(),
            false => (0..=shades.size[axis]).map(|at| at as f32).collect(),
        });
        Self { style: Style::Pixels, bounds }
    }

    /// The same rectangle, divided into `counts` cells.
    pub fn divided(&self, counts: [usize; 2]) -> Self {
        let style = match self.style {
            Style::Lines(_) if counts.iter().all(|count| count % 2 == 1) => self.style,
            _ => Style::Blocks,
        };
        let rail = if let Style::Lines(fraction) = style { fraction } else { 0.5 };
        let position = |index: usize| (index / 2) as f32 + (index % 2) as f32 * rail;
        let bounds = [0, 1].map(|axis| {
            let first = self.bounds[axis][0];
            let last = self.bounds[axis][self.bounds[axis].len() - 1];
            (0..=counts[axis]).map(|index| first + (last - first) * position(index) / position(counts[axis])).collect()
        });
        Self { style, bounds }
    }

    /// The same layout with one more cell on every side.
    pub fn widened(&self) -> Self {
        let widen = |bounds: &Vec<f32>| {
            let first = bounds[0];
            let last = bounds[bounds.len() - 1];
            [&[2.0 * first - bounds[1]], &bounds[..], &[2.0 * last - bounds[bounds.len() - 2]]].concat()
        };
        Self { style: self.style, bounds: self.bounds.each_ref().map(widen) }
    }

    pub fn counts(&self) -> [usize; 2] {
        self.bounds.each_ref().map(|bounds| bounds.len() - 1)
    }

    pub fn within(&self, area: &Area) -> Self {
        Self {
            style: self.style,
            bounds: [0, 1].map(|axis| self.bounds[axis][area[axis].start..=area[axis].end].to_vec()),
        }
    }

    /// The pixel coordinate at `fraction` of the way through a cell, on one axis.
    pub fn coordinate(&self, axis: usize, cell: usize, fraction: f32) -> f32 {
        self.bounds[axis][cell] * (1.0 - fraction) + self.bounds[axis][cell + 1] * fraction
    }

    /// The point at these fractions of the way across and down a cell.
    pub fn point(&self, cell: CellCoords, fractions: [f32; 2]) -> [f32; 2] {
        [0, 1].map(|axis| self.coordinate(axis, cell[axis], fractions[axis]))
    }

    /// The mean side of a cell.
    pub fn pitch(&self) -> f32 {
        (self.bounds[0][self.counts()[0]] - self.bounds[0][0]) / self.counts()[0] as f32
    }

    /// The area in pixels.
    pub fn area(&self) -> f32 {
        self.bounds.iter().map(|bounds| bounds[bounds.len() - 1] - bounds[0]).product()
    }

    pub fn is_oblong(&self) -> bool {
        let [wide, high] = self.bounds.each_ref().map(|bounds| bounds[bounds.len().min(3) - 1] - bounds[0]);
        wide.max(high) > 1.1 * wide.min(high)
    }

    /// Whether the outermost rooms lie outside the picture, as when a frame at its edge is mistaken for rails.
    pub fn has_rooms_outside(&self, size: [usize; 2]) -> bool {
        let is_outside = |axis: usize| {
            self.coordinate(axis, 1, 0.5) < 0.0
                || self.coordinate(axis, self.counts()[axis] - 2, 0.5) > size[axis] as f32
        };
        self.has_thin_rails() && (is_outside(0) || is_outside(1))
    }

    pub fn has_thin_rails(&self) -> bool {
        matches!(self.style, Style::Lines(fraction) if fraction < 0.4)
    }

    pub fn has_thick_rails(&self) -> bool {
        matches!(self.style, Style::Lines(fraction) if fraction > 0.6)
    }

    /// The fraction of the edges that lie on no cell boundary, on the worse axis. Random edges give about 1.
    pub fn fit_error(&self, edges: &[Edges; 2]) -> f32 {
        self.fit_error_within((0.13 * self.pitch()).max(0.8), edges)
    }

    /// Whether the edges match the cell boundaries too closely for chance.
    pub fn fits_exactly(&self, edges: &[Edges; 2]) -> bool {
        self.pitch() >= 5.0 && !self.is_oblong() && self.fit_error_within((0.04 * self.pitch()).max(1.2), edges) < 0.05
    }

    fn fit_error_within(&self, tolerance: f32, edges: &[Edges; 2]) -> f32 {
        let by_chance = (1.0 - 2.0 * tolerance / self.pitch()).max(0.3);
        let of_axis = |(bounds, edges): (&Vec<f32>, &Edges)| {
            let mut all = 0.0;
            let mut off = 0.0;
            for edge in edges.iter().flatten() {
                let next = bounds.partition_point(|&bound| bound < edge.at);
                if next > 0 && next < bounds.len() {
                    all += edge.weight;
                    off += if (bounds[next] - edge.at).min(edge.at - bounds[next - 1]) > tolerance {
                        edge.weight
                    } else {
                        0.0
                    };
                }
            }
            off / f32::max(all, 1.0) / by_chance
        };
        self.bounds.iter().zip(edges).map(of_axis).fold(0.0, f32::max)
    }
}

/// A cell cut by the picture's edge counts if a third of it is visible.
fn even_bounds(origin: f32, pitch: f32, length: f32) -> Vec<f32> {
    let first = (origin + pitch * 0.67).rem_euclid(pitch) - pitch * 0.67;
    (0..).map(|index| first + index as f32 * pitch).take_while(|&bound| bound < length + pitch * 0.67).collect()
}

/// The first and the last rail may lie outside the picture.
fn alternating_bounds(period: Period, length: f32) -> Vec<f32> {
    let first = period.begins.rem_euclid(period.pitch) - period.pitch;
    let rails = (0..).map(|index| first + index as f32 * period.pitch).take_while(|&at| at < length + period.pitch);
    rails.flat_map(|at| [at, at + period.wall_width()]).collect()
}
