//! Finds a failing input: checks the sample and the reference, then takes inputs from a generator or an inferred shape.

use super::describe::InputDescription;
use super::generate::Generator;
use super::outputs::{agree_on_transpose, may_both_be_right};
use super::regularity::{Model, Regularity};
use super::report::{Obstacle, SearchOutcome, SearchReport, SearchSettings, Tried};
use super::search::Search;
use super::shape::{MAX_SAMPLE_BYTES, NumberRole, infer, rows_field};
use super::trial::{Attempt, Counterexample, ProgramRequest, ProgramRole, SearchPhase, Symptom, Tester};
use crate::finding::RunEnding;
use crate::machine::Machine;
use fastrand::Rng;

const GENERATED_INPUTS: usize = 500;

pub type BugSearch = Machine<ProgramRequest, SearchReport>;

pub fn find_bug(settings: SearchSettings) -> BugSearch {
    Machine::start(|mailbox| async move {
        let tester = Tester::new(mailbox, settings.are_values, settings.run_seconds);
        let (outcome, description) =
            search(&tester, &settings).await.unwrap_or_else(|obstacle| (SearchOutcome::Stopped { obstacle }, None));
        SearchReport { outcome, description }
    })
}

async fn search(
    tester: &Tester,
    settings: &SearchSettings,
) -> Result<(SearchOutcome, Option<InputDescription>), Obstacle> {
    let sample = settings.samples.first().filter(|sample| !sample.trim().is_empty());
    let is_expected = |output: &str| {
        let expected = &settings.expected;
        expected.trim().is_empty() || tester.is_same(output, expected) || may_both_be_right(output, expected)
    };
    let trusted = if settings.has_reference { ProgramRole::Reference } else { ProgramRole::Solution };
    if let Some(sample) = sample {
        match tester.run(trusted, sample).await.ending {
            RunEnding::Printed { output } if is_expected(&output) => {}
            ending if settings.has_reference => return Err(Obstacle::Reference { ending }),
            ending => {
                let (input, expected) = (sample.clone(), settings.expected.clone());
                let example =
                    Counterexample { symptom: Symptom::Sample, input, ending, expected, seconds: settings.run_seconds };
                return Ok((SearchOutcome::Found { example, relaxed: Vec::new() }, None));
            }
        }
    }
    if settings.has_generator {
        return Ok((with_generator(tester, settings).await?, None));
    }
    sample.ok_or(Obstacle::EmptySample)?;
    if settings.samples.iter().any(|sample| sample.len() > MAX_SAMPLE_BYTES) {
        return Err(Obstacle::LongSample { bytes: MAX_SAMPLE_BYTES });
    }
    let model = choose_model(tester, settings, trusted).await.ok_or(Obstacle::NoShape)?;
    Ok((Search::new(tester, settings, &model).run().await, Some(model.describe(&settings.reversed))))
}

/// A square sample hides which size comes first. A program that is given them the wrong way round often crashes, or
/// answers differently on the transpose.
async fn choose_model(tester: &Tester, settings: &SearchSettings, program: ProgramRole) -> Option<Model> {
    let shapes = infer(&settings.samples, &settings.source);
    let model = Model::new(shapes.get(settings.shape.unwrap_or(0)).or(shapes.first())?.clone(), &settings.samples);
    let exchanged = model.shape.exchanging(NumberRole::Rows, NumberRole::Cols);
    if settings.shape.is_some() || exchanged == model.shape || !shapes.contains(&exchanged) {
        return Some(model);
    }
    let kept = model.regularities.iter().copied().filter(|&kept| kept != Regularity::Square).collect();
    let mut generator = Generator { model: &model, kept, rng: Rng::with_seed(0) };
    let mut faults = [0, 0];
    for case in Vec::from_iter((0..16).filter_map(|_| generator.case(2..=6, None))).chunks(1) {
        for (shape, faults) in [&model.shape, &exchanged].into_iter().zip(&mut faults) {
            let own = tester.output(program, &shape.write(case)).await;
            let turned = tester.output(program, &shape.write(&[shape.transposed(&case[0])])).await;
            *faults +=
                usize::from(!matches!((own, turned), (Ok(own), Ok(turned)) if agree_on_transpose(&own, &turned)));
        }
    }
    // A bug makes faults in either order, so only an order with none outweighs the source.
    let is_stated = rows_field(&settings.source).is_some();
    let is_exchanged = faults[0] > 0 && faults[1] == 0 || !is_stated && faults[0] > faults[1] + 1;
    Some(if is_exchanged { Model::new(exchanged, &settings.samples) } else { model })
}

/// A generator's inputs may have rules of their own, so they are not shrunk. The shortest that fails is reported.
async fn with_generator(tester: &Tester, settings: &SearchSettings) -> Result<SearchOutcome, Obstacle> {
    let elapsed = tester.mailbox.stopwatch();
    let mut tried = Tried::default();
    let mut best: Option<Counterexample> = None;
    let mut last = GENERATED_INPUTS;
    while tried.inputs < last && !tried.is_out_of_time {
        tester.phase.set(SearchPhase::Searching { done: tried.inputs, of: last });
        let input = match tester
            .output(ProgramRole::Generator, &format!("{}\n", u64::from(settings.seed) + tried.inputs as u64))
            .await
        {
            Ok(input) if !input.trim().is_empty() => input,
            failed => {
                return Err(Obstacle::Generator {
                    ending: failed.map_or_else(|ending| ending, |output| RunEnding::Printed { output }),
                });
            }
        };
        tried.inputs += 1;
        if best.as_ref().is_none_or(|best| input.len() < best.input.len() || best.symptom == Symptom::MayDiffer) {
            match tester.attempt_text(input, settings.has_reference).await {
                Attempt::Passed(_) => {}
                Attempt::Rejected => tried.rejected += 1,
                Attempt::Failed(example) if example.symptom == Symptom::MayDiffer => best = best.or(Some(example)),
                Attempt::Failed(example) => (best, last) = (Some(example), last.min(tried.inputs + 100)),
            }
        }
        tried.is_out_of_time = elapsed() > settings.total_seconds;
    }
    Ok(best.map_or(SearchOutcome::Nothing { tried }, |example| SearchOutcome::Found { example, relaxed: Vec::new() }))
}
