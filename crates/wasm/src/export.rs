//! Pictures for files.

use crate::convert::{Returned, give, take};
use crate::figure::Explanation;
use mazewalk_catalog::View;
use mazewalk_catalog::lessons::Fact;
use mazewalk_render::{Drawing, Export, canvas, svg};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Animation {
    steps: Vec<Option<u32>>,
    frame_seconds: f32,
    hold_seconds: f32,
}

#[derive(Serialize, Tsify)]
#[serde(transparent)]
pub struct Facts(Vec<Fact>);

impl Explanation {
    fn drawing(&self, export: &Export, view: &View) -> Drawing {
        export.drawing(&self.0.solved.maze, &self.0.moment(view).frame)
    }
}

#[wasm_bindgen]
impl Explanation {
    /// For the caption of a step that is not on show.
    pub fn facts(&self, view: Ts<View>) -> Returned<Facts> {
        give(&Facts(self.0.moment(&take(&view)?).facts))
    }

    pub fn svg(&self, settings: Ts<Export>, view: Ts<View>, animated: bool) -> Result<String, JsValue> {
        let (export, view) = (take(&settings)?, take(&view)?);
        if !animated {
            return Ok(svg::still(&export, &self.drawing(&export, &view)));
        }
        let draw = |step| self.drawing(&export, &View { step, ..view.clone() });
        Ok(svg::animated(&export, &Vec::from_iter(self.0.animation(view.lesson).into_iter().map(draw))))
    }

    pub fn animation(&self, view: Ts<View>) -> Returned<Animation> {
        let steps = self.0.animation(take(&view)?.lesson);
        give(&Animation { steps, frame_seconds: Export::FRAME_SECONDS, hold_seconds: Export::HOLD_SECONDS })
    }

    #[wasm_bindgen(js_name = paintExport)]
    pub fn paint_export(
        &self,
        settings: Ts<Export>,
        view: Ts<View>,
        context: &Context,
        scratch: &Context,
    ) -> Result<(), JsValue> {
        canvas::paint(&self.drawing(&take(&settings)?, &take(&view)?), context, scratch)
    }
}
