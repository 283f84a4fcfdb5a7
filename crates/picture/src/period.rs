//! The spacing at which the edges of one axis repeat.

use crate::edges::Edges;
use std::f32::consts::TAU;

/// Walls begin at `begins` and end at `ends`, repeating every `pitch` pixels.
#[derive(Clone, Copy)]
pub struct Period {
    pub pitch: f32,
    pub begins: f32,
    pub ends: f32,
}

/// A pitch, and how well the edges align with it, from 0 to 1.
#[derive(Clone, Copy)]
struct Peak {
    pitch: f32,
    strength: f32,
}

/// The peaks of the edges' Fourier transform, the longest pitch first.
pub struct Spectrum<'a> {
    edges: &'a Edges,
    peaks: Vec<Peak>,
    strongest: Peak,
}

impl<'a> Spectrum<'a> {
    pub fn new(edges: &'a Edges) -> Self {
        let coordinates = || edges.iter().flatten().map(|edge| edge.at);
        let span = (coordinates().fold(0.0, f32::max) - coordinates().fold(f32::MAX, f32::min)).max(4.0);
        let step = 1.0 / (8.0 * span);
        let total: f32 = edges.iter().flatten().map(|edge| edge.weight).sum();
        let mut strengths = vec![0.0; (0.5 / step) as usize + 4];
        for edges in edges {
            let rotations: Vec<_> = edges.iter().map(|edge| (TAU * step * edge.at).sin_cos()).collect();
            let mut phasors: Vec<_> = edges.iter().map(|edge| (0.0, edge.weight / total)).collect();
            for strength in &mut strengths {
                let mut sum = (0.0, 0.0);
                for ((y, x), (sin, cos)) in phasors.iter_mut().zip(&rotations) {
                    sum = (sum.0 + *y, sum.1 + *x);
                    (*y, *x) = (*y * cos + *x * sin, *x * cos - *y * sin);
                }
                *strength += f32::hypot(sum.0, sum.1);
            }
        }
        let peak = |(index, window): (usize, &[f32])| {
            let offset = (window[2] - window[0]) / (4.0 * window[1] - 2.0 * (window[0] + window[2]));
            let pitch = 1.0 / ((index as f32 + 1.0 + offset) * step);
            (window[1] > window[0] && window[1] >= window[2] && window[1] > 0.2)
                .then_some(Peak { pitch, strength: window[1] })
        };
        let peaks: Vec<_> = strengths.windows(3).enumerate().skip(6).filter_map(peak).collect();
        let strongest = peaks.iter().copied().max_by(|one, other| one.strength.total_cmp(&other.strength));
        Self { edges, peaks, strongest: strongest.unwrap_or(Peak { pitch: 0.0, strength: 0.0 }) }
    }

    fn strong(&self, fraction: f32) -> impl Iterator<Item = f32> {
        self.peaks.iter().filter(move |peak| peak.strength >= fraction * self.strongest.strength).map(|peak| peak.pitch)
    }

    /// The pitches that are worth trying. Multiples of the strongest are included, because a double ruling, or anything
    /// drawn at the cell centres, strengthens a fraction of the true pitch.
    pub fn pitches(&self) -> Vec<f32> {
        let is_multiple = |&pitch: &f32| [2.0, 3.0].iter().any(|times| is_near(pitch, times * self.strongest.pitch));
        let likely = self.strong(0.95).take(4).chain(self.strong(0.7).take(3));
        likely
            .chain(self.strong(0.4).filter(is_multiple).take(2))
            .chain(self.strong(0.5).next())
            .chain(self.of_thinnest_wall())
            .collect()
    }

    /// A few walls align with many pitches, but the thinnest wall is probably one cell wide.
    fn of_thinnest_wall(&self) -> Option<f32> {
        let [begins, ends] = self.edges;
        let widths = begins.iter().flat_map(|begin| ends.iter().map(|end| end.at - begin.at));
        let thinnest = widths.filter(|&width| width >= 4.0).min_by(f32::total_cmp)?;
        self.strong(0.9).find(|pitch| (pitch - thinnest).abs() < 1.0)
    }

    /// The best-fitting period near this pitch.
    pub fn period(&self, pitch: f32) -> Period {
        let near = self.strong(0.6).filter(|&candidate| is_near(candidate, pitch));
        let pitch = near.min_by(|one, other| (one - pitch).abs().total_cmp(&(other - pitch).abs())).unwrap_or(pitch);
        let [begins, ends] = self.edges.each_ref().map(|edges| {
            let phasors = edges.iter().map(|edge| ((TAU * (edge.at / pitch).fract()).sin_cos(), edge.weight));
            let (y, x) = phasors.fold((0.0, 0.0), |(y, x), ((sin, cos), weight)| (y + sin * weight, x + cos * weight));
            f32::atan2(y, x) / TAU * pitch
        });
        Period { pitch, begins, ends }.refined(self.edges, 0.2).refined(self.edges, 0.08)
    }
}

pub fn is_near(pitch: f32, other: f32) -> bool {
    (pitch / other - 1.0).abs() < 0.015
}

impl Period {
    /// A wall's width, between 0 and the pitch.
    pub fn wall_width(self) -> f32 {
        (self.ends - self.begins).rem_euclid(self.pitch)
    }

    /// A least-squares fit to the edges that lie within `tolerance` pitches of their expected position.
    fn refined(self, edges: &Edges, tolerance: f32) -> Self {
        let mut variance = 0.0;
        let mut covariance = 0.0;
        let means = [(&edges[0], self.begins), (&edges[1], self.ends)].map(|(edges, origin)| {
            let residuals = edges.iter().map(|edge| {
                let index = ((edge.at - origin) / self.pitch).round();
                (index, edge.at - origin - index * self.pitch, edge.weight)
            });
            let near = residuals.filter(|(_, residual, _)| residual.abs() <= (tolerance * self.pitch).max(0.9));
            let total = near.clone().map(|(.., weight)| weight).sum::<f32>().max(1.0);
            let mean_index = near.clone().map(|(index, _, weight)| index * weight).sum::<f32>() / total;
            let mean_residual = near.clone().map(|(_, residual, weight)| residual * weight).sum::<f32>() / total;
            for (index, residual, weight) in near {
                variance += weight * (index - mean_index).powi(2);
                covariance += weight * (index - mean_index) * (residual - mean_residual);
            }
            (origin + mean_residual, mean_index)
        });
        let change =
            if variance > 0.5 { (covariance / variance).clamp(-0.1 * self.pitch, 0.1 * self.pitch) } else { 0.0 };
        let [begins, ends] = means.map(|(origin, index)| origin - change * index);
        Self { pitch: self.pitch + change, begins, ends }
    }
}
