// Judges a program: the engine's stress test requests inputs, and the runner runs the program on them.

import { type Limits, type Phase, problemNamed, Stress, write } from '../../engine/playground';
import type { RunOutcome } from '../../runner/program';
import { type BuiltProgram, languageOfProgram, type Runner, type Task } from '../../runner/runner';
import type { JudgeResult, RunWarnings } from './state';
import { endingOf, isFinalFault, timedCellsOf } from './verdict-kind';

const SEED = 1;

export interface JudgeTask extends Task {
  runner: Pick<Runner, 'run'>;
  problem: string;
  buildSeconds: number;
  onPhase(phase: Phase): void;
}

export async function judge(program: BuiltProgram, task: JudgeTask): Promise<JudgeResult> {
  const { run, all, shrinking } = languageOfProgram(program).limits;
  const limits: Limits = {
    run,
    shrinking,
    timedCells: timedCellsOf(program),
    trying: Math.max(all - task.buildSeconds, all / 2),
  };
  const outcomes = new Map<string, RunOutcome>();
  const runWarnings: RunWarnings = { seconds: 0 };
  const { fileStem } = problemNamed(task.problem) ?? {};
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
      const outcome = await task.runner.run(program, input, { seconds, fileStem }, task);
      if (isFinalFault(outcome)) return { kind: 'aborted', outcome };
      runWarnings.strayIndex ??= outcome.strayIndex;
      if (outcome.end === 'printed') runWarnings.seconds = Math.max(runWarnings.seconds, outcome.seconds);
      if (outcome.fault) outcomes.set(input, outcome);
      // The search's own work counts against the time too.
      const before = clock;
      clock = performance.now();
      next = stress.step({ ending: endingOf(outcome), seconds: Math.max((clock - before) / 1000, outcome.seconds) });
    }
  } finally {
    stress.free();
  }
}
