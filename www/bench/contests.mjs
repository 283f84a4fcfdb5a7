// What is timed. Every entrant returns the route's squares or turns, so that their answers can be compared.

import createPlanner from 'l1-path-finder';
import ndarray from 'ndarray';
import PF from 'pathfinding';
import * as typed from './typed-arrays.mjs';

/** @typedef {import('./mazes.mjs').Case} Case */
/** @typedef {() => number | undefined | Promise<number | undefined>} Call */
/** Prepares what is not timed, and returns the call that is. @typedef {(maze: Case) => Call | Promise<Call>} Entrant */

/** Above this the two libraries need gigabytes, or hours. */
const LIBRARY_CELLS = 1_200_000;

/** @param {'AStarFinder' | 'BreadthFirstFinder'} finder @returns {Entrant} */
const pathFinding =
  (finder) =>
  ({ text, cols, start, end }) =>
  () => {
    const matrix = text
      .trimEnd()
      .split('\n')
      .map((row) => Array.from(row, (cell) => (cell === '#' ? 1 : 0)));
    const ends = [start % cols, Math.floor(start / cols), end % cols, Math.floor(end / cols)];
    return new PF[finder]().findPath(...ends, new PF.Grid(matrix)).length || undefined;
  };

/** @param {Case} maze */
function l1Planner({ text, rows, cols, start, end }) {
  const walls = new Uint8Array(rows * cols);
  for (let at = 0; at < walls.length; at++) walls[at] = text.charCodeAt(at + Math.floor(at / cols)) === 35 ? 1 : 0;
  const planner = createPlanner(ndarray(walls, [rows, cols]));
  return () => {
    const moves = planner.search(Math.floor(start / cols), start % cols, Math.floor(end / cols), end % cols, []);
    return Number.isFinite(moves) ? moves + 1 : undefined;
  };
}

/** The published library, as a user's program calls it. @type {Entrant} */
async function fromText({ text }) {
  const { solve } = await import('../dist/mazewalk.mjs');
  return async () => (await solve(text, { routes: ['shortest'] })).mazes[0].shortest?.squares ?? undefined;
}

/** @param {'shortest' | 'fewestTurns'} rule @returns {Entrant} */
const loaded =
  (rule) =>
  async ({ text }) => {
    const engine = await import('../build/engine.mjs');
    await engine.load();
    const maze = engine.read(text);
    return () => engine.route(maze, rule)[rule === 'shortest' ? 'squares' : 'turns'] ?? undefined;
  };

/** @param {(grid: ReturnType<typeof typed.load>) => number | undefined} search @returns {Entrant} */
const onTypedArrays = (search) => (maze) => {
  const grid = typed.load(maze);
  return () => search(grid);
};

/** Each has our entrant first. @type {Record<string, { name: string, entrants: Entrant[], cells?: number }>} */
export const CONTESTS = {
  text: {
    name: 'Text to shortest, against PathFinding.js',
    entrants: [fromText, pathFinding('AStarFinder'), pathFinding('BreadthFirstFinder')],
    cells: LIBRARY_CELLS,
  },
  shortest: {
    name: 'Shortest, loaded, against typed-array BFS',
    entrants: [loaded('shortest'), onTypedArrays((grid) => typed.breadthFirst(grid)?.squares)],
  },
  turns: {
    name: 'Fewest turns, loaded, against typed-array rays',
    entrants: [loaded('fewestTurns'), onTypedArrays((grid) => typed.rays(grid)?.turns)],
  },
  repeated: {
    name: 'Repeated query, against l1-path-finder once it has built its index',
    entrants: [loaded('shortest'), l1Planner],
    cells: LIBRARY_CELLS,
  },
};
