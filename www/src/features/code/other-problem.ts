// Detects which problem a program solves from its output, because the source does not always show it.

import { exampleOf } from '../../app/problems';
import { catalog, check, write } from '../../engine/playground';
import type { BuiltProgram, Runner, Task } from '../../runner/runner';

/** Time limits in seconds, per run and in total. A program may loop for ever on an input that it cannot parse. */
const RUN_SECONDS = 0.3;
const TOTAL_SECONDS = 1.5;

/** If the program fails the example of `problem`, written as `variant`, finds a problem whose example it solves. */
export async function otherProblem(
  runner: Runner,
  program: BuiltProgram,
  [problem, variant]: [string, string],
  task: Task,
): Promise<string | undefined> {
  let spent = 0;
  const solves = async (id: string, writing: string): Promise<boolean> => {
    const { mazes } = exampleOf(id);
    const { end, output, seconds } = await runner.run(program, write(mazes, writing), RUN_SECONDS, task);
    spent += seconds;
    return end === 'printed' && check(mazes, id, output, false).verdict.fact.kind === 'right';
  };
  if (await solves(problem, variant)) return undefined;
  for (const { id } of catalog().problems)
    if (id !== problem && spent < TOTAL_SECONDS && (await solves(id, id))) return id;
  return undefined;
}
