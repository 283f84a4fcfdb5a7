// The markup for a figure: its text, and the options that differ from what the text implies.

import { linkOf } from '../../app/work';
import { type AttributeGetter, type ParsedFigure, parseFigure } from '../../embed/attributes';
import { type Cell, cellsOf, type Maze, type View } from '../../engine';
import { catalog, problemOf, viewOf, write } from '../../engine/playground';

/** A flag has no value. */
export type FigureOptions = Map<string, string | undefined>;

export interface FigureSource {
  text: string;
  options: FigureOptions;
}

/** A larger maze goes into a post as a link's fragment, which is a sixth of the size. */
const READABLE_CELLS = 10_000;

export function textOf(maze: Maze, { problem }: View): string {
  if (cellsOf(maze) <= READABLE_CELLS) return write([maze], problem);
  return `${linkOf({ mazes: [maze], index: 0, view: viewOf(problem) })}\n`;
}

export const settingsOf =
  (options: FigureOptions): AttributeGetter =>
  (name) =>
    options.has(name) ? (options.get(name) ?? '') : null;

/** `own` are the author's options, which may change what is implied. A view with no lesson takes the implied one. */
export function optionsFor(text: string, maze: Maze, view: View, own: FigureOptions): FigureOptions {
  const options: FigureOptions = new Map();
  const interpreted = (): ParsedFigure | undefined => {
    const found = parseFigure(text, settingsOf(new Map([...options, ...own])));
    return typeof found === 'function' ? undefined : found;
  };
  const implied = (): View | undefined => interpreted()?.view;
  if (!problemOf(view).isMain || (implied() ?? view).problem !== view.problem) options.set('problem', view.problem);
  // Where the start and the end are marked alike, the text does not say which is which.
  const place = ({ row, col }: Cell): string => `${row},${col}`;
  if (place(interpreted()?.maze.start ?? maze.start) !== place(maze.start))
    options.set('start', place(maze.start)).set('end', place(maze.end));
  const nameLesson = (): unknown =>
    !view.lesson || implied()?.lesson === view.lesson || options.set('lesson', view.lesson);
  nameLesson();
  if (implied()?.show.join() !== view.show.join()) options.set('show', view.show.join() || 'none');
  nameLesson();
  if (maze.heading) options.set('heading', maze.heading);
  if (view.step !== undefined) options.set('step', String(view.step));
  if (view.order !== undefined) options.set('order', catalog().orders.find(([order]) => order === view.order)?.[1]);
  return new Map([...options, ...own]);
}
