// mazewalk.mjs. Its published types are in library.d.mts, and the type check verifies the engine's types against them.

import * as engine from '../engine/library';
import { sentence } from '../words/phrases';
import type * as published from './library.d.mts';

const isInteger = (value: number, min: number): boolean =>
  Number.isInteger(value) && value >= min && value <= engine.MAX_NUMBER;
const isCell = (cell: published.Cell): boolean => isInteger(cell.row, 1) && isInteger(cell.col, 1);

async function solveAny(text: string, options?: published.Options): Promise<Omit<published.ProblemResult, 'output'>> {
  await engine.load();
  const rules = engine.rules();
  const { start, end, k, walls, problem } = options ?? {};
  const routes = options?.routes ?? rules;
  const checks: [boolean, string][] = [
    [typeof text === 'string', 'text must be a string'],
    [[start, end].every((cell) => cell == null || isCell(cell)), 'start and end must be { row, col }, from 1'],
    [k == null || isInteger(k, 0), `k must be a whole number from 0 to ${engine.MAX_NUMBER}`],
    [walls == null || typeof walls === 'string', 'walls must be a string'],
    [problem == null || engine.problemIds().includes(problem), `problem must be one of ${engine.problemIds()}`],
    [
      // The array is spread because `every` skips holes.
      Array.isArray(routes) && [...routes].every((name) => rules.includes(name)),
      `routes must be among ${rules}`,
    ],
  ];
  const failed = checks.find(([isValid]) => !isValid);
  if (failed) throw new TypeError(failed[1]);
  const solved = engine.solve(text, { start, end, k, walls, problem }, [...routes]);
  if ('report' in solved) return solved.report;
  const { fact, english } = solved.refusal;
  throw Object.assign(new Error(sentence(english)), { line: fact.line, column: fact.column });
}

export const solve = solveAny as typeof published.solve;
