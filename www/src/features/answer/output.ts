// The judge's output for every maze. Each maze's line is worked out once.

import type { App } from '../../app/feature';
import { memo } from '../../app/memo';
import type { Maze } from '../../engine';
import { judgeOutput, problemOf } from '../../engine/playground';

const linesOf = memo((_problem: string) => new WeakMap<Maze, string>());

const output = memo((mazes: Maze[], problem: string, shown: Maze, line: string | undefined): string => {
  const known = linesOf(problem);
  if (line) known.set(shown, line);
  const others = mazes.filter((maze) => maze !== shown && !known.has(maze));
  const found = judgeOutput(others, problem).split('\n');
  for (const [index, maze] of others.entries()) known.set(maze, found[index] as string);
  return mazes.map((maze) => `${known.get(maze) ?? '…'}\n`).join('');
});

/** The line of the maze on show comes from its own solution, which a worker may still be finding. */
export function outputOf({ state, shown }: App): string {
  const { id } = problemOf(state.view.mode);
  return output(state.mazes, id, shown.maze, shown.answer && shown.explanation.judgeLine(id));
}
