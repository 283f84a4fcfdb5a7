//! Exports pictures and animations.

use crate::figure::Explanation;
use mazewalk_catalog::View;
use mazewalk_catalog::bindings::Pictures;
use mazewalk_render::{Export, canvas, svg};
use mazewalk_wasm::{Returned, from_js, to_js};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Animation {
    steps: Vec<u32>,
    frame_seconds: f32,
    hold_seconds: f32,
}

#[wasm_bindgen]
impl Explanation {
    pub fn svg(&self, pictures: Ts<Pictures>) -> String {
        let pictures = from_js(&pictures);
        svg::of(&pictures.settings, &Vec::from_iter((0..).map_while(|index| pictures.drawing(&self.0, index))))
    }

    pub fn animation(&self, last_step: u32) -> Returned<Animation> {
        let steps = self.0.animation(last_step);
        to_js(&Animation { steps, frame_seconds: Export::FRAME_SECONDS, hold_seconds: Export::HOLD_SECONDS })
    }

    pub fn animated(&self, view: Ts<View>, has_own_lesson: bool) -> Result<Vec<Ts<View>>, JsValue> {
        self.0.animated(&from_js(&view), has_own_lesson).iter().map(to_js).collect()
    }

    #[wasm_bindgen(js_name = paintExport)]
    pub fn paint_export(
        &self,
        pictures: Ts<Pictures>,
        index: usize,
        context: &Context,
        scratch: &Context,
    ) -> Result<(), JsValue> {
        from_js(&pictures).drawing(&self.0, index).map_or(Ok(()), |drawing| canvas::paint(&drawing, context, scratch))
    }
}
