// The seeded mazes of the benchmark.

import { readFileSync } from 'node:fs';
import { basename } from 'node:path';

/** @typedef {{ name: string, text: string, rows: number, cols: number, start: number, end: number }} Case */

export const KINDS = /** @type {const} */ (['open', 'scattered', 'rooms', 'perfect']);

/** @param {typeof import('./engine.mjs')} engine @param {import('../src/engine').Maze} maze @param {string} name @returns {Case} */
function caseOf(engine, maze, name) {
  const { rows, cols } = maze.grid;
  const index = (/** @type {import('../src/engine').Cell} */ { row, col }) => (row - 1) * cols + col - 1;
  return { name, text: engine.write([maze], 'grid'), rows, cols, start: index(maze.start), end: index(maze.end) };
}

/** Corner to corner. @param {typeof import('./engine.mjs')} engine @param {typeof KINDS[number]} kind @param {number} side */
export function seeded(engine, kind, side) {
  const maze = engine.generate(kind === 'open' ? 'scattered' : kind, side, side, 1);
  return caseOf(engine, kind === 'open' ? engine.clear(maze) : maze, kind);
}

/** From its first open cell to its last. @param {typeof import('./engine.mjs')} engine @param {string} path */
export function fromFile(engine, path) {
  if (!('mazes' in reading) || !engine.read(readFileSync(path, 'utf8'))) throw new Error(`${path} is not a maze`);
  return caseOf(engine, reading.mazes[0], basename(path));
}
