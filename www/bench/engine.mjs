// The playground's engine as one module, for Node.

import { Explanation } from '../src/engine';
import { read as readText } from '../src/engine/playground';

export { load } from '../src/engine';
export { clear, generate, write } from '../src/engine/playground';

export const read = (text) => readText(text).mazes[0];

/** Copies the maze in, solves one route, and copies its moves out. */
export function route(maze, rule) {
  const explanation = new Explanation(maze);
  const report = explanation.report([rule]);
  explanation.free();
  return report[rule];
}
