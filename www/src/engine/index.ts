// The WebAssembly functions that a figure uses. All but the loaders need `load` to have finished.

import type { Answer, FigureRequest, Heading, Maze, Opened, Rule, Score } from '#bindings';
import { rules as askRules, maxTextBytes, open as openText } from '#bindings';
import { once } from './values';

export type {
  Answer,
  Camera,
  Cause,
  Cell,
  CellInfo,
  CodeLanguage,
  ContainerKind,
  ContainerView,
  EventKind,
  Fact,
  HeaderOrder,
  Heading,
  Layout,
  LinkFault,
  Mark,
  Maze,
  MazeReport,
  Measure,
  Mode,
  Narration,
  Outcome,
  Palette,
  RecordedArray,
  RecordedContainer,
  Recording,
  Refusal,
  Role,
  Rule,
  TradeOff,
  View,
  Viewport,
  Waiting,
  WithMessage,
} from '#bindings';
export {
  asksForK,
  codeOf,
  decodeRecording,
  Explanation,
  encodeLink,
  isLesson,
  linkKind,
  moveMark,
  orderNamed,
  paint,
  paintArray,
  palette,
  roleName,
} from '#bindings';
export { load, loadAtOnce, unpack } from './load';
export { MAX_NUMBER } from './values';

/** The headings in clockwise order, as the engine and the code listings number them. */
export const HEADINGS: Heading[] = ['north', 'east', 'south', 'west'];

export const rules = once(askRules);

/**
 * `source` is a link's fragment or a maze text. It is cut one character past the limit, which is enough for a refusal.
 */
export const open = (source: string, request: FigureRequest): Opened =>
  openText(source.slice(0, maxTextBytes() + 1), request);

export const scoreOf = (answer: Answer | undefined, rule: Rule): Score | undefined =>
  answer?.scores.find((score) => score.rule === rule);

export const cellsOf = ({ grid }: Maze): number => grid.rows * grid.cols;
