//! Opening and drawing a program's recording.

use mazewalk_core::Cell;
use mazewalk_render::array::{self, ArrayFrame};
use mazewalk_render::{Layout, Palette, Viewport, canvas};
use mazewalk_wasm::{Returned, from_js, to_js};
use mazewalk_watch::JsonParser;
use serde::de::DeserializeOwned;
use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;
use web_sys::js_sys::{Function, JSON};

struct BrowserJson;

impl JsonParser for BrowserJson {
    fn parse<T: DeserializeOwned>(json: &str) -> Option<T> {
        serde_wasm_bindgen::from_value(JSON::parse(json).ok()?).ok()
    }
}

#[wasm_bindgen(js_name = decodeRecording, unchecked_return_type = "Recording | LinkFault")]
pub fn decode_recording(fragment: &str) -> Result<JsValue, JsValue> {
    Ok(match mazewalk_watch::open_recording::<BrowserJson>(fragment) {
        Ok(recording) => to_js(&recording)?.js_value(),
        Err(fault) => to_js(&fault)?.js_value(),
    })
}

/// Paints an `ArrayFrame`. `shape` is its rows, columns, padding, first column and, if it has rows, first row. With
/// `reveals`, a zoomed view moves to the last of the marks.
#[wasm_bindgen(js_name = paintArray)]
#[expect(clippy::too_many_arguments, reason = "typed arrays cross in one copy only as arguments")]
pub fn paint_array(
    shape: &[i32],
    shades: &[u8],
    marks: &[i32],
    #[wasm_bindgen(unchecked_param_type = "(row: number, col: number, isBehind: boolean) => string")] text: &Function,
    reveals: bool,
    viewport: Ts<Viewport>,
    palette: Ts<Palette>,
    context: &Context,
    scratch: &Context,
) -> Returned<Layout> {
    let size = [shape[0] as u32, shape[1] as u32];
    let text = |cell: Cell, is_behind: bool| {
        let found = text.call3(&JsValue::NULL, &cell.row.into(), &cell.col.into(), &is_behind.into());
        found.ok().and_then(|found| found.as_string()).unwrap_or_default()
    };
    let marks = marks.as_chunks().0;
    let frame = ArrayFrame {
        size,
        padding: shape[2] as u32,
        first: [shape.get(4).copied(), Some(shape[3])],
        shades,
        marks,
        text: &text,
    };
    let layout = match marks.last().filter(|_| reveals) {
        Some(&[_, row, col, _]) => Layout::revealing(size, from_js(&viewport), Cell::new(row as u32, col as u32)),
        None => Layout::of_size(size, from_js(&viewport)),
    };
    canvas::paint(&array::draw(&frame, &layout, &from_js(&palette)), context, scratch).unwrap_throw();
    to_js(&layout)
}
