//! Pictures for files.

use crate::figure::Explanation;
use mazewalk_catalog::{RunFrame, View};
use mazewalk_render::{Drawing, Export, canvas, svg};
use mazewalk_wasm::{Returned, from_js, to_js};
use serde::{Deserialize, Serialize};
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

/// One picture, or the frames of an animation: a view for each list of captions.
#[derive(Deserialize, Tsify)]
pub struct Pictures {
    settings: Export,
    views: Vec<View>,
    /// For a program's run, what is drawn in place of each view.
    #[tsify(optional)]
    sketches: Option<Vec<RunFrame>>,
}

impl Explanation {
    fn drawing(&self, Pictures { settings, views, sketches }: &Pictures, index: usize) -> Option<Drawing> {
        let sketch = sketches.as_ref().and_then(|sketches| sketches.get(index));
        Some(settings.drawing(&self.0.solved.maze, &self.0.frame(views.get(index)?, sketch), index))
    }
}

#[wasm_bindgen]
impl Explanation {
    pub fn svg(&self, pictures: Ts<Pictures>) -> String {
        let pictures = from_js(&pictures);
        svg::of(&pictures.settings, &Vec::from_iter((0..).map_while(|index| self.drawing(&pictures, index))))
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
        self.drawing(&from_js(&pictures), index).map_or(Ok(()), |drawing| canvas::paint(&drawing, context, scratch))
    }
}
