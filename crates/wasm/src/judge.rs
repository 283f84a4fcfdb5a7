//! Judging a program's output.

use crate::mazes::{Mazes, problem};
use mazewalk_catalog::View;
use mazewalk_catalog::problems::{self, Diagnosis, Observation, Sample, Stumble, Verdict};
use mazewalk_catalog::stress::{self, Coverage, Ending, Finding, Limits, Request, Shortage, Step, Together};
use mazewalk_core::Maze;
use mazewalk_core::Worded;
use mazewalk_trace::lines;
use mazewalk_wasm::{Returned, from_js, to_js};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(transparent)]
pub struct Inputs(Vec<Vec<Maze>>);

/// The inputs to run by hand.
#[wasm_bindgen]
pub fn probes(id: &str) -> Returned<Inputs> {
    let further = problems::further_probes(problem(id)).into_iter().map(|maze| vec![maze]);
    to_js(&Inputs([problem(id).probe()].into_iter().chain(further).collect()))
}

#[wasm_bindgen(js_name = problemMeantBy)]
pub fn problem_meant_by(source: &str, shown: &str) -> String {
    problems::meant_by(source, problem(shown)).format().id.to_owned()
}

/// `name` and `advice` are in English.
#[derive(Serialize, Tsify)]
pub struct Mistake {
    id: &'static str,
    name: &'static str,
    advice: &'static str,
}

#[derive(Serialize, Tsify)]
pub struct Diagnosed {
    mistakes: Vec<Mistake>,
    observations: Vec<Worded<Observation>>,
    /// Where the route that it printed fails.
    stumble: Option<Worded<Stumble>>,
    /// How to show the maze at fault.
    view: View,
}

impl From<Diagnosis> for Diagnosed {
    fn from(Diagnosis { mistakes, observations, stumble, view }: Diagnosis) -> Self {
        let mistakes = mistakes.iter().map(|&&problems::Mistake { id, name, advice, .. }| Mistake { id, name, advice });
        let observations = observations.into_iter().map(Worded::from).collect();
        Self { mistakes: mistakes.collect(), observations, stumble: stumble.map(Worded::from), view }
    }
}

#[derive(Serialize, Tsify)]
pub struct Checked {
    verdict: Worded<Verdict>,
    /// The place of the maze at fault.
    index: Option<usize>,
    diagnosis: Diagnosed,
}

/// With `is_copied`, the output may have all that its console showed around it.
#[wasm_bindgen]
pub fn check(mazes: Ts<Mazes>, id: &str, output: String, is_copied: bool) -> Returned<Checked> {
    let (mazes, problem) = (from_js(&mazes).0, problem(id));
    let output = &if is_copied { problems::without_console(problem, &mazes, &output) } else { output };
    let (verdict, samples) =
        (problems::judge_output(problem, &mazes, output), Sample::all_in(problem, &mazes, output, true));
    let index = verdict.maze_at_fault();
    let shown = index.and_then(|index| samples.get(index));
    let diagnosis = shown.map_or(Diagnosis::none(problem), |shown| Diagnosis::of(problem, shown, &samples));
    to_js(&Checked { verdict: verdict.into(), index, diagnosis: diagnosis.into() })
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Traced {
    Found {
        #[tsify(type = "unknown")]
        recording: mazewalk_trace::Recording,
        base: u32,
        outside: usize,
    },
    Missing,
    Unseparated,
}

/// The trace lines in an output, for maze `case` of its input's `cases`.
#[wasm_bindgen]
pub fn traced(
    maze: Ts<Maze>,
    case: usize,
    cases: usize,
    id: &str,
    output: &str,
    base: Option<u32>,
) -> Returned<Traced> {
    let own = lines::of_case(output, problem(id), case, cases);
    to_js(&match own.map(|own| lines::read(&own, &from_js(&maze), base)) {
        Ok(Some(lines::Traced { recording, base, outside })) => Traced::Found { recording, base, outside },
        Ok(None) => Traced::Missing,
        Err(lines::Unseparated) => Traced::Unseparated,
    })
}

#[derive(Serialize, Tsify)]
pub struct Failed {
    mazes: Vec<Maze>,
    index: usize,
    ending: Ending,
    verdict: Option<Worded<Verdict>>,
    together: Option<Worded<Together>>,
    diagnosis: Diagnosed,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Asked {
    Run { request: Request },
    Passed { coverage: Coverage },
    Failed { failed: Box<Failed> },
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum RunEnd {
    Printed,
    Crashed,
    TimedOut,
    Flooded,
    Stack,
    Memory,
}

#[derive(Deserialize, Tsify)]
pub struct Ran {
    end: RunEnd,
    output: String,
    seconds: f32,
}

impl From<Ran> for stress::Ran {
    fn from(Ran { end, output, seconds }: Ran) -> Self {
        let ending = match end {
            RunEnd::Printed => Ending::Printed { output },
            // The page keeps its own account.
            RunEnd::Crashed => Ending::Crashed { account: String::new() },
            RunEnd::TimedOut => Ending::TimedOut,
            RunEnd::Flooded => Ending::Flooded,
            RunEnd::Stack => Ending::Exhausted { shortage: Shortage::Stack },
            RunEnd::Memory => Ending::Exhausted { shortage: Shortage::Memory },
        };
        Self { ending, seconds }
    }
}

/// The stress search. It must be freed.
#[wasm_bindgen]
pub struct Stress(stress::Stress);

#[wasm_bindgen]
impl Stress {
    #[wasm_bindgen(constructor)]
    pub fn new(id: &str, seed: u32, limits: Ts<Limits>) -> Self {
        Self(stress::Stress::new(problem(id), seed, 1, from_js(&limits)))
    }

    /// The id of the problem, in the spelling that the program is given.
    pub fn problem(&self) -> String {
        self.0.problem().format().id.to_owned()
    }

    pub fn step(&mut self, ran: Option<Ts<Ran>>) -> Returned<Asked> {
        to_js(&match self.0.step(ran.as_ref().map(|ran| from_js(ran).into())) {
            Step::Run(request) => Asked::Run { request },
            Step::Done(finding) => match *finding {
                Finding::Passed(coverage) => Asked::Passed { coverage },
                Finding::Failed { failure, diagnosis, .. } => {
                    let (index, stress::Failure { mazes, ending, verdict, together }) = (failure.index(), failure);
                    let (verdict, together) = (verdict.map(Worded::from), together.map(Worded::from));
                    let diagnosis = (*diagnosis).into();
                    Asked::Failed { failed: Box::new(Failed { mazes, index, ending, verdict, together, diagnosis }) }
                }
            },
        })
    }
}
