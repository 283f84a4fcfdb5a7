//! A picture that the browser has decoded, and the grid that is found in it.

use crate::convert::{Returned, Worded, give, take};
use mazewalk_core::Cell;
use mazewalk_core::read::Warning;
use mazewalk_picture::{Found, Hints, Picture, PictureFault, file, find};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct PictureCheck {
    fault: Option<Worded<PictureFault>>,
}

fn checked(fault: Option<PictureFault>) -> Returned<PictureCheck> {
    give(&PictureCheck { fault: fault.map(Worded::from) })
}

#[wasm_bindgen(js_name = checkPicture)]
pub fn check_picture(bytes: &[u8]) -> Returned<PictureCheck> {
    checked(file::check(bytes).err())
}

/// For a file that passed the check, and that the browser could not decode.
#[wasm_bindgen(js_name = damagedPicture)]
pub fn damaged_picture() -> Returned<PictureCheck> {
    checked(Some(PictureFault::Damaged))
}

#[derive(Serialize, Tsify)]
pub struct Overlay {
    /// The pixel at which each column begins, and the last one ends.
    across: Vec<f32>,
    down: Vec<f32>,
    start: Option<Cell>,
    end: Option<Cell>,
    warning: Option<Worded<Warning>>,
}

#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum Scanned {
    Grid { overlay: Overlay },
    Refused { fault: Worded<PictureFault> },
}

/// A handle, so that the pixels cross only once however often they are cropped.
#[wasm_bindgen]
pub struct Scan {
    picture: Picture,
    found: Result<Found, PictureFault>,
}

#[wasm_bindgen]
impl Scan {
    #[wasm_bindgen(constructor)]
    pub fn new(width: u32, height: u32) -> Result<Scan, JsError> {
        Ok(Self { picture: Picture::new(width, height)?, found: Err(PictureFault::NoMaze) })
    }

    #[wasm_bindgen(js_name = addRows)]
    pub fn add_rows(&mut self, rgba: &[u8]) {
        self.picture.extend(rgba, 4);
    }

    pub fn find(&mut self, hints: Ts<Hints>) {
        self.found = find(&self.picture, &take(&hints));
    }

    pub fn flip(&mut self, row: u32, col: u32) {
        if let Ok(found) = &mut self.found {
            found.flip(Cell::new(row, col));
        }
    }

    pub fn scanned(&self) -> Returned<Scanned> {
        give(&match &self.found {
            Ok(found) => {
                let ([across, down], warning) = (found.bounds.clone(), found.warning().map(Worded::from));
                Scanned::Grid { overlay: Overlay { across, down, start: found.start, end: found.end, warning } }
            }
            Err(fault) => Scanned::Refused { fault: (*fault).into() },
        })
    }

    pub fn cells(&self) -> Vec<u8> {
        self.found.as_ref().map(Found::cells).unwrap_or_default()
    }

    pub fn text(&self) -> String {
        self.found.as_ref().map(Found::text).unwrap_or_default()
    }
}
