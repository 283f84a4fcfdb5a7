//! Converts a picture and the user's hints to a grid with its marks.

use crate::attempt::Attempt;
use crate::layout::{GridLayout, Style};
use crate::picture::{Crop, Picture};
use crate::sample::{close_undrawn_sides, complete_lines, sample};
use crate::search::{best_of, with_tones};
use crate::shades::Shades;
use crate::table::{CellCoords, CellTable};
use crate::tones::Tones;
use crate::{Found, PictureFault, exported, figure, marks, panels, rings, verify};
use mazewalk_core::MAX_SIDE;
use serde::Deserialize;

/// The user's hints about a picture.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Hints {
    pub crop: Option<Crop>,
    /// The number of columns and rows. With a size, the picture is accepted as a maze whatever it looks like.
    pub size: Option<[u32; 2]>,
    /// Swaps the detected wall and floor colours.
    pub is_swapped: bool,
}

/// A grid, with the crop and the colours in which it was detected.
struct GridReading {
    crop: Crop,
    tones: Tones,
    layout: GridLayout,
    table: CellTable,
    /// The start and the end, if they are known already.
    marks: Option<[CellCoords; 2]>,
}

pub fn find(picture: &Picture, hints: &Hints) -> Result<Found, PictureFault> {
    let crop = hints.crop.unwrap_or(Crop::ALL);
    if picture.rows(crop).is_empty() {
        return Err(PictureFault::NoMaze);
    }
    let mut reading = detect(picture, crop);
    if hints.is_swapped || hints.size.is_some() {
        reading = apply_hints(picture, reading, crop, hints);
    }
    let GridReading { crop, tones, layout, mut table, marks } = reading.ok_or(PictureFault::NoMaze)?;
    let [cols, rows] = layout.counts().map(|count| count as u32);
    if rows.max(cols) > MAX_SIDE {
        return Err(PictureFault::TooManyCells { rows, cols });
    }
    if !tones.are_exact && !layout.has_thin_rails() {
        verify::flag_odd_walls(&picture.rows(crop), &layout, &mut table);
    }
    let shades = Shades::new(&picture.rows(crop), tones);
    let has_room = layout.style == Style::Blocks && layout.pitch() > 1.5;
    let lettered = marks.or_else(|| has_room.then(|| rings::lettered(&shades, &layout, &mut table))?);
    let marks = lettered.map_or_else(|| marks::coloured(&shades, &layout, &table), |both| both.map(Some));
    let mut bounds = layout.bounds;
    for (bounds, offset) in bounds.iter_mut().zip([crop.left, crop.top]) {
        bounds.iter_mut().for_each(|bound| *bound += offset as f32);
    }
    Ok(Found::new(bounds, table, marks))
}

fn detect(picture: &Picture, crop: Crop) -> Option<GridReading> {
    let rows = picture.rows(crop);
    let theme_tones = exported::tones(&rows);
    if let Some(tones) = theme_tones
        && let Some((layout, table, marks)) = exported::filling(&rows, tones)
    {
        return Some(GridReading { crop, tones, layout, table, marks: Some(marks) });
    }
    let reading =
        |crop, (tones, Attempt { layout, table, .. })| GridReading { crop, tones, layout, table, marks: None };
    let candidates: Vec<_> = theme_tones.into_iter().chain(Tones::candidates(&rows)).collect();
    let best = best_of(&rows, &candidates);
    let is_settled = |(tones, best): &(Tones, Attempt)| {
        tones.are_exact || best.unsure == 0 && (best.has_visible_boundary() || best.layout.style == Style::Pixels)
    };
    if best.as_ref().is_some_and(is_settled) {
        return best.map(|best| reading(crop, best));
    }
    // The page around a maze may have misled the search, so it is repeated on parts of the picture.
    let whole = best.as_ref().map(|(_, best)| best);
    let search = |part: Crop| {
        let rows = Some(picture.rows(crop.part(part))).filter(|rows| !rows.is_empty())?;
        Some((crop.part(part), best_of(&rows, &Tones::candidates(&rows))?))
    };
    let in_panel =
        panels::outlined(&rows).into_iter().filter_map(search).find(|(_, (_, found))| found.can_replace(whole));
    let in_figure = || {
        if whole.is_some_and(|whole| whole.unsure == 0 || whole.has_visible_boundary()) {
            return None;
        }
        let figure = figure::largest(&Shades::new(&rows, *candidates.first()?));
        let found = search(figure.filter(|figure| figure.area() as usize <= rows.len() * rows[0].len() / 4 * 3)?);
        found.filter(|(_, (_, found))| found.maze_features.is_closed && found.maze_features.has_posts)
    };
    in_panel.or_else(in_figure).map(|(part, found)| reading(part, found)).or(best.map(|best| reading(crop, best)))
}

/// Applies the user's hints to the detected grid, or to the whole crop if none was detected.
fn apply_hints(picture: &Picture, reading: Option<GridReading>, crop: Crop, hints: &Hints) -> Option<GridReading> {
    let crop = reading.as_ref().map_or(crop, |reading| reading.crop);
    let rows = picture.rows(crop);
    let (mut tones, mut layout) = match reading {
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
