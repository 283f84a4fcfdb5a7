// The playground's engine as one module, for Node.

import { Explanation, load as loadEngine } from '../src/engine';
import { read as readText } from '../src/engine/playground';

export { clear, generate, write } from '../src/engine/playground';

/** Loads the engine, and returns its memory. */
export async function load() {
  const { instantiate } = WebAssembly;
  let memory;
  WebAssembly.instantiate = async (...parts) => {
    const instance = await instantiate(...parts);
    memory = instance.exports.memory;
    return instance;
  };
  await loadEngine();
  WebAssembly.instantiate = instantiate;
  return memory;
}

export const read = (text) => readText(text).mazes[0];

/** Copies the maze in, solves one route, and copies its moves out. */
export function route(maze, rule) {
  const explanation = new Explanation(maze);
  const report = explanation.report([rule]);
  explanation.free();
  return report[rule];
}
