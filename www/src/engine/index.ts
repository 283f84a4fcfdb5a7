// What a figure needs of the WebAssembly. Everything here but `load` needs `load` to have finished.

import type { Answer, FigureRequest, Maze, Opened, Rule, Score } from '#bindings';
import { names as askNames, rules as askRules, open as openBytes } from '#bindings';
import { once, utf8 } from './values';

export type {
  Answer,
  Camera,
  Cause,
  Cell,
  EventKind,
  Fact,
  HeaderOrder,
  Heading,
  Layout,
  LinkFault,
  Mark,
  Maze,
  MazeReport,
  Mode,
  Outcome,
  Palette,
  Refusal,
  Rule,
  Score,
  TradeOff,
  View,
  Worded,
} from '#bindings';
export { Explanation, encodeLink, moveMark, paint, palette } from '#bindings';
export { load } from './load';
export { MAX_NUMBER } from './values';

export const names = once(askNames);
export const rules = once(askRules);

/** `source` is a link's fragment, or text in any form. */
export const open = (source: string, request: FigureRequest): Opened => openBytes(utf8(source), request);

export const scoreOf = (answer: Answer | undefined, rule: Rule): Score | undefined =>
  answer?.scores.find((score) => score.rule === rule);

export const cellsOf = ({ grid }: Maze): number => grid.rows * grid.cols;
