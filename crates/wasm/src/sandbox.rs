//! What runs beside a user's program. Values cross as JSON, which Python takes and gives too.

use mazewalk_catalog::{Link, problems};
use mazewalk_trace::compiled::{self, Memory, Observer, Program};
use mazewalk_trace::{Event, Log, Plan, Session};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn confined(wasm: &[u8]) -> Result<Vec<u8>, JsError> {
    Ok(compiled::confined(wasm)?)
}

#[wasm_bindgen(typescript_custom_section)]
const SUBJECT: &str = "
/** The program under watch. Each run returns what it printed, if it ended well. */
export interface Subject {
    /** `hear` takes a hook's number and values, after the touches since the last, and says whether the log is full. */
    runCompiled(input: string, hear: (hook: Heard, one: number, other: number, touches: Uint32Array) => boolean): string | undefined;
    word(address: number): number;
    runPython(plan: string, hear: (events: string) => boolean): string | undefined;
}";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Subject")]
    pub type Subject;
    #[wasm_bindgen(method, js_name = runCompiled)]
    fn run_compiled(
        this: &Subject,
        input: &str,
        hear: &mut dyn FnMut(Heard, usize, u32, Vec<u32>) -> bool,
    ) -> Option<String>;
    #[wasm_bindgen(method, js_name = word)]
    fn peek(this: &Subject, address: u32) -> u32;
    #[wasm_bindgen(method, js_name = runPython)]
    fn run_python(this: &Subject, plan: &str, hear: &mut dyn FnMut(String) -> bool) -> Option<String>;
}

impl Memory for Subject {
    fn word(&self, address: u32) -> u32 {
        self.peek(address)
    }
}

#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Heard {
    Touches,
    Enter,
    Leave,
    Site,
}

/// One program under watch. It must be freed.
#[wasm_bindgen]
pub struct Watcher {
    session: Session,
    /// For a compiled one, with the module that reports its steps.
    program: Option<(Program, Vec<u8>)>,
}

#[wasm_bindgen]
impl Watcher {
    #[wasm_bindgen(constructor)]
    pub fn new(source: &str, problem: &str, wasm: Option<Vec<u8>>) -> Result<Self, JsError> {
        let session =
            Session::new(source, wasm.is_none(), problems::spelling_named(problem).expect_throw("no such problem"));
        Ok(Self { program: wasm.map(|wasm| Program::read(&wasm, session.source())).transpose()?, session })
    }

    pub fn module(&self) -> Option<Vec<u8>> {
        self.program.as_ref().map(|(_, module)| module.clone())
    }

    #[wasm_bindgen(js_name = lineAt)]
    pub fn line_at(&self, site: usize) -> Option<u32> {
        self.program.as_ref()?.0.line_at(site)
    }

    /// Runs a link's mazes, and gives the last one's `Recording` and `Watched`.
    pub fn watch(&mut self, link: &str, corrections: &str, subject: &Subject) -> Result<String, JsError> {
        let mazes = Link::decode(link).ok().expect_throw("a damaged link").mazes;
        let (maze, earlier) = mazes.split_last().unwrap_throw();
        while let Some(plan) = self.session.first_plan() {
            self.session.learn(&self.run(plan, subject)?.0);
        }
        serde_json::from_str::<Vec<_>>(corrections)?.iter().for_each(|correction| self.session.correct(correction));
        let skip =
            if earlier.is_empty() { 0 } else { self.run(self.session.plan(earlier, 0), subject)?.0.step_count() };
        let (log, output) = self.run(self.session.plan(&mazes, skip), subject)?;
        let recorded = self.session.record(&log, maze, output.as_deref());
        drop(log);
        Ok(serde_json::to_string(&recorded)?)
    }

    fn run(&self, plan: Plan, subject: &Subject) -> Result<(Log, Option<String>), JsError> {
        let Some((program, _)) = &self.program else {
            let mut log = Log::new(plan.most);
            let output = subject.run_python(&serde_json::to_string(&plan)?, &mut |events| {
                serde_json::from_str::<Vec<Event>>(&events)
                    .unwrap_or_default()
                    .into_iter()
                    .for_each(|event| log.push(event));
                log.is_full()
            });
            return Ok((log, output));
        };
        let (input, mut observer) = (plan.input.clone(), Observer::new(program, plan));
        let output = subject.run_compiled(&input, &mut |hook, one, other, touches| {
            observer.touches(subject, &touches);
            match hook {
                Heard::Enter => observer.enter(subject, one),
                Heard::Leave => observer.leave(subject),
                Heard::Site => observer.site(subject, one, other),
                Heard::Touches => {}
            }
            observer.is_full()
        });
        Ok((observer.finish(subject, output.is_none()), output))
    }
}

fn main() {}
