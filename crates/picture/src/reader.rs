//! From a picture, and what the user says of it, to a grid with its marks.

use crate::attempt::Attempt;
use crate::layout::{GridLayout, Style};
use crate::picture::{Crop, Picture};
use crate::sample::{close_undrawn_sides, complete_lines, sample};
use crate::search::{best_of, with_tones};
use crate::shades::Shades;
use crate::table::{CellTable, GridPlace};
use crate::tones::Tones;
use crate::{Found, PictureFault, figure, marks, own, panels, proof, rings};
use mazewalk_core::MAX_SIDE;
use serde::Deserialize;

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

/// A grid, and the pixels and colours in which it was seen.
struct GridReading {
    crop: Crop,
    tones: Tones,
    layout: GridLayout,
    table: CellTable,
    /// The start and the end, if they are known already.
    marks: Option<[GridPlace; 2]>,
}

pub fn find(picture: &Picture, hints: &Hints) -> Result<Found, PictureFault> {
    let crop = hints.crop.unwrap_or(Crop::ALL);
    if picture.rows(crop).is_empty() {
        return Err(PictureFault::NoMaze);
    }
    let mut seen = unaided(picture, crop);
    if hints.is_swapped || hints.size.is_some() {
        seen = aided(picture, seen, crop, hints);
    }
    let GridReading { crop, tones, layout, mut table, marks } = seen.ok_or(PictureFault::NoMaze)?;
    let [cols, rows] = layout.counts().map(|count| count as u32);
    if rows.max(cols) > MAX_SIDE {
        return Err(PictureFault::TooManyCells { rows, cols });
    }
    if !tones.are_exact && !layout.has_thin_rails() {
        proof::doubt_odd_walls(&picture.rows(crop), &layout, &mut table);
    }
    let shades = Shades::new(&picture.rows(crop), tones);
    let has_room = layout.style == Style::Blocks && layout.pitch() > 1.5;
    let lettered = marks.or_else(|| has_room.then(|| rings::lettered(&shades, &layout, &mut table))?);
    let marks = lettered.map_or_else(|| marks::coloured(&shades, &layout, &table), |places| places.map(Some));
    let mut bounds = layout.bounds;
    for (bounds, offset) in bounds.iter_mut().zip([crop.left, crop.top]) {
        bounds.iter_mut().for_each(|bound| *bound += offset as f32);
    }
    Ok(Found::new(bounds, table, marks))
}

fn unaided(picture: &Picture, crop: Crop) -> Option<GridReading> {
    let rows = picture.rows(crop);
    let own = own::tones(&rows);
    if let Some(tones) = own
        && let Some((layout, table, marks)) = own::filling(&rows, tones)
    {
        return Some(GridReading { crop, tones, layout, table, marks: Some(marks) });
    }
    let seen = |crop, (tones, Attempt { layout, table, .. })| GridReading { crop, tones, layout, table, marks: None };
    let candidates: Vec<_> = own.into_iter().chain(Tones::candidates(&rows)).collect();
    let best = best_of(&rows, &candidates);
    let is_settled = |(tones, best): &(Tones, Attempt)| {
        tones.are_exact || best.unsure == 0 && (best.has_plain_extent() || best.layout.style == Style::Pixels)
    };
    if best.as_ref().is_some_and(is_settled) {
        return best.map(|best| seen(crop, best));
    }
    // What surrounds a maze on a page may have misled the search, so it is tried again on parts of the picture.
    let whole = best.as_ref().map(|(_, best)| best);
    let search = |part: Crop| {
        let rows = Some(picture.rows(crop.part(part))).filter(|rows| !rows.is_empty())?;
        Some((crop.part(part), best_of(&rows, &Tones::candidates(&rows))?))
    };
    let in_panel =
        panels::outlined(&rows).into_iter().filter_map(search).find(|(_, (_, found))| found.stands_for(whole));
    let in_figure = || {
        if whole.is_some_and(|whole| whole.unsure == 0 || whole.has_plain_extent()) {
            return None;
        }
        let figure = figure::largest(&Shades::new(&rows, *candidates.first()?));
        let found = search(figure.filter(|figure| figure.area() as usize <= rows.len() * rows[0].len() / 4 * 3)?);
        found.filter(|(_, (_, found))| found.likeness.is_closed && found.likeness.has_posts)
    };
    in_panel.or_else(in_figure).map(|(part, found)| seen(part, found)).or(best.map(|best| seen(crop, best)))
}

/// Changes what was seen, if anything was, as the user says.
fn aided(picture: &Picture, seen: Option<GridReading>, crop: Crop, hints: &Hints) -> Option<GridReading> {
    let crop = seen.as_ref().map_or(crop, |seen| seen.crop);
    let rows = picture.rows(crop);
    let (mut tones, mut layout) = match seen {
        Some(GridReading { tones, layout, .. }) => (tones, Some(layout)),
        None => (*Tones::candidates(&rows).first()?, None),
    };
    if hints.is_swapped {
        tones = tones.swapped();
        layout = with_tones(&rows, tones).map(|attempt| attempt.layout).or(layout);
    }
    let shades = Shades::new(&rows, tones);
    if let Some(size) = hints.size.map(|size| size.map(|count| count.clamp(1, MAX_SIDE) as usize)) {
        let whole = GridLayout { style: Style::Blocks, bounds: shades.size.map(|length| vec![0.0, length as f32]) };
        layout = Some(layout.unwrap_or(whole).divided(size));
    }
    let layout = layout?;
    let mut table = sample(&shades, &layout);
    if layout.has_thin_rails() {
        complete_lines(&mut table);
        close_undrawn_sides(&mut table);
    }
    Some(GridReading { crop, tones, layout, table, marks: None })
}
