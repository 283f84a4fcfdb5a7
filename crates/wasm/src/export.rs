//! What the playground adds to a figure: comparisons, pictures and animations.

use crate::figure::Explanation;
use mazewalk_catalog::{LessonComparison, View};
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
}

impl Pictures {
    fn drawing(&self, Explanation(explanation): &Explanation, index: usize) -> Drawing {
        self.settings.drawing(&explanation.solved.maze, &explanation.frame(&self.views[index]), index)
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
    pub fn comparison(&self, view: Ts<View>) -> Returned<LessonComparison> {
        to_js(&self.0.comparison(&from_js(&view)))
    }

    /// Returns `None` for an animation that is too large.
    pub fn svg(&self, pictures: Ts<Pictures>) -> Option<String> {
        let pictures = from_js(&pictures);
        svg::of(&pictures.settings, &|index| pictures.drawing(self, index)).ok()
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
        canvas::paint(&from_js(&pictures).drawing(self, index), context, scratch)
    }
}
