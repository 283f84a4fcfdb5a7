//! The search for a failing input among those of one shape.

use super::generate::Generator;
use super::regularity::{Model, Regularity};
use super::report::{SearchOutcome, SearchSettings, SlowInput, Tried};
use super::shape::{Case, Framing, PartKind};
use super::shrink::smaller;
use super::trial::{Attempt, Comparison, Counterexample, ProgramRole, SearchPhase, Symptom, Tester};
use crate::finding::RunEnding;
use fastrand::Rng;
use std::collections::HashSet;
use std::mem::discriminant;

/// The inputs of each round: those that keep every regularity, and those for each that is relaxed.
const ROUNDS: [(usize, usize); 2] = [(250, 50), (600, 100)];
/// Few problems allow no grid of this side, unless their sample is larger.
const SAFE_SIDE: usize = 7;
/// On grids with these sides, only a timeout counts, because an array may rightly be too small.
const LARGE_SIDES: [usize; 4] = [10, 15, 20, 30];
/// A grid with few walls is the slowest, and any of the first symbols may be the floor.
const MAIN_SYMBOLS: [Option<usize>; 4] = [Some(0), Some(1), Some(2), None];
const MAX_SHRINKING_RUNS: usize = 1500;

/// A failing input, and how it was tested.
struct Find {
    cases: Vec<Case>,
    comparison: Comparison,
    example: Counterexample,
}

pub struct Search<'a> {
    tester: &'a Tester,
    settings: &'a SearchSettings,
    model: &'a Model,
    rng: Rng,
    tried: Tried,
    /// The inputs so far, as small ones often come up twice.
    seen: HashSet<String>,
}

impl<'a> Search<'a> {
    pub fn new(tester: &'a Tester, settings: &'a SearchSettings, model: &'a Model) -> Self {
        let rng = Rng::with_seed(settings.seed.into());
        Self { tester, settings, model, rng, tried: Tried::default(), seen: HashSet::new() }
    }

