/** A place in a maze: row, then column, both from 1. */
export interface Cell {
  row: number;
  col: number;
}

export type RouteName = 'left' | 'right' | 'shortest' | 'fewestTurns' | 'withinK';

export interface Route {
  outcome: 'reached' | 'loops' | 'stuck' | 'unreachable' | 'too-many-turns';
  /** Squares walked, with both ends and every revisit; `null` unless the route arrives. */
  squares: number | null;
  /** Changes of heading; `null` unless the route arrives. */
  turns: number | null;
  /** A letter of `NESW` per move. A follower that loops has one lap; other failures have no moves. */
  moves: string;
  /** May be set on `withinK` above 262,144 cells: within the limit, but perhaps not the shortest such route. */
  approximate?: boolean;
}

/** A route is `null` if it was not asked for, and `withinK` also where there is no `k`. */
export interface MazeResult extends Record<RouteName, Route | null> {
  rows: number;
  cols: number;
  start: Cell;
  end: Cell;
  k: number | null;
}

export interface Result {
  format: 'poj3083' | 'hdu1728' | 'grid' | 'array' | 'rails' | 'moving-ai';
  /** What was assumed while reading, and what a judge would never send. */
  warnings: { kind: string }[];
  mazes: MazeResult[];
}

/** With the option `problem`. Where the text is laid out as that problem's input, `format` is its id. */
export interface ProblemResult extends Omit<Result, 'format'> {
  format: string;
  /** Exactly what the judge wants. */
  output: string;
}

/** `start`, `end` and `k` take the place of the text's own, in every maze. */
export interface Options {
  start?: Cell;
  end?: Cell;
  k?: number;
  /** The routes to compute; all five by default. */
  routes?: readonly RouteName[];
  /** The characters that are walls in a bare grid or an array. */
  walls?: string;
  /** The id of a judge's problem, such as `cses1193`. The text is read as its input, and the result has its output. */
  problem?: string;
}

/** What `solve` throws for a text that it cannot read without guessing. Both numbers count from 1. */
export interface Refusal extends Error {
  line: number;
  column: number;
}

/**
 * Reads every maze in `text` and finds its routes. It rejects with a {@link Refusal}, or a `TypeError` for bad options.
 *
 * @example
 * const { mazes } = await solve('S..\n##.\n..E', { routes: ['shortest'] });
 * mazes[0].shortest.moves; // 'EESS'
 */
export function solve(text: string, options: Options & { problem: string }): Promise<ProblemResult>;
export function solve(text: string, options?: Options): Promise<Result>;
