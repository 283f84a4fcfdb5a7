// The one value that drives the text box, the canvas, the link and undo, and the ways in which it changes.

import { cellsOf, encodeLink, type Maze, type Refusal, type View, type Worded } from '../engine';
import { catalog, type Link, problemNamed, read, type Understanding, viewOf } from '../engine/playground';
import { rewound } from '../figure/host';
import type { SourceLanguage } from '../runner/program';

/** Text as the user gave it. It stays in the box until an edit on the canvas outdates it, and for good if unfinished. */
export interface Typed {
  /** Missing if it was read and is too long to show. */
  text: string | undefined;
  walls: string | undefined;
  /** It has one of these two. */
  understanding?: Understanding;
  refusal?: Worded<Refusal>;
  /** It is unfinished, and the maze has been drawn on since: finishing it would take that drawing away. */
  isOutdrawn?: boolean | undefined;
  /** If it was typed: the selection before that and the caret after, for undo and redo to go back to. */
  carets?: { before: [number, number]; after: number };
  /** The paste that spoiled it, if that is a maze's text by itself. */
  pasted?: string;
}

/** The user's program. */
export interface Code {
  text: string;
  /** Missing where it is told from the text. */
  language?: SourceLanguage | undefined;
}

export interface Work extends Link {
  /** The form in which the mazes are written, when there is no typed text: a problem's id, `grid` or `array`. */
  writing: string;
  typed?: Typed | undefined;
  code?: Code | undefined;
}

/** A text box that holds more slows every stroke. */
export const SHOWN_CHARACTERS = 120_000;

export const currentMaze = ({ mazes, index }: Link): Maze => mazes[index] as Maze;
export const linkOf = ({ mazes, index, view }: Link): string => encodeLink({ mazes, index, view });
export const fromLink = (link: Link): Work => ({ ...link, writing: link.view.problem });

export const cellsIn = (mazes: Maze[]): number => mazes.reduce((sum, maze) => sum + cellsOf(maze), 0);

/** The view of the lesson that stands beside this view's own. */
export const besideView = (view: View): View => ({ ...view, lesson: view.versus ?? view.lesson, versus: view.lesson });

export const refusalOf = ({ typed }: Work): Worded<Refusal> | undefined => typed?.refusal;

/** Text that is not a maze yet. The mazes cannot bring it back, so nothing may take its place. */
export const isUnfinished = (work: Work): boolean => Boolean(refusalOf(work) && work.typed?.text?.trim());

/** For a maze that has changed. A program's route, which is drawn as a dress, was of the one before. */
function viewFor({ view }: Work, problem: string): View {
  const usual = viewOf(problem);
  return view.problem === problem ? { ...rewound(view), dress: usual.dress } : { ...usual, code: view.code };
}

/** Limiting the turns needs a k for every maze. */
function withLimits(mazes: Maze[], problem: string, preferred?: number): Maze[] {
  const { defaultK, fixedK } = problemNamed(problem) ?? {};
  return mazes.map((maze) => {
    const k = fixedK ?? maze.k ?? (defaultK === undefined ? undefined : (preferred ?? defaultK));
    return k === maze.k ? maze : { ...maze, k };
  });
}

/** A refusal leaves the last good mazes. Judge text picks the problem. `settle` fills in what the text does not say. */
function withReading(
  work: Work,
  text: string,
  walls: string | undefined,
  settle: (mazes: Maze[]) => Pick<Work, 'mazes' | 'index'>,
): Work {
  const found = read(text, walls, work.view.problem);
  if ('refusal' in found) return { ...work, typed: { text, walls, ...found, isOutdrawn: work.typed?.isOutdrawn } };
  const [{ understanding }, { mazes, index }] = [found, settle(found.mazes)];
  const problem = understanding.problem ?? work.view.problem;
  return {
    code: work.code,
    mazes: withLimits(mazes, problem, work.mazes[work.index]?.k),
    index,
    view: viewFor(work, problem),
    writing: understanding.problem ?? (understanding.form === 'array' ? 'array' : 'grid'),
    typed: { text: text.length <= 2 * SHOWN_CHARACTERS ? text : undefined, walls, understanding },
  };
}

