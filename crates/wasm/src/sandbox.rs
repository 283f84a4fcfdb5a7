//! The module of sandbox.js, which runs beside a user's program. Logs and recordings cross as JSON, because Python
//! writes JSON and it is the fastest way to pass a recording out of the worker.

#![allow(clippy::needless_pass_by_value, reason = "wasm-bindgen passes owned arguments")]

use mazewalk_catalog::{Link, problems};
use mazewalk_trace::compiled::{self, DebugInfo, Memory, Observer};
use mazewalk_trace::log::{Log, TraceEvent};
use mazewalk_trace::recording::Ending;
use mazewalk_trace::source::SourceLines;
use mazewalk_wasm::from_js;
use mazewalk_watch::{Recorder, Subject};
use serde_json::value::RawValue;
use std::rc::Rc;
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = addFuelChecks)]
pub fn add_fuel_checks(wasm: &[u8]) -> Result<Vec<u8>, JsError> {
    Ok(compiled::add_fuel_checks(wasm)?)
}

#[wasm_bindgen(typescript_custom_section)]
const MEMORY_TYPE: &str = "
export interface ProgramMemory {
    size(): number;
    word(address: number): number;
    read(address: number, bytes: Uint8Array): void;
}";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "ProgramMemory")]
    pub type ProgramMemory;
    #[wasm_bindgen(method)]
    fn size(this: &ProgramMemory) -> u32;
    #[wasm_bindgen(method, js_name = word)]
    fn peek(this: &ProgramMemory, address: u32) -> u32;
    #[wasm_bindgen(method, js_name = read)]
    fn copy(this: &ProgramMemory, address: u32, bytes: &mut [u8]);
}

impl Memory for ProgramMemory {
    fn end(&self) -> u32 {
        self.size()
    }

    fn word(&self, address: u32) -> u32 {
        self.peek(address)
    }

    fn read(&self, address: u32, bytes: &mut [u8]) {
        self.copy(address, bytes);
    }
}

/// A compiled program that has been instrumented.
struct Traced {
    debug_info: Rc<DebugInfo>,
    module: Vec<u8>,
    text: String,
    memory: ProgramMemory,
}

enum Run {
    Compiled(Box<Observer>),
    Python(Box<Log>),
}

/// Records one program, in as many runs as that needs. JavaScript must free it.
#[wasm_bindgen]
pub struct ProgramRecorder {
    recorder: Recorder,
    traced: Option<Traced>,
    run: Option<Run>,
}

#[wasm_bindgen]
impl ProgramRecorder {
    #[wasm_bindgen(js_name = forPython)]
    pub fn for_python(source: &str) -> Self {
        Self { recorder: Recorder::new(source, true), traced: None, run: None }
    }

    /// `text` is the source as it was compiled.
    #[wasm_bindgen(js_name = forModule)]
    pub fn for_module(source: &str, text: String, wasm: &[u8], memory: ProgramMemory) -> Result<Self, JsError> {
        let (debug_info, module) = compiled::add_tracing(wasm, &SourceLines::new(&text, false))?;
        let mut recorder = Recorder::new(source, false);
        recorder.code_lines = Some(debug_info.site_lines());
        let traced = Traced { debug_info: debug_info.into(), module, text, memory };
        Ok(Self { recorder, traced: Some(traced), run: None })
    }

    pub fn module(&self) -> Vec<u8> {
        self.traced.as_ref().map_or(Vec::new(), |traced| traced.module.clone())
    }

    #[wasm_bindgen(js_name = siteLines)]
    pub fn site_lines(&self) -> Vec<u32> {
        self.traced.as_ref().map_or(Vec::new(), |traced| traced.debug_info.site_lines())
    }

    /// With a `problem`, the input is a link to its mazes.
    pub fn start(&mut self, input: String, problem: Option<String>) {
        self.recorder.start(match problem {
            Some(id) => Subject::Mazes(
                problems::variant_named(&id).expect_throw("no such problem"),
                Link::decode(&input).ok().expect_throw("a damaged link").mazes,
            ),
            None => Subject::Input(input),
        });
    }

    /// Returns the run's input.
    #[wasm_bindgen(js_name = beginRun)]
    pub fn begin_run(&mut self) -> String {
        let plan = self.recorder.plan();
        let input = plan.input.clone();
        self.run = Some(match &self.traced {
            Some(traced) => {
                Run::Compiled(Observer::new(traced.debug_info.clone(), plan, &traced.text, self.recorder.text()).into())
            }
            None => Run::Python(Log::new(plan).into()),
        });
        input
    }

    /// The number of steps so far, or -1 once the log is full.
    fn progress(log: &Log) -> i32 {
        if log.is_full() { -1 } else { log.step_count() as i32 }
    }

    /// Takes a compiled program's reports, and returns the progress.
    pub fn report(&mut self, reports: &[u32], printed: u32) -> i32 {
        let (Some(Run::Compiled(observer)), Some(traced)) = (&mut self.run, &self.traced) else { return -1 };
        observer.report(&traced.memory, reports, printed);
        Self::progress(observer.log())
    }

    /// Takes a Python program's events, and returns the progress.
    pub fn push(&mut self, events: &str) -> i32 {
        let Some(Run::Python(log)) = &mut self.run else { return -1 };
        for event in serde_json::from_str::<Vec<&RawValue>>(events).unwrap_or(vec![RawValue::NULL]) {
            match serde_json::from_str::<TraceEvent>(event.get()) {
                Ok(event) => log.push(event),
                Err(_) => log.close(),
            }
        }
        Self::progress(log)
    }

    /// Returns the `Recording` and the `RunAnalysis` as JSON, or nothing if another run is needed.
    #[wasm_bindgen(js_name = finishRun)]
    pub fn finish_run(
        &mut self,
        output: &str,
        ending: Ts<Ending>,
        is_out_of_bounds: bool,
    ) -> Result<Option<String>, JsError> {
        let ending = from_js(&ending);
        let mut log = match (self.run.take(), &self.traced) {
            (Some(Run::Compiled(observer)), Some(traced)) => {
                observer.finish(&traced.memory, ending != Ending::Printed, is_out_of_bounds)
            }
            (Some(Run::Python(log)), _) => *log,
            _ => return Err(JsError::new("no run has begun")),
        };
        log.finish();
        let recorded = self.recorder.finish_run(&log, output, ending);
        drop(log);
        Ok(recorded.as_ref().map(serde_json::to_string).transpose()?)
    }
}

fn main() {}
