//! Tries colours and layouts, and keeps the one that explains the picture best.

use crate::attempt::Attempt;
use crate::layout::{Layout, Style};
use crate::picture::{Colour, Crop, Picture};
use crate::sample::{complete_lines, sample};
use crate::shades::{FLOOR, HALFWAY, Shades};
use crate::table::Table;
use crate::tones::Tones;
use crate::{Found, PictureFault, edges, marks, rings};
use mazewalk_core::MAX_SIDE;
use serde::Deserialize;

/// A ruling may be this little darker or lighter than the floor.
const RULING_LEVELS: [u8; 2] = [FLOOR + 9, FLOOR - 9];

/// What the user has said of a picture.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Hints {
    pub crop: Option<Crop>,
    /// Columns and rows. The picture is then taken for a maze, whatever it looks like.
    pub size: Option<[u32; 2]>,
    /// Wall and floor are the other way round from what was found.
    pub is_swapped: bool,
}

pub fn find(picture: &Picture, hints: &Hints) -> Result<Found, PictureFault> {
    let rows = picture.rows(hints.crop).ok_or(PictureFault::NoMaze)?;
    let candidates = Tones::candidates(&rows);
    let mut best = best_of(&rows, &candidates);
    let mut tones =
        best.as_ref().map(|(tones, _)| *tones).or(candidates.first().copied()).ok_or(PictureFault::NoMaze)?;
    let mut layout = best.as_ref().map(|(_, attempt)| attempt.layout.clone());
    if hints.is_swapped {
        tones = tones.swapped();
        best = with_tones(&rows, tones).map(|attempt| (tones, attempt));
        layout = best.as_ref().map(|(_, attempt)| attempt.layout.clone()).or(layout);
    }
    let shades = Shades::new(&rows, tones);
    if let Some(size) = hints.size.map(|size| size.map(|count| count.clamp(1, MAX_SIDE) as usize)) {
        let whole = Layout { style: Style::Blocks, bounds: shades.size.map(|length| vec![0.0, length as f32]) };
        if layout.as_ref().is_none_or(|layout| layout.counts() != size) {
            (layout, best) = (Some(layout.unwrap_or(whole).divided(size)), None);
        }
    }
    let layout = layout.ok_or(PictureFault::NoMaze)?;
    let [cols, rows] = layout.counts().map(|count| count as u32);
    if rows.max(cols) > MAX_SIDE {
        return Err(PictureFault::TooManyCells { rows, cols });
    }
    let table = best.map_or_else(|| as_told(&shades, &layout), |(_, attempt)| attempt.table);
    Ok(with_marks(&shades, layout, table, hints.crop))
}

fn as_told(shades: &Shades, layout: &Layout) -> Table {
    let mut table = sample(shades, layout);
    if layout.has_thin_rails() {
        complete_lines(&mut table);
    }
    table
}

fn with_marks(shades: &Shades, layout: Layout, mut table: Table, crop: Option<Crop>) -> Found {
    let has_room = layout.style == Style::Blocks && layout.pitch() > 1.5;
    let lettered = has_room.then(|| rings::lettered(shades, &layout, &mut table)).flatten();
    let marks = lettered.map_or_else(|| marks::coloured(shades, &layout, &table), |places| places.map(Some));
    let mut bounds = layout.bounds;
    for (bounds, offset) in bounds.iter_mut().zip(crop.map_or([0, 0], |crop| [crop.left, crop.top])) {
        bounds.iter_mut().for_each(|bound| *bound += offset as f32);
    }
    Found::new(bounds, table, marks)
}

fn best_of(rows: &[&[Colour]], candidates: &[Tones]) -> Option<(Tones, Attempt)> {
    let mut best: Option<(Tones, Attempt)> = None;
    for (rank, &tones) in candidates.iter().enumerate() {
        let found = either_way_round(rows, tones, rank == 0);
        // Other colours may leave the doubtful cells out, which does not explain them.
        let is_better = |next: &Attempt, earlier: &Attempt| {
            next.beats(earlier) && earlier.doubt() > 0.02 && next.table.cells.len() >= earlier.table.cells.len()
        };
        if found.as_ref().is_some_and(|(_, next)| best.as_ref().is_none_or(|(_, earlier)| is_better(next, earlier))) {
            best = found;
        }
        if best.as_ref().is_some_and(|(_, best)| best.doubt() <= 0.02) {
            break;
        }
    }
    best
}

/// Dark is wall, unless the picture is plainly drawn light on dark.
fn either_way_round(rows: &[&[Colour]], tones: Tones, is_likeliest: bool) -> Option<(Tones, Attempt)> {
    let usual = with_tones(rows, tones);
    let joined = usual.as_ref().map_or(0.0, |usual| usual.likeness.joined);
    let is_doubted = usual.as_ref().map_or(is_likeliest, |usual| {
        usual.likeness.has_posts && joined < 0.9 || matches!(usual.layout.style, Style::Lines(share) if share > 0.65)
    });
    let is_plain = |swapped: &Attempt| match tones.are_both_dark() {
        true => swapped.likeness.joined > joined - 0.05,
        false => swapped.likeness.has_posts && swapped.likeness.joined > 0.95,
    };
    let swapped = (is_doubted || tones.are_both_dark()).then(|| with_tones(rows, tones.swapped())).flatten();
    swapped.filter(is_plain).map(|swapped| (tones.swapped(), swapped)).or(usual.map(|usual| (tones, usual)))
}

fn with_tones(rows: &[&[Colour]], tones: Tones) -> Option<Attempt> {
    let shades = Shades::new(rows, tones);
    let of_pixels = || Attempt::new(&shades, &Layout::of_pixels(&shades), None);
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
    for layout in Layout::candidates(&walls, shades.size) {
        consider(&mut best, Attempt::new(&shades, &layout, Some(&walls)));
    }
    if !is_fine && best.as_ref().is_none_or(|best| best.unsure > 0) {
        consider(&mut best, of_pixels());
    }
    // A few walls say little of the cells' size, and a faint ruling says all.
    for level in RULING_LEVELS {
        if best.as_ref().is_some_and(|best| best.is_ruled && best.unsure == 0) {
            break;
        }
        let layouts = Layout::candidates(&edges::at_level(&shades, level), shades.size);
        for layout in layouts.iter().filter(|layout| layout.style == Style::Blocks && layout.pitch() >= 5.0) {
            consider(&mut best, Attempt::new(&shades, layout, Some(&walls)).filter(|attempt| attempt.is_ruled));
        }
    }
    best
}
