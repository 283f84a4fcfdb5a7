// Judging a program: the stress search asks, and the machine runs.

import { type Coverage, type Failed, type Limits, type Phase, Stress, write } from '../../engine/playground';
import type { Machine, Program, Progress, Task } from '../../runner/machine';
import type { Outcome } from '../../runner/program';

export type Activity = Progress | Phase | { kind: 'running' } | { kind: 'recording' };

/** What any run showed, whatever its answers. */
export type Habits = Pick<Outcome, 'strayLine' | 'usedFile'>;

/** `spelling` is the id of the problem as the program was given it. */
export type Judged = Habits & { spelling: string } & (
    | { kind: 'passed'; coverage: Coverage }
    | { kind: 'failed'; failed: Failed; outcome: Outcome | undefined }
  );

/** In seconds. The judges allow 1 for a whole input, on machines that are slower than most browsers'. */
const LIMITS = {
  compiled: { run: 3, all: 8, shrinking: 2.5, timedCells: undefined },
  // Python is several times slower here than on a judge, where a million cells already take it seconds.
  python: { run: 8, all: 23, shrinking: 6, timedCells: 40_000 },
};
const SEED = 1;

const limitsFor = ({ wasm }: Program): (typeof LIMITS)[keyof typeof LIMITS] => (wasm ? LIMITS.compiled : LIMITS.python);

export const secondsFor = (program: Program): number => limitsFor(program).run;

export interface Judging extends Task {
  machine: Machine;
  problem: string;
  /** How long the build took. */
  spent: number;
  onPhase(phase: Phase): void;
}

export async function judge(program: Program, task: Judging): Promise<Judged> {
  const { run, all, shrinking, timedCells } = limitsFor(program);
  const limits: Limits = { run, shrinking, timedCells, trying: Math.max(all - task.spent, all / 2) };
  const [outcomes, habits] = [new Map<string, Outcome>(), {} as Habits];
  let clock = performance.now();
  const stress = new Stress(task.problem, SEED, limits);
  try {
    for (let asked = stress.step(); ; ) {
      const spelling = stress.problem();
      if (asked.kind === 'passed') return { ...habits, ...asked, spelling };
      if (asked.kind === 'failed')
        return { ...habits, ...asked, spelling, outcome: outcomes.get(write(asked.failed.mazes, spelling)) };
      const { input, seconds, phase } = asked.request;
      task.onPhase(phase);
      const outcome = await task.machine.run(program, input, seconds, task);
      habits.strayLine ??= outcome.strayLine;
      habits.usedFile ||= outcome.usedFile;
      if (outcome.fault) outcomes.set(input, outcome);
      // The search's own work counts against the time too.
      const before = clock;
      clock = performance.now();
      asked = stress.step({ ...outcome, seconds: (clock - before) / 1000 });
    }
  } finally {
    stress.free();
  }
}
