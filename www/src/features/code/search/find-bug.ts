// "Find a bug": searches for a failing input, for a problem outside the catalog.

import type { SearchSetup, Work } from '../../../app/work';
import {
  type ProgramRole,
  type Sample,
  Search,
  type SearchPhase,
  type SearchSettings,
} from '../../../engine/playground';
import type { RunOutcome } from '../../../runner/program';
import { type BuiltProgram, languageOfProgram, type Runner, type Task } from '../../../runner/runner';
import { comparedRun, runOnInput } from '../run-sample';
import { TaskError, type TaskOutcome } from '../state';
import { endingOf, isFinalFault } from '../verdict-kind';
import { drive } from './drive';

const SEED = 1;
/** The budget of a search, in multiples of a language's budget for judging. */
const BUDGET = 2;

export interface BugTask extends Task {
  runner: Pick<Runner, 'run'>;
  programs: { solution: BuiltProgram } & Partial<Record<ProgramRole, BuiltProgram | undefined>>;
  onPhase(phase: SearchPhase): void;
}

/** The user's own sample, for which a failing input may be standing in. */
export const originalSample = ({ sample, search }: Work): Sample =>
  search?.found?.original ?? sample ?? { input: '', expected: '' };

export const samplesOf = (work: Work): string[] =>
  [originalSample(work).input, work.search?.otherSample ?? ''].filter((text, at) => !at || text.trim());

function settingsOf(work: Work, { solution, reference, generator }: BugTask['programs']): SearchSettings {
  const limits = [solution, reference ?? solution].map((program) => languageOfProgram(program).limits);
  const { shape, reversed = [] }: SearchSetup = work.search ?? {};
  return {
    samples: samplesOf(work),
    expected: originalSample(work).expected,
    source: (reference ?? solution).source.text,
    hasReference: Boolean(reference),
    hasGenerator: Boolean(generator),
    areValues: Boolean(solution.harness),
    ...(shape !== undefined && { shape }),
    reversed,
    seed: SEED,
    runSeconds: Math.max(...limits.map(({ run }) => run)),
    totalSeconds: BUDGET * Math.max(...limits.map(({ all }) => all)),
  };
}

export async function findBug(work: Work, task: BugTask): Promise<TaskOutcome> {
  const { programs, runner } = task;
  const settings = settingsOf(work, programs);
  // The runs that did not end, and the latest of each other program, have the causes that the engine is not told.
  const failures = new Map<string, RunOutcome>();
  const latest: Partial<Record<ProgramRole, RunOutcome>> = {};
  let stray: { input: string; outcome: RunOutcome } | undefined;
  const reply = await drive(Search.forBug(settings), async ({ program, input, seconds, phase }) => {
    task.onPhase(phase);
    const outcome = await runOnInput(runner, programs[program] as BuiltProgram, input, task, seconds);
    latest[program] = outcome;
    if (program !== 'solution') return endingOf(outcome);
    if (outcome.end !== 'printed') failures.set(input, outcome);
    if (outcome.strayIndex) stray ??= { input, outcome };
    return isFinalFault(outcome) ? undefined : endingOf(outcome);
  });
  if (reply?.kind !== 'searched') return { kind: 'aborted', outcome: latest.solution as RunOutcome };
  const { outcome: conclusion, description } = reply.report;
  const { search } = work;
  if (conclusion.kind === 'stopped') {
    const { obstacle } = conclusion;
    const fault = 'ending' in obstacle ? latest[obstacle.kind]?.fault : undefined;
    throw new TaskError({ obstacle, fault, seconds: settings.runSeconds });
  }
  if (conclusion.kind === 'nothing')
    return { kind: 'no-bug', sample: originalSample(work), search, tried: conclusion.tried, description, stray };
  const { example, relaxed } = conclusion;
  const sample = { input: example.input, expected: example.expected };
  const outcome =
    (example.ending.kind !== 'printed' && failures.get(example.input)) ||
    (await runOnInput(runner, programs.solution, example.input, task));
  // A program that reads stray memory or the clock may not print the same again.
  const found = example.ending.kind === 'printed' ? { ...outcome, output: example.ending.output } : outcome;
  const bug = example.symptom.kind === 'sample' ? undefined : { example, relaxed, description };
  return { ...comparedRun(programs.solution, sample, found), bug };
}
