// What is timed. Every entrant returns the route's squares or turns, so that their answers can be compared.

import createPlanner from 'l1-path-finder';
import ndarray from 'ndarray';
import PF from 'pathfinding';
import * as typed from './typed-arrays.mjs';

/** @typedef {import('./mazes.mjs').Case} Case */
/** @typedef {() => number | undefined | Promise<number | undefined>} Entrant */
/** @typedef {{ name: string, target?: string, ours: Entrant, peers: Entrant[] }} Contest */

/** Above this the two libraries need gigabytes, or hours. */
const LIBRARY_CELLS = 1_200_000;

/** @param {Case} maze @param {'AStarFinder' | 'BreadthFirstFinder'} finder @returns {Entrant} */
const pathFinding =
  ({ text, cols, start, end }, finder) =>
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

/**
 * @param {typeof import('./engine.mjs')} engine
 * @param {typeof import('../src/entries/library.d.mts').solve} solve
 * @param {Case} maze
 * @returns {Contest[]}
 */
export function contests(engine, solve, maze) {
  const read = () => engine.read(maze.text);
  const loaded = read();
  const grid = typed.load(maze);
  const shortest = (from = loaded) => engine.route(from, 'shortest').squares ?? undefined;
  const baselines = [
    {
      name: 'Shortest, loaded, against typed-array BFS',
      target: 'worst 1.5×',
      ours: () => shortest(),
      peers: [() => typed.breadthFirst(grid)?.squares],
    },
    {
      name: 'Fewest turns, loaded, against typed-array rays',
      target: 'mean 35×',
      ours: () => engine.route(loaded, 'fewestTurns').turns ?? undefined,
      peers: [() => typed.rays(grid)?.turns],
    },
  ];
  if (maze.rows * maze.cols > LIBRARY_CELLS) return baselines;
  /** @type {Entrant} */
  let query = () => undefined;
  const buildAndQuery = () => {
    query = l1Planner(maze);
    return query();
  };
  return [
    {
      name: 'Text to shortest, against PathFinding.js',
      target: 'mean 120×',
      ours: async () => (await solve(maze.text, { routes: ['shortest'] })).mazes[0].shortest?.squares ?? undefined,
      peers: [pathFinding(maze, 'AStarFinder'), pathFinding(maze, 'BreadthFirstFinder')],
    },
    ...baselines,
    {
      name: 'Load and first query, against l1-path-finder',
      target: 'mean 100×',
      ours: () => shortest(read()),
      peers: [buildAndQuery],
    },
    { name: 'Repeated query, against l1-path-finder', ours: () => shortest(), peers: [() => query()] },
  ];
}
