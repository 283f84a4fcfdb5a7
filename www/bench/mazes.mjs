// The seeded mazes of the benchmark.

import { readFileSync } from 'node:fs';
import { basename } from 'node:path';

/** @typedef {{ name: string, text: string, rows: number, cols: number, start: number, end: number }} Case */

export const KINDS = /** @type {const} */ (['open', 'scattered', 'scattered 30%', 'rooms', 'perfect', 'serpentine']);

/** @param {typeof import('./engine.mjs')} engine @param {import('../src/engine').Maze} maze @param {string} name @returns {Case} */
function caseOf(engine, maze, name) {
  const { rows, cols } = maze.grid;
  const index = (/** @type {import('../src/engine').Cell} */ { row, col }) => (row - 1) * cols + col - 1;
  return { name, text: engine.write([maze], 'grid'), rows, cols, start: index(maze.start), end: index(maze.end) };
}

/** @param {number} side @param {(row: number, col: number) => boolean} isOpen */
function drawn(side, isOpen) {
  const mark = (row, col) => (row + col === 0 ? 'S' : row + col === 2 * side - 2 ? 'E' : undefined);
  const line = (row) => Array.from({ length: side }, (_, col) => mark(row, col) ?? (isOpen(row, col) ? '.' : '#'));
  return Array.from({ length: side }, (_, row) => line(row).join('')).join('\n');
}

/** Every second row is a wall, with a gap at alternate ends. @param {number} side */
const serpentine = (side) =>
  drawn(side, (row, col) => row % 2 === 0 || row === side - 1 || col === (row % 4 === 1 ? side - 1 : 0));

/** The first of a seeded series that has a route. @param {typeof import('./engine.mjs')} engine @param {number} side */
function denselyScattered(engine, side) {
  let state = 1;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  for (;;) {
    const maze = engine.read(drawn(side, () => random() >= 0.3));
    if (engine.route(maze, 'shortest').squares) return maze;
  }
}

/** Corner to corner. @param {typeof import('./engine.mjs')} engine @param {typeof KINDS[number]} kind @param {number} side */
export function seeded(engine, kind, side) {
  const generated = (pattern = kind) => engine.generate(pattern, side, side, 1);
  const others = {
    open: () => engine.clear(generated('scattered')),
    'scattered 30%': () => denselyScattered(engine, side),
    serpentine: () => engine.read(serpentine(side)),
  };
  return caseOf(engine, (others[kind] ?? generated)(), kind);
}

/** From its first open cell to its last. @param {typeof import('./engine.mjs')} engine @param {string} path */
export const fromFile = (engine, path) => caseOf(engine, engine.read(readFileSync(path, 'utf8')), basename(path));