/** Another text altogether. */
export function withText(work: Work, text: string, walls?: string): Work {
  return withReading({ ...work, typed: undefined }, text, walls, (mazes) => ({ mazes, index: 0 }));
}

/** The same text, changed. Each maze keeps the k and the first heading that the text has no way to say. */
export function withEditedText(work: Work, text: string, walls: string | undefined): Work {
  return withReading(work, text, walls, (found) => {
    const earlier = work.mazes;
    // Mazes that come or go do so at the first one that differs.
    const differing = found.findIndex((maze, index) => !isSamePlan(maze, earlier[index]));
    const [seam, added] = [differing < 0 ? found.length : differing, found.length - earlier.length];
    const mazes = found.map((maze, index) => {
      const before = index < seam ? earlier[index] : index < seam + added ? undefined : earlier[index - added];
      return { ...maze, k: maze.k ?? before?.k, heading: before?.heading };
    });
    return {
      mazes,
      index: work.index < seam ? work.index : Math.min(Math.max(seam, work.index + added), found.length - 1),
    };
  });
}

/** Replaces the maze on show and keeps the others. */
export function withMaze(work: Work, maze: Maze): Work {
  const before = currentMaze(work);
  const isKWritten = problemNamed(work.typed?.understanding?.problem)?.hasK;
  const [isRedrawn, unfinished] = [!isSamePlan(maze, before), isUnfinished(work) ? work.typed : undefined];
  const isTextTrue = !isRedrawn && (maze.k === before.k || !isKWritten) && !refusalOf(work);
  return {
    ...work,
    mazes: work.mazes.with(work.index, withLimits([maze], work.view.problem, before.k)[0] as Maze),
    view: viewFor(work, work.view.problem),
    typed: isTextTrue ? work.typed : unfinished && { ...unfinished, isOutdrawn: unfinished.isOutdrawn || isRedrawn },
  };
}

/** This maze alone, seen as the work's was. */
export const withOnly = (work: Work, maze: Maze): Work =>
  withMaze({ ...work, mazes: [currentMaze(work)], index: 0, typed: undefined }, maze);

export function withProblem(work: Work, problem: string): Work {
  if (problem === work.view.problem) return work;
  const { text, walls, understanding } = work.typed ?? {};
  const isOffered = understanding?.offers.includes(problem);
  const isRewritten = isOffered || problemNamed(work.writing) !== undefined;
  const changed = {
    ...work,
    mazes: withLimits(work.mazes, problem),
    view: viewFor(work, problem),
    writing: isRewritten ? problem : work.writing,
    typed: isRewritten && !isUnfinished(work) ? undefined : work.typed,
  };
  return isOffered && text !== undefined ? withEditedText(changed, text, walls) : changed;
}

export const withWriting = (work: Work, writing: string): Work => ({ ...work, writing, typed: undefined });

/** The same walls, start and end. */
function isSamePlan(one: Maze, other: Maze | undefined): boolean {
  const facts = ({ grid, start, end }: Maze): string =>
    [grid.rows, grid.cols, start.row, start.col, end.row, end.col].join();
  if (!other || facts(one) !== facts(other)) return false;
  const [tiles, others] = [one.grid.tiles, other.grid.tiles];
  for (let index = 0; tiles !== others && index < tiles.length; index++)
    if (tiles[index] !== others[index]) return false;
  return true;
}

export const isSameMaze = (one: Maze, other: Maze): boolean =>
  one.k === other.k && one.heading === other.heading && isSamePlan(one, other);

/** Whether `work` is only another look at `original`, with nothing of the user's own in it. */
export function addsNothing(work: Work, original: Work): boolean {
  const { mazes } = work;
  // The k that a problem gives a maze with none is not the user's.
  const brought = catalog().problems.flatMap(({ defaultK, fixedK }) => fixedK ?? defaultK ?? []);
  const isLike = (maze: Maze, first: Maze): boolean =>
    isSameMaze(first.k === undefined && brought.includes(maze.k ?? -1) ? { ...maze, k: undefined } : maze, first);
  return (
    (!work.typed?.text?.trim() || work.typed.text === original.typed?.text) &&
    work.code?.text === original.code?.text &&
    mazes.length === original.mazes.length &&
    mazes.every((maze, index) => isLike(maze, original.mazes[index] as Maze))
  );
}
