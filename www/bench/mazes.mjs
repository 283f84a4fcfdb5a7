// The seeded mazes of the benchmark.

import { readFileSync } from 'node:fs';
import { basename } from 'node:path';

/** @typedef {{ name: string, text: string, rows: number, cols: number, start: number, end: number }} Case */

export const KINDS = /** @type {const} */ ([
  'open',
  'scattered 10%',
  'scattered 30%',
  'wide corridors',
  'rooms with gaps',
  'rooms',
  'perfect',
  'braided',
  'serpentine',
  'Moving AI style',
]);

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

/** Every `period`th row is a wall, with a gap at alternate ends. @param {number} side @param {number} period */
const serpentine = (side, period) =>
  drawn(
    side,
    (row, col) => (row + 1) % period > 0 || row === side - 1 || col === ((row + 1) % (2 * period) ? side - 1 : 0),
  );

/**
 * The first of a seeded series that has a route. `chance` is that of a wall at a cell.
 * @param {typeof import('./engine.mjs')} engine @param {number} side @param {(row: number, col: number) => number} chance
 */
function scattered(engine, side, chance) {
  let state = 1;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  for (;;) {
    const maze = engine.read(drawn(side, (row, col) => random() >= chance(row, col)));
    if (engine.route(maze, 'shortest').squares) return maze;
  }
}

/**
 * A perfect maze with corridors 32 cells wide and thin walls, as Moving AI's `maze512-32` maps have.
 * @param {typeof import('./engine.mjs')} engine @param {number} side
 */
function widened(engine, side) {
  const rooms = Math.ceil(side / 33);
  const plan = engine.write([engine.generate('perfect', 2 * rooms + 1, 2 * rooms + 1, 1)], 'grid').split('\n');
  const inPlan = (at) => 2 * Math.floor(at / 33) + (at % 33 === 32 && at < side - 1 ? 2 : 1);
  return drawn(side, (row, col) => plan[inPlan(row)][inPlan(col)] !== '#');
}

/** Corner to corner. @param {typeof import('./engine.mjs')} engine @param {typeof KINDS[number]} kind @param {number} side */
export function seeded(engine, kind, side) {
  const generated = (pattern = kind) => engine.generate(pattern, side, side, 1);
  const others = {
    open: () => engine.clear(generated('scattered')),
    'scattered 10%': () => scattered(engine, side, () => 0.1),
    'scattered 30%': () => scattered(engine, side, () => 0.3),
    'wide corridors': () => engine.read(serpentine(side, 8)),
    'rooms with gaps': () => scattered(engine, side, (row, col) => (row % 20 === 19 || col % 20 === 19 ? 0.8 : 0)),
    serpentine: () => engine.read(serpentine(side, 2)),
    'Moving AI style': () => engine.read(widened(engine, side)),
  };
  return caseOf(engine, (others[kind] ?? generated)(), kind);
}

/** From its first open cell to its last. @param {typeof import('./engine.mjs')} engine @param {string} path */
export const fromFile = (engine, path) => caseOf(engine, engine.read(readFileSync(path, 'utf8')), basename(path));
