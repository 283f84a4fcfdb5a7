//! From a picture's file to a maze.

use image::{DynamicImage, ImageDecoder, ImageError, ImageReader, Limits};
use mazewalk_catalog::problems;
use mazewalk_core::read::{InputForm, Options, Reading};
use mazewalk_picture::{Hints, MAX_PIXELS_A_SIDE, Picture, PictureFault, file, find};
use std::io::Cursor;

/// The largest picture, at four bytes a pixel.
const MAX_DECODED_BYTES: u64 = 4 * (MAX_PIXELS_A_SIDE as u64).pow(2);

/// Errors have no line number, because the user never sees the intermediate text.
pub fn read(bytes: Vec<u8>, options: Options) -> Result<Reading, String> {
    let found =
        decode(bytes).and_then(|picture| find(&picture, &Hints::default())).map_err(|fault| fault.to_string())?;
    let options = Options { walls: None, ..options };
    let mut reading = problems::read(&found.text(), &options).map_err(|refusal| refusal.cause.to_string())?;
    reading.form = InputForm::Picture;
    reading.warnings.splice(0..0, found.warning());
    Ok(reading)
}

fn decode(bytes: Vec<u8>) -> Result<Picture, PictureFault> {
    file::check(&bytes)?;
    let image = decode_upright(bytes).map_err(|error| match error {
        ImageError::Limits(_) => PictureFault::TooManyBytes,
        _ => PictureFault::Damaged,
    })?;
    let is_deep = image.color().bytes_per_pixel() > image.color().channel_count();
    let image = if is_deep { image.into_rgba8().into() } else { image };
    let mut picture = Picture::new(image.width(), image.height())?;
    picture.extend(image.as_bytes(), image.color().channel_count().into());
    Ok(picture)
}

fn decode_upright(bytes: Vec<u8>) -> Result<DynamicImage, ImageError> {
    let mut limits = Limits::default();
    limits.max_alloc = Some(MAX_DECODED_BYTES);
    let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
    reader.limits(limits.clone());
    let mut decoder = reader.into_decoder()?;
    limits.reserve(decoder.total_bytes())?;
    let orientation = decoder.orientation()?;
    let mut image = DynamicImage::from_decoder(decoder)?;
    image.apply_orientation(orientation);
    Ok(image)
}
