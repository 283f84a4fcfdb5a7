// What the page shows of the state, worked out again only when the mazes change.

import * as engine from '../engine';
import { SHOWN_CHARACTERS, type Work } from './state';
import type { Store } from './store';

export function memo<Inputs extends unknown[], Value>(
  compute: (...inputs: Inputs) => Value,
): (...inputs: Inputs) => Value {
  let last: { inputs: Inputs; value: Value } | undefined;
  return (...inputs) => {
    if (!last || inputs.some((input, index) => input !== last?.inputs[index]))
      last = { inputs, value: compute(...inputs) };
    return last.value;
  };
}

const written = memo((mazes: engine.Maze[], writing: engine.Writing): string | undefined => {
  const cells = mazes.reduce((sum, maze) => sum + engine.cellsOf(maze), 0);
  const text = cells <= SHOWN_CHARACTERS ? engine.write(mazes, writing) : undefined;
  return text && text.length <= SHOWN_CHARACTERS ? text : undefined;
});

export const fit = memo(engine.fit);

/** The text box's text, unless it is too long to show. A refused text gets more room, as it must be mended there. */
export function shownText({ typed, mazes, writing }: Work): string | undefined {
  if (!typed) return written(mazes, writing);
  return typed.text !== undefined && typed.text.length <= 20 * SHOWN_CHARACTERS ? typed.text : undefined;
}

export const wholeText = ({ typed, mazes, writing }: Work): string => typed?.text ?? engine.write(mazes, writing);

const lines: Record<engine.Judge, WeakMap<engine.Maze, string>> = { poj3083: new WeakMap(), hdu1728: new WeakMap() };

const output = memo(
  (mazes: engine.Maze[], judge: engine.Judge, shown: engine.Maze, line: string | undefined): string => {
    const known = lines[judge];
    if (line) known.set(shown, line);
    const others = mazes.filter((maze) => maze !== shown && !known.has(maze));
    const found = engine.judgeOutput(others, judge).split('\n');
    for (const [index, maze] of others.entries()) known.set(maze, found[index] as string);
    return mazes.map((maze) => `${known.get(maze) ?? '…'}\n`).join('');
  },
);

/** The line of the maze on show comes from the stage, which may be solving it in the background. */
export function judgeOutput({ state, stage }: Store): string {
  return output(state.mazes, state.view.mode, stage.maze, stage.figure.judgeLine(state.view.mode));
}
