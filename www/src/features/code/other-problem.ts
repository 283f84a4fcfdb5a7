// A source does not always tell its problem, but what it prints does.

import { exampleOf } from '../../app/problems';
import { catalog, check, write } from '../../engine/playground';
import type { BuiltProgram, Machine, Task } from '../../runner/machine';

/** In seconds. A program may run for ever on a text that it cannot read. */
const EACH = 0.3;
const ALL = 1.5;

/** A problem whose example the program gets right, if it fails that of `problem`, which it is given in this spelling. */
export async function otherProblem(
  machine: Machine,
  program: BuiltProgram,
  [problem, spelling]: [string, string],
  task: Task,
): Promise<string | undefined> {
  let spent = 0;
  const solves = async (id: string, writing: string): Promise<boolean> => {
    const { mazes } = exampleOf(id);
    const { end, output, seconds } = await machine.run(program, write(mazes, writing), EACH, task);
    spent += seconds;
    return end === 'printed' && check(mazes, id, output, false).verdict.fact.kind === 'right';
  };
  if (await solves(problem, spelling)) return undefined;
  for (const { id } of catalog().problems) if (id !== problem && spent < ALL && (await solves(id, id))) return id;
  return undefined;
}
