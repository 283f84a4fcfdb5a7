//! The module of sandbox.js, which runs beside a user's program. Logs and recordings cross as JSON, because Python
//! writes JSON and it is the fastest way to pass a recording out of the worker.

#![allow(clippy::needless_pass_by_value, reason = "wasm-bindgen passes owned arguments")]

use mazewalk_catalog::{Link, problems};
use mazewalk_trace::Plan;
use mazewalk_trace::compiled::{self, DebugInfo, Memory, Observer};
use mazewalk_trace::log::{Log, TraceEvent};
use mazewalk_wasm::from_js;
use mazewalk_watch::{Correction, Recorder};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = addFuelChecks)]
pub fn add_fuel_checks(wasm: &[u8]) -> Result<Vec<u8>, JsError> {
    Ok(compiled::add_fuel_checks(wasm)?)
}

#[wasm_bindgen(typescript_custom_section)]
const DEBUGGEE_TYPES: &str = "
/** The program being recorded. Each run returns its output, if it exited normally. */
export type Debuggee = CompiledDebuggee | { runPython(plan: string, onEvent: (events: string) => boolean): string | undefined };
export interface CompiledDebuggee {
    /** `onEvent` takes a hook, its values and the memory accesses before it. It returns whether the log is full. */
    runCompiled(input: string, onEvent: (hook: HookKind, one: number, other: number, touches: Uint32Array) => boolean): string | undefined;
    word(address: number): number;
}";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Debuggee")]
    pub type Debuggee;
    #[wasm_bindgen(method, js_name = runCompiled)]
    fn run_compiled(
        this: &Debuggee,
        input: &str,
        on_event: &mut dyn FnMut(HookKind, usize, u32, Vec<u32>) -> bool,
    ) -> Option<String>;
    #[wasm_bindgen(method, js_name = word)]
    fn peek(this: &Debuggee, address: u32) -> u32;
    #[wasm_bindgen(method, js_name = runPython)]
    fn run_python(this: &Debuggee, plan: &str, on_event: &mut dyn FnMut(String) -> bool) -> Option<String>;
}

impl Memory for Debuggee {
    fn word(&self, address: u32) -> u32 {
        self.peek(address)
    }
}

#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum HookKind {
    Touches,
    Enter,
    Leave,
    Site,
}

/// Records one program. JavaScript must free it.
#[wasm_bindgen]
pub struct Watcher {
    session: Recorder,
    /// For a compiled program: its debugging information and its instrumented module.
    program: Option<(DebugInfo, Vec<u8>)>,
}

#[wasm_bindgen]
impl Watcher {
    #[wasm_bindgen(constructor)]
    pub fn new(source: &str, problem: &str, wasm: Option<Vec<u8>>) -> Result<Self, JsError> {
        let session =
            Recorder::new(source, wasm.is_none(), problems::variant_named(problem).expect_throw("no such problem"));
        Ok(Self { program: wasm.map(|wasm| compiled::add_tracing(&wasm, session.source())).transpose()?, session })
    }

    pub fn module(&self) -> Option<Vec<u8>> {
        self.program.as_ref().map(|(_, module)| module.clone())
    }

    #[wasm_bindgen(js_name = lineAt)]
    pub fn line_at(&self, site: usize) -> Option<u32> {
        self.program.as_ref()?.0.line_at(site)
    }

    /// Runs a link's mazes, and returns the last one's `Recording` and `WatchInfo` as JSON.
    pub fn watch(
        &mut self,
        link: &str,
        corrections: Vec<Ts<Correction>>,
        debuggee: &Debuggee,
    ) -> Result<String, JsError> {
        let mazes = Link::decode(link).ok().expect_throw("a damaged link").mazes;
        let (maze, earlier) = mazes.split_last().unwrap_throw();
        while let Some(plan) = self.session.calibration_plan() {
            self.session.calibrate(&self.run(plan, debuggee)?.0);
        }
        corrections.iter().for_each(|correction| self.session.correct(&from_js(correction)));
        let skip =
            if earlier.is_empty() { 0 } else { self.run(self.session.plan(earlier, 0), debuggee)?.0.step_count() };
        let (log, output) = self.run(self.session.plan(&mazes, skip), debuggee)?;
        let recorded = self.session.record(&log, maze, output.as_deref());
        drop(log);
        Ok(serde_json::to_string(&recorded)?)
    }

    fn run(&self, plan: Plan, debuggee: &Debuggee) -> Result<(Log, Option<String>), JsError> {
        let Some((program, _)) = &self.program else {
            let mut log = Log::new(plan.max_steps);
            let output = debuggee.run_python(&serde_json::to_string(&plan)?, &mut |events| {
                serde_json::from_str::<Vec<TraceEvent>>(&events)
                    .unwrap_or_default()
                    .into_iter()
                    .for_each(|event| log.push(event));
                log.is_full()
            });
            return Ok((log, output));
        };
        let input = plan.input.clone();
        let mut observer = Observer::new(program, plan);
        let output = debuggee.run_compiled(&input, &mut |hook, one, other, touches| {
            observer.touches(debuggee, &touches);
            match hook {
                HookKind::Enter => observer.enter(debuggee, one),
                HookKind::Leave => observer.leave(debuggee),
                HookKind::Site => observer.site(debuggee, one, other),
                HookKind::Touches => {}
            }
            observer.is_full()
        });
        Ok((observer.finish(debuggee, output.is_none()), output))
    }
}

fn main() {}