    fn generator(&mut self, relaxed: Option<Regularity>) -> Generator<'a> {
        let kept = self.model.regularities.iter().copied().filter(|&kept| Some(kept) != relaxed).collect();
        Generator { model: self.model, kept, rng: self.rng.fork() }
    }

    fn plain_comparison(&self) -> Comparison {
        if self.settings.has_reference { Comparison::Reference } else { Comparison::Nothing }
    }

    /// Each stage is the regularity that it relaxes, and its number of inputs.
    fn stages(&self) -> Vec<(Option<Regularity>, usize)> {
        let Self { model, settings, .. } = *self;
        let mut stages = Vec::new();
        for (round, (strict, relaxed)) in ROUNDS.into_iter().enumerate() {
            // With no reference, nothing would show that a doubtful input is illegal.
            let most_doubt = [0, if settings.has_reference { 3 } else { 1 }][round];
            let is_relaxed = |&(at, &own): &(usize, &Regularity)| {
                // LeetCode's arguments state no sizes, so nothing shows that the two may differ.
                let is_unstated = own == Regularity::Square && model.shape.framing == Framing::Arguments;
                let doubt = if is_unstated { 2 } else { model.doubt(own) };
                !model.is_guaranteed(at, &settings.reversed) && doubt <= most_doubt
            };
            stages.push((None, strict));
            stages
                .extend(model.regularities.iter().enumerate().filter(is_relaxed).map(|(_, &own)| (Some(own), relaxed)));
        }
        stages
    }

    pub async fn run(&mut self) -> SearchOutcome {
        let Some(find) = self.find().await else { return SearchOutcome::Nothing { tried: self.tried.clone() } };
        let Find { cases, example, .. } = self.shrink(find).await;
        let lacks = |&&regularity: &&Regularity| !cases.iter().all(|case| self.model.holds(regularity, case));
        SearchOutcome::Found {
            example,
            relaxed: self.model.regularities.iter().filter(lacks).map(|&own| self.model.fact_of(own)).collect(),
        }
    }

    async fn find(&mut self) -> Option<Find> {
        let elapsed = self.tester.mailbox.stopwatch();
        let sample = self.model.shape.read(&self.settings.samples[0])?;
        // A difference that may be no fault is reported only if nothing else is found.
        let mut fallback = match self.attempt(sample, self.plain_comparison()).await {
            Some(find) if find.example.symptom != Symptom::MayDiffer => return Some(find),
            find => find,
        };
        let mut comparisons = vec![self.plain_comparison()];
        if !self.settings.has_reference {
            comparisons =
                [(self.model.shape.has_cases(), Comparison::Alone), (self.is_symmetric().await, Comparison::Transpose)]
                    .into_iter()
                    .filter_map(|(applies, comparison)| applies.then_some(comparison))
                    .collect();
            comparisons.extend(comparisons.is_empty().then_some(Comparison::Nothing));
        }
        let stages = self.stages();
        let of = stages.iter().map(|stage| stage.1).sum();
        let longest =
            self.model.cases.iter().map(|case| case.rows.max(case.cols)).max().unwrap_or(0).clamp(SAFE_SIDE, 12);
        let mut done = 0;
        for (relaxed, count) in stages {
            let mut generator = self.generator(relaxed);
            // With no reference, a crash on a relaxed input shows only that the program relies on the regularity.
            let is_unchecked = relaxed.is_some() && !self.settings.has_reference;
            let mut first = None;
            for at in 0..count {
                self.tester.phase.set(SearchPhase::Searching { done: done + at, of });
                self.tried.is_out_of_time = elapsed() > self.settings.total_seconds;
                let comparison = comparisons[at % comparisons.len()];
                let side = longest.min(2 + 2 * longest * at / count);
                let number = match comparison {
                    Comparison::Alone => 2,
                    Comparison::Reference if self.model.shape.has_cases() => self.rng.usize(1..=3),
                    _ => 1,
                };
                let cases = Vec::from_iter((0..number).filter_map(|_| generator.case(1..=side, None)));
                if self.tried.is_out_of_time || cases.is_empty() {
                    break;
                }
                let Some(find) = self.attempt(cases, comparison).await else { continue };
                match find.example.symptom {
                    Symptom::MayDiffer => fallback = fallback.or(Some(find)),
                    Symptom::Ending if is_unchecked || self.may_be_too_large(&find) => {
                        if !is_unchecked {
                            self.note_slow(find);
                        }
                        first = None;
                        break;
                    }
                    _ if is_unchecked => first = first.or(Some(find)),
                    _ => return Some(find),
                }
            }
            if first.is_some() {
                return first;
            }
            done += count;
        }
        self.find_timeout().await.or(fallback)
    }

    /// With no reference, a program may rightly be slow, or deep, on a grid that is larger than the sample's.
    fn may_be_too_large(&self, find: &Find) -> bool {
        let cells = |cases: &[Case]| cases.iter().map(Case::cells).max();
        !self.settings.has_reference
            && find.example.ending == RunEnding::TimedOut
            && cells(&find.cases) > cells(&self.model.cases)
    }

    fn note_slow(&mut self, Find { cases, example, .. }: Find) {
        let Some(&Case { rows, cols, .. }) = cases.iter().max_by_key(|case| case.cells()) else { return };
        self.tried.slow.get_or_insert(SlowInput { input: example.input, rows, cols });
    }

    async fn attempt(&mut self, cases: Vec<Case>, comparison: Comparison) -> Option<Find> {
        if !self.seen.insert(self.model.shape.write(&cases)) {
            return None;
        }
        let tried = &mut self.tried;
        match self.tester.attempt(&self.model.shape, &cases, comparison).await {
            Attempt::Failed(example) => return Some(Find { cases, comparison, example }),
            Attempt::Rejected => tried.rejected += 1,
            Attempt::Passed(_) => {}
        }
        tried.inputs += 1;
        tried.transposed += usize::from(comparison == Comparison::Transpose);
        tried.split += usize::from(comparison == Comparison::Alone);
        tried.longest_side = cases.iter().fold(tried.longest_side, |side, case| side.max(case.rows).max(case.cols));
        None
    }

    /// A problem with a direction of its own, such as gravity, shows it on the sample or on most inputs like it.
    async fn is_symmetric(&mut self) -> bool {
        let Model { shape, cases, counts, .. } = self.model;
        let has_arrows = |part: usize| {
            counts[part]
                .keys()
                .any(|&symbol| ["<", ">", "^", "|", "-", "/", "\\"].contains(&&*shape.parts[part].text_of(symbol)))
        };
        if shape.parts_of(PartKind::Word).next().is_some()
            || shape.parts_of(PartKind::Grid).any(has_arrows)
            || shape.fixed_size.is_some_and(|[rows, cols]| rows != cols)
        {
            return false;
        }
        let mut generator = self.generator(None);
        let own = Vec::from_iter(cases.iter().take(5).cloned());
        let variations = Vec::from_iter(own.iter().cycle().take(24).filter_map(|case| generator.variation(case)));
        let others = Vec::from_iter((0..16).filter_map(|_| generator.case(2..=SAFE_SIDE - 2, None)));
        let mut outputs = HashSet::new();
        let mut differences = 0;
        for (at, case) in own.iter().chain(&variations).enumerate() {
            match self.tester.attempt(shape, std::slice::from_ref(case), Comparison::Transpose).await {
                Attempt::Passed(output) => drop(outputs.insert(output)),
                Attempt::Failed(example) if at < own.len() || example.ending == RunEnding::TimedOut => return false,
                _ => differences += 1,
            }
        }
        for case in others.chunks(1).filter(|_| 3 * differences <= variations.len()) {
            outputs.extend(self.tester.output(ProgramRole::Solution, &shape.write(case)).await);
            if outputs.len() > 2 {
                return true;
            }
        }
        // An answer that is yes or no agrees too often by chance to show anything.
        false
    }

    async fn find_timeout(&mut self) -> Option<Find> {
        let mut generator = self.generator(None);
        let applies = self.model.shape.fixed_size.is_none() && self.tried.slow.is_none();
        // A slow program is the likeliest reason for having run out of time, so one size is still tried.
        let sides = &LARGE_SIDES[..if self.tried.is_out_of_time { 1 } else { LARGE_SIDES.len() }];
        let comparison = self.plain_comparison();
        for (side, main_symbol) in
            sides.iter().flat_map(|&side| MAIN_SYMBOLS.map(|main| (side, main))).filter(|_| applies)
        {
            let Some(cases) = generator.case(side..=side, main_symbol).map(|case| vec![case]) else { continue };
            if self.settings.has_reference {
                let reference = self.tester.run(ProgramRole::Reference, &self.model.shape.write(&cases)).await;
                if !matches!(reference.ending, RunEnding::Printed { .. })
                    || reference.seconds > self.settings.run_seconds / 10.0
                {
                    return None;
                }
            }
            let Attempt::Failed(example) = self.tester.attempt(&self.model.shape, &cases, comparison).await else {
                continue;
            };
            let find = (example.ending == RunEnding::TimedOut).then_some(Find { cases, comparison, example })?;
            if !self.may_be_too_large(&find) {
                return Some(find);
            }
            self.note_slow(find);
            break;
        }
        None
    }

    /// The smaller input keeps every regularity that the failing one has.
    async fn shrink(&mut self, mut find: Find) -> Find {
        let Self { tester, model, .. } = *self;
        let mut generator = self.generator(None);
        generator.kept.retain(|&regularity| find.cases.iter().all(|case| model.holds(regularity, case)));
        if find.example.ending == RunEnding::TimedOut {
            // Waiting for the whole limit each time would take minutes. The shortest input shows what starting costs.
            let start = match generator.case(1..=2, None) {
                Some(case) => Some(tester.run(ProgramRole::Solution, &model.shape.write(&[case])).await),
                None => None,
            };
            let start = start.filter(|start| start.ending != RunEnding::TimedOut).map_or(0.0, |start| start.seconds);
            tester.seconds.set(self.settings.run_seconds.min(((0.2 + 4.0 * start) * 10.0).round() / 10.0));
        }
        let elapsed = tester.mailbox.stopwatch();
        let mut seen = HashSet::from([find.example.input.clone()]);
        'smaller: loop {
            tester.phase.set(SearchPhase::Reducing { characters: find.example.input.len() });
            let current = find.cases.clone();
            for mut cases in smaller(model, &current) {
                if seen.len() > MAX_SHRINKING_RUNS || elapsed() > self.settings.total_seconds / 2.0 {
                    break;
                }
                cases.iter_mut().for_each(|case| generator.impose(case));
                let input = model.shape.write(&cases);
                if input.len() > find.example.input.len()
                    || !cases.iter().all(|case| generator.is_legal(case))
                    || !seen.insert(input)
                {
                    continue;
                }
                if let Attempt::Failed(example) = tester.attempt(&model.shape, &cases, find.comparison).await
                    && discriminant(&example.symptom) == discriminant(&find.example.symptom)
                    && discriminant(&example.ending) == discriminant(&find.example.ending)
                {
                    find = Find { cases, example, ..find };
                    continue 'smaller;
                }
            }
            return find;
        }
    }
}
