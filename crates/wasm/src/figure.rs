use crate::{Outcome, give, take};
use mazewalk::internal::{Answer, Cell, Explanation, Fact, Frame, Lesson, Maze, View};
use mazewalk_render::{Layout, Palette, Viewport, canvas, draw};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

/// What a frame tells besides its picture.
#[derive(Serialize, Tsify)]
pub struct Moment {
    facts: Vec<Fact>,
    subject: Option<Cell>,
}

/// A maze and its answer, with what playback has worked out so far. It must be freed.
#[wasm_bindgen]
pub struct Figure(pub(crate) Explanation);

#[wasm_bindgen]
impl Figure {
    #[wasm_bindgen(constructor)]
    pub fn new(maze: Ts<Maze>, answer: Option<Ts<Answer>>) -> Result<Self, JsValue> {
        Ok(Self(Explanation::new(take(&maze)?, answer.as_ref().map(take).transpose()?)))
    }

    #[wasm_bindgen(js_name = lastStep)]
    pub fn last_step(&self, lesson: Ts<Lesson>) -> Result<u32, JsValue> {
        Ok(self.0.last_step(take(&lesson)?))
    }

    pub fn moment(&self, view: Ts<View>) -> Outcome<Moment> {
        let Frame { facts, subject, .. } = self.0.frame(&take(&view)?);
        give(&Moment { facts, subject })
    }

    pub fn draw(
        &self,
        view: Ts<View>,
        viewport: Ts<Viewport>,
        palette: Ts<Palette>,
        context: &Context,
        scratch: &Context,
    ) -> Outcome<Layout> {
        let layout = Layout::new(&self.0.maze.grid, take(&viewport)?);
        canvas::paint(&draw(&self.0.maze, &self.0.frame(&take(&view)?), &layout, &take(&palette)?), context, scratch)?;
        give(&layout)
    }
}
