//! What runs beside a user's program.

use mazewalk_trace::compiled;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn confined(wasm: &[u8]) -> Result<Vec<u8>, JsError> {
    Ok(compiled::confined(wasm)?)
}
