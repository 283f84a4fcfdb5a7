// mazewalk.mjs. Its published types are library.d.mts, and the type check holds the core's own to them.

import * as engine from '../engine';
import { refusal } from '../words/en';
import type * as published from './library.d.mts';

const isWhole = (value: number, least: number): boolean =>
  Number.isInteger(value) && value >= least && value <= engine.MAX_K;
const isCell = (cell: published.Cell): boolean => isWhole(cell.row, 1) && isWhole(cell.col, 1);

export const solve: typeof published.solve = async (text, options) => {
  const { start, end, k, walls } = options ?? {};
  const routes = options?.routes ?? engine.RULES;
  const demands: [boolean, string][] = [
    [typeof text === 'string', 'text must be a string'],
    [[start, end].every((cell) => cell == null || isCell(cell)), 'start and end must be { row, col }, from 1'],
    [k == null || isWhole(k, 0), `k must be a whole number from 0 to ${engine.MAX_K}`],
    [walls == null || typeof walls === 'string', 'walls must be a string'],
    [
      // `every` would pass over a hole.
      Array.isArray(routes) && [...routes].every((name) => engine.RULES.includes(name)),
      `routes must be among ${engine.RULES}`,
    ],
  ];
  const unmet = demands.find(([isMet]) => !isMet);
  if (unmet) throw new TypeError(unmet[1]);
  await engine.load();
  try {
    return engine.solve(text, { start, end, k, walls }, routes);
  } catch (thrown) {
    if (!engine.isRefusal(thrown)) throw thrown;
    throw Object.assign(new Error(refusal(thrown)), { line: thrown.line, column: thrown.column });
  }
};
