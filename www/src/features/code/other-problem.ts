// Detects which problem a program solves from its output, because the source does not always show it.

import { exampleOf } from '../../app/problems';
import { ANY_PROBLEM } from '../../app/work';
import { catalog, check, guessProblem, problemNamed, write } from '../../engine/playground';
import type { BuiltProgram, Runner, Task } from '../../runner/runner';

/** Time limits in seconds, per run and in total. A program may loop for ever on an input that it cannot parse. */
const RUN_SECONDS = 0.3;
const TOTAL_SECONDS = 1.5;

/** If the program fails the example of `problem`, written as `variant`, finds a problem whose example it solves, or else any problem. */
export async function otherProblem(
  runner: Runner,
  program: BuiltProgram,
  [problem, variant]: [string, string],
  task: Task,
): Promise<string | undefined> {
  const deadline = performance.now() + TOTAL_SECONDS * 1000;
  const solves = async (id: string, writing: string): Promise<boolean> => {
    const { mazes } = exampleOf(id);
    const settings = { seconds: RUN_SECONDS, fileStem: problemNamed(id)?.fileStem };
    const { end, output } = await runner.run(program, write(mazes, writing), settings, task);
    return end === 'printed' && check(mazes, id, output, false).verdict.fact.kind === 'right';
  };
  if (await solves(problem, variant)) return undefined;
  for (const { id } of catalog().problems)
    if (id !== problem && performance.now() < deadline && (await solves(id, id))) return id;
  return guessProblem(program.source.text) === problem ? undefined : ANY_PROBLEM;
}
