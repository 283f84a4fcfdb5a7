//! Tries colours and layouts, and keeps the one that explains the picture best.

use crate::attempt::Attempt;
use crate::edges;
use crate::layout::{GridLayout, Style};
use crate::picture::Rgb8;
use crate::ruling::MIN_RULED_PITCH;
use crate::shades::{FLOOR, HALFWAY, Shades};
use crate::tones::Tones;

/// Edge levels for a ruling, which may be only slightly darker or lighter than the floor.
const RULING_LEVELS: [u8; 2] = [FLOOR + 9, FLOOR - 9];

pub fn best_of(rows: &[&[Rgb8]], candidates: &[Tones]) -> Option<(Tones, Attempt)> {
    let mut best: Option<(Tones, Attempt)> = None;
    for (rank, &tones) in candidates.iter().enumerate() {
        // The cells may be right, and only the colours wrong.
        let in_place = best
            .as_ref()
            .filter(|(_, best)| best.is_ruled)
            .and_then(|(_, best)| Attempt::new(&Shades::new(rows, tones), &best.layout, None));
        let found = in_place.map(|attempt| (tones, attempt)).or_else(|| with_tones_or_swapped(rows, tones, rank == 0));
        // Other colours may simply crop the unsure cells away, which is no improvement.
        let is_better = |next: &Attempt, earlier: &Attempt| {
            next.beats(earlier) && next.layout.area() > 0.95 * earlier.layout.area()
        };
        if found.as_ref().is_some_and(|(_, next)| best.as_ref().is_none_or(|(_, earlier)| is_better(next, earlier))) {
            best = found;
        }
        let is_uncertain = |(tones, best): &(Tones, Attempt)| {
            !tones.are_exact && (best.has_uncertain_tones() || best.unsure > 0 && tones.are_both_light())
        };
        if best.as_ref().is_some_and(|best| !is_uncertain(best)) {
            break;
        }
    }
    best
}

/// Treats the dark colour as wall, unless the picture is clearly drawn light on dark.
fn with_tones_or_swapped(rows: &[&[Rgb8]], tones: Tones, is_likeliest: bool) -> Option<(Tones, Attempt)> {
    let usual = with_tones(rows, tones);
    if tones.are_exact {
        return usual.map(|usual| (tones, usual));
    }
    let connected = usual.as_ref().map_or(0.0, |usual| usual.maze_features.connected);
    let is_uncertain = usual.as_ref().map_or(is_likeliest, |usual| {
        usual.maze_features.has_posts && connected < if usual.maze_features.is_closed { 0.9 } else { 1.0 }
            || usual.layout.has_thick_rails()
    });
    let is_plain = |swapped: &Attempt| match tones.are_both_dark() {
        true => swapped.maze_features.connected > connected - 0.05,
        false => {
            // A margin that becomes wall after the swap does not count as a drawn outer wall.
            let is_drawn = usual.as_ref().is_none_or(|usual| {
                !usual.maze_features.is_closed || swapped.table.cells.len() < usual.table.cells.len()
            });
            swapped.maze_features.has_posts
                && swapped.maze_features.is_closed
                && swapped.maze_features.connected > 0.95
                && is_drawn
        }
    };
    // Labels and margins would become wall too, so first try only the same cells and a ring round them.
    let in_place = || {
        let layout = usual.as_ref().map(|usual| &usual.layout).filter(|layout| layout.style == Style::Blocks)?;
        Attempt::new(&Shades::new(rows, tones.swapped()), &layout.widened(), None)
            .filter(|swapped| swapped.maze_features.is_closed)
    };
    let swapped = (is_uncertain || tones.are_both_dark())
        .then(|| in_place().filter(is_plain).or_else(|| with_tones(rows, tones.swapped())));
    let swapped = swapped.flatten().filter(|swapped| is_plain(swapped) && !swapped.layout.has_thick_rails());
    // Light lines on dark look like narrow corridors that lead nowhere.
    let is_usual_open = usual.as_ref().is_some_and(|usual| !usual.layout.has_thick_rails() || connected > 0.5);
    swapped.map(|swapped| (tones.swapped(), swapped)).or(usual.filter(|_| is_usual_open).map(|usual| (tones, usual)))
}

pub fn with_tones(rows: &[&[Rgb8]], tones: Tones) -> Option<Attempt> {
    let shades = Shades::new(rows, tones);
    let of_pixels = || Attempt::new(&shades, &GridLayout::of_pixels(&shades), None);
    let is_fine = edges::are_a_pixel_apart(&shades, HALFWAY);
    let mut best = is_fine.then(of_pixels).flatten();
    if best.as_ref().is_some_and(|best| best.unsure == 0) {
        return best;
    }
    let consider = |best: &mut Option<Attempt>, next: Option<Attempt>| {
        if next.as_ref().is_some_and(|next| best.as_ref().is_none_or(|best| next.beats(best))) {
            *best = next;
        }
    };
    let walls = edges::at_level(&shades, HALFWAY);
    for layout in GridLayout::candidates(&walls, shades.size) {
        consider(&mut best, Attempt::new(&shades, &layout, Some(&walls)));
    }
    if !is_fine && best.as_ref().is_none_or(|best| best.unsure > 0) {
        consider(&mut best, of_pixels());
    }
    // A few walls say little about the cell size, but even a faint ruling determines it.
    for level in RULING_LEVELS {
        if best.as_ref().is_some_and(|best| best.is_ruled && best.unsure == 0) {
            break;
        }
        let layouts = GridLayout::candidates(&edges::at_level(&shades, level), shades.size);
        for layout in layouts.iter().filter(|layout| layout.style == Style::Blocks && layout.pitch() >= MIN_RULED_PITCH)
        {
            consider(&mut best, Attempt::new(&shades, layout, Some(&walls)).filter(|attempt| attempt.is_ruled));
        }
    }
    best
}
