//! The module of files.js: a file's bytes as text, and the grid in a picture that the browser has decoded.

#![allow(clippy::needless_pass_by_value, reason = "wasm-bindgen passes owned arguments")]

use mazewalk_core::Cell;
use mazewalk_core::WithMessage;
use mazewalk_core::read::Warning;
use mazewalk_picture::{Corrections, Found, Hints, Picture, PictureFault, file, find};
use mazewalk_wasm::{Returned, from_js, to_js};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = textOfFile)]
pub fn text_of_file(bytes: &[u8]) -> String {
    mazewalk_core::read::decode(bytes).into_owned()
}

#[derive(Serialize, Tsify)]
pub struct PictureCheck {
    fault: Option<WithMessage<PictureFault>>,
}

fn checked(fault: Option<PictureFault>) -> Returned<PictureCheck> {
    to_js(&PictureCheck { fault: fault.map(WithMessage::from) })
}

#[wasm_bindgen(js_name = checkPicture)]
pub fn check_picture(bytes: &[u8]) -> Returned<PictureCheck> {
    checked(file::check(bytes).err())
}

/// The error for a file that passed the check but that the browser could not decode.
#[wasm_bindgen(js_name = damagedPicture)]
pub fn damaged_picture() -> Returned<PictureCheck> {
    checked(Some(PictureFault::Damaged))
}

#[derive(Serialize, Tsify)]
pub struct Overlay {
    /// The pixel at which each column begins, then the one at which the last ends.
    across: Vec<f32>,
    down: Vec<f32>,
    start: Option<Cell>,
    end: Option<Cell>,
    warning: Option<WithMessage<Warning>>,
}

#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum Scanned {
    Grid { overlay: Overlay },
    Refused { fault: WithMessage<PictureFault> },
}

/// A picture held in WebAssembly memory, so that its pixels are copied only once however often it is cropped.
#[wasm_bindgen]
pub struct Scan {
    picture: Picture,
    hints: Hints,
    corrections: Corrections,
    found: Result<Found, PictureFault>,
}

#[wasm_bindgen]
impl Scan {
    #[wasm_bindgen(constructor)]
    pub fn new(width: u32, height: u32) -> Result<Scan, JsError> {
        let picture = Picture::new(width, height)?;
        Ok(Self {
            picture,
            hints: Hints::default(),
            corrections: Corrections::default(),
            found: Err(PictureFault::NoMaze),
        })
    }

    #[wasm_bindgen(js_name = addRows)]
    pub fn add_rows(&mut self, rgba: &[u8]) {
        self.picture.extend(rgba, 4);
    }

    pub fn find(&mut self, hints: Ts<Hints>) {
        self.hints = from_js(&hints);
        self.found = find(&self.picture, &self.hints);
        if let Ok(found) = &mut self.found {
            self.corrections.apply(found, self.hints.is_swapped);
        }
    }

    #[wasm_bindgen(js_name = forgetCorrections)]
    pub fn forget_corrections(&mut self) {
        self.corrections = Corrections::default();
    }

    pub fn flip(&mut self, row: u32, col: u32) {
        if let Ok(found) = &mut self.found {
            self.corrections.flip(found, Cell::new(row, col), self.hints.is_swapped);
        }
    }

    pub fn scanned(&self) -> Returned<Scanned> {
        to_js(&match &self.found {
            Ok(found) => {
                let [across, down] = found.bounds.clone();
                let warning = found.warning().map(WithMessage::from);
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

fn main() {}
