//! What the playground needs beyond an embed: writing, generators, exports and diagnosis.

use crate::figure::Figure;
use crate::{Outcome, edited, give, take};
use mazewalk::internal::{self as core, Answer, Edit, Judge, Maze, Mistake, Pattern, Verdict, View, Warning, Writing};
use mazewalk_render::{Picture, canvas, svg};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;
use web_sys::js_sys::{Function, Uint8Array};

#[derive(Serialize, Deserialize, Tsify)]
#[serde(transparent)]
pub struct Mazes(Vec<Maze>);

#[derive(Serialize, Tsify)]
pub struct Fit {
    /// The form that `write` will use.
    writing: Writing,
    warnings: Vec<Warning>,
}

#[wasm_bindgen]
pub fn fit(mazes: Ts<Mazes>, writing: Ts<Writing>, judge: Ts<Judge>) -> Outcome<Fit> {
    let mazes = take(&mazes)?.0;
    give(&Fit { writing: take(&writing)?.able_to_hold(&mazes), warnings: core::breaches(take(&judge)?, &mazes) })
}

#[wasm_bindgen]
pub fn write(mazes: Ts<Mazes>, writing: Ts<Writing>) -> Result<String, JsValue> {
    Ok(core::write(&take(&mazes)?.0, take(&writing)?))
}

#[wasm_bindgen(js_name = answerWithProgress)]
pub fn answer_with_progress(maze: Ts<Maze>, view: Ts<View>, progress: &Function) -> Outcome<Answer> {
    give(&Answer::new(&take(&maze)?, &take(&view)?, &|share| drop(progress.call1(&JsValue::NULL, &share.into()))))
}

#[wasm_bindgen(js_name = judgeOutput)]
pub fn judge_output(mazes: Ts<Mazes>, judge: Ts<Judge>) -> Result<String, JsValue> {
    Ok(take(&judge)?.output(&take(&mazes)?.0))
}

#[wasm_bindgen]
pub fn resize(maze: Ts<Maze>, rows: u32, cols: u32) -> Outcome<Maze> {
    edited(&maze, Edit::Resize { rows, cols })
}

#[wasm_bindgen]
pub fn clear(maze: Ts<Maze>) -> Outcome<Maze> {
    edited(&maze, Edit::Clear)
}

#[wasm_bindgen]
pub fn border(maze: Ts<Maze>) -> Outcome<Maze> {
    edited(&maze, Edit::Border)
}

#[wasm_bindgen]
pub fn generate(pattern: Ts<Pattern>, rows: u32, cols: u32, seed: u32, judge: Option<Ts<Judge>>) -> Outcome<Maze> {
    give(&core::generate(take(&pattern)?, rows, cols, seed, judge.as_ref().map(take).transpose()?))
}

#[wasm_bindgen]
pub fn probe(judge: Ts<Judge>) -> Outcome<Mazes> {
    give(&Mazes(core::probe(take(&judge)?)))
}

#[derive(Serialize, Tsify)]
pub struct Checked {
    verdict: Verdict,
    mistakes: Vec<Mistake>,
    /// How to show the first maze that differs.
    view: View,
}

#[wasm_bindgen]
pub fn check(mazes: Ts<Mazes>, judge: Ts<Judge>, output: &str) -> Outcome<Checked> {
    let (mazes, judge) = (take(&mazes)?.0, take(&judge)?);
    let output = &core::without_console(judge, &mazes, output);
    let verdict = core::judge_output(judge, &mazes, output);
    let view = match &verdict {
        Verdict::Wrong { expected, found, .. } => View::of_difference(judge, expected, found),
        _ => View::of(judge),
    };
    give(&Checked { verdict, view, mistakes: core::diagnose(judge, &[(&mazes, output)]) })
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Animation {
    steps: Vec<Option<u32>>,
    frame_seconds: f32,
    hold_seconds: f32,
}

#[wasm_bindgen]
impl Figure {
    #[wasm_bindgen(js_name = judgeLine)]
    pub fn judge_line(&self, judge: Ts<Judge>) -> Result<Option<String>, JsValue> {
        let judge = take(&judge)?;
        Ok(self.0.answer.as_ref().map(|answer| answer.judge_line(judge)))
    }

    pub fn svg(&self, picture: Ts<Picture>, animated: bool) -> Result<String, JsValue> {
        Ok((if animated { svg::animated } else { svg::still })(&take(&picture)?, &self.0))
    }

    pub fn animation(&self, picture: Ts<Picture>) -> Outcome<Animation> {
        let steps = take(&picture)?.steps(&self.0);
        give(&Animation { steps, frame_seconds: Picture::FRAME_SECONDS, hold_seconds: Picture::HOLD_SECONDS })
    }

    #[wasm_bindgen(js_name = paintPicture)]
    pub fn paint_picture(&self, picture: Ts<Picture>, context: &Context, scratch: &Context) -> Result<(), JsValue> {
        canvas::paint(&take(&picture)?.still(&self.0), context, scratch)
    }
}

/// `decode` takes a label and bytes, and returns their text, or throws if they are malformed.
#[wasm_bindgen(js_name = encodingOf)]
pub fn encoding_of(bytes: &[u8], decode: &Function) -> String {
    let decode = |label: &str, bytes: &[u8]| {
        decode.call2(&JsValue::NULL, &label.into(), &Uint8Array::from(bytes)).ok()?.as_string()
    };
    core::encoding_of(bytes, &decode).to_owned()
}
