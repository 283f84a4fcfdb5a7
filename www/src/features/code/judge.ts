// Judges a program: the engine's stress test requests inputs, and the runner runs the program on them.

import { type Limits, type Phase, type RunEnding, Stress, write } from '../../engine/playground';
import type { RunOutcome } from '../../runner/program';
import { type BuiltProgram, languageOfProgram, type Runner, type Task } from '../../runner/runner';
import type { JudgeResult, RunWarnings } from './state';

const SEED = 1;

function endingOf({ end, output }: RunOutcome): RunEnding {
  if (end === 'stack' || end === 'memory') return { kind: 'exhausted', resource: end };
  // `details` is empty because the page describes a crash itself, from the outcome's fault.
  if (end === 'crashed') return { kind: end, details: '' };
  return end === 'printed' ? { kind: end, output } : { kind: end };
}

export interface JudgeTask extends Task {
  runner: Pick<Runner, 'run'>;
  problem: string;
  buildSeconds: number;
  onPhase(phase: Phase): void;
}

export async function judge(program: BuiltProgram, task: JudgeTask): Promise<JudgeResult> {
  const { run, all, shrinking, timedCells } = languageOfProgram(program).limits;
  const limits: Limits = { run, shrinking, timedCells, trying: Math.max(all - task.buildSeconds, all / 2) };
  const outcomes = new Map<string, RunOutcome>();
  const runWarnings = {} as RunWarnings;
  let clock = performance.now();
  const stress = new Stress(task.problem, SEED, limits);
  try {
    for (let next = stress.step(); ; ) {
      const variant = stress.problem();
      if (next.kind === 'passed') return { ...runWarnings, ...next, variant };
      if (next.kind === 'failed')
        return { ...runWarnings, ...next, variant, outcome: outcomes.get(write(next.failed.mazes, variant)) };
      const { input, seconds, phase } = next.request;
      task.onPhase(phase);
      const outcome = await task.runner.run(program, input, seconds, task);
      runWarnings.negativeIndexLine ??= outcome.negativeIndexLine;
      runWarnings.usedFile ||= outcome.usedFile;
      if (outcome.fault) outcomes.set(input, outcome);
      // The search's own work counts against the time too.
      const before = clock;
      clock = performance.now();
      next = stress.step({ ending: endingOf(outcome), seconds: (clock - before) / 1000 });
    }
  } finally {
    stress.free();
  }
}
