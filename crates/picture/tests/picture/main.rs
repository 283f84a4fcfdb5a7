mod draw;
mod hints;
mod refusals;
mod round_trip;

use image::RgbImage;
use mazewalk_picture::{Found, Hints, Picture, PictureFault, find};

fn read_with(image: &RgbImage, hints: Hints) -> Result<Found, PictureFault> {
    let mut picture = Picture::new(image.width(), image.height())?;
    picture.extend(image, 3);
    find(&picture, &hints)
}

fn read(image: &RgbImage) -> Result<Found, PictureFault> {
    read_with(image, Hints::default())
}

/// The text of a grid with no unsure cell.
fn sure(found: Result<Found, PictureFault>) -> Result<String, String> {
    let found = found.map_err(|fault| fault.to_string())?;
    found.warning().map_or_else(|| Ok(found.text()), |warning| Err(warning.to_string()))
}
