//! Exports pictures and animations.

use crate::figure::Explanation;
use mazewalk_catalog::{RunFrame, View};
use mazewalk_render::{Drawing, Export, canvas, svg};
use mazewalk_wasm::{Returned, from_js, to_js};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

/// One picture to export, or the frames of an animation. There is a view for each list of captions.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Pictures {
    settings: Export,
    views: Vec<View>,
    /// For a program's run, the frame to draw instead of each view.
    #[tsify(optional)]
    run_frames: Option<Vec<RunFrame>>,
}

impl Pictures {
    /// Returns `None` past the last picture.
    fn drawing(&self, Explanation(explanation): &Explanation, index: usize) -> Option<Drawing> {
        let run_frame = self.run_frames.as_ref().and_then(|frames| frames.get(index));
        let frame = explanation.frame(self.views.get(index)?, run_frame);
        Some(self.settings.drawing(&explanation.solved.maze, &frame, index))
    }
}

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
        svg::of(&pictures.settings, &Vec::from_iter((0..).map_while(|index| pictures.drawing(self, index))))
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
        from_js(&pictures).drawing(self, index).map_or(Ok(()), |drawing| canvas::paint(&drawing, context, scratch))
    }
}
