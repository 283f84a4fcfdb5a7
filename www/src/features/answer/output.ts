// The judge's output for every maze. Each maze's answer is worked out once.

import type { App } from '../../app/feature';
import { memo } from '../../app/memo';
import type { Maze } from '../../engine';
import { judgeAnswers } from '../../engine/playground';

const linesOf = memo((_problem: string) => new WeakMap<Maze, string>());

const output = memo((mazes: Maze[], problem: string, current: Maze, line: string | undefined): string => {
  const known = linesOf(problem);
  if (line) known.set(current, line);
  const others = mazes.filter((maze) => maze !== current && !known.has(maze));
  const found = judgeAnswers(others, problem);
  for (const [index, maze] of others.entries()) known.set(maze, found[index] as string);
  return mazes.map((maze) => `${known.get(maze) ?? '…'}\n`).join('');
});

/** The answer for the current maze comes from its own solution, which a worker may still be finding. */
export function outputOf({ state, model }: App): string {
  return output(state.mazes, state.view.problem, model.maze, model.answer && model.explanation.output(model.view));
}
