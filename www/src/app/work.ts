// The one value that drives the text box, the canvas, the link and undo, and the ways in which it changes.

import { cellsOf, encodeLink, type Maze, type Refusal, type View, type Worded } from '../engine';
import { catalog, type Link, problemNamed, type ReadInfo, read, viewOf, withRolesOf } from '../engine/playground';
import { rewound } from '../figure/host';
import type { LanguageId } from '../runner/languages';

/** Text as the user gave it. It stays in the box until an edit on the canvas outdates it, and for good if unfinished. */
export interface TypedText {
  /** Missing if it was read and is too long to show. */
  text: string | undefined;
  walls: string | undefined;
  /** It has one of these two. */
  readInfo?: ReadInfo;
  refusal?: Worded<Refusal>;
  /** It is unfinished, and the maze has been drawn on since: finishing it would take that drawing away. */
  isOutdrawn?: boolean | undefined;
  /** If it was typed: the selection before that and the caret after, for undo and redo to go back to. */
  carets?: { before: [number, number]; after: number };
  /** The paste that spoiled it, if that is a maze's text by itself, and the work as it was before. */
  pasted?: { text: string; before: Work };
}

/** The user's program. */
export interface Code {
  text: string;
  /** Missing where it is told from the text. */
  language?: LanguageId | undefined;
}

export interface Work extends Link {
  /** The form in which the mazes are written, when there is no typed text: a problem's id, `grid` or `array`. */
  writing: string;
  typed?: TypedText | undefined;
  code?: Code | undefined;
  /** Its maze was read from a picture, in which this many cells were unclear. */
  picture?: { unsureCells: number } | undefined;
  /** While a problem fixes k: each maze's own, if it had one, which comes back with any other problem. */
  ownK?: (number | null)[] | undefined;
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
  return view.problem === problem ? { ...rewound(view), style: usual.style } : { ...usual, code: view.code };
}

/** The mazes with the k that the user gave them, whatever the problem has put in its place. */
const ownMazes = ({ mazes, ownK }: Work): Maze[] =>
  ownK ? mazes.map((maze, index) => ({ ...maze, k: ownK[index] ?? maze.k })) : mazes;

/** Limiting the turns needs a k for every maze. `preferred` is for those that have none. */
function withLimits(mazes: Maze[], problem: string, preferred?: number): Pick<Work, 'mazes' | 'ownK'> {
  const { defaultK, fixedK } = problemNamed(problem) ?? {};
  const own = mazes.map(({ k }) => k ?? (defaultK === undefined ? undefined : preferred));
  const limited = mazes.map((maze, index) => {
    const k = fixedK ?? own[index] ?? defaultK;
    return k === maze.k ? maze : { ...maze, k };
  });
  const isOverridden = own.some((k, index) => k !== undefined && k !== limited[index]?.k);
  return { mazes: limited, ownK: isOverridden ? own.map((k) => k ?? null) : undefined };
}

/** A refusal leaves the last good mazes. Judge text picks the problem. `settle` fills in what the text does not say. */
function withReading(
  work: Work,
  text: string,
  walls: string | undefined,
  settle: (mazes: Maze[], areMarksAlike: boolean) => Pick<Work, 'mazes' | 'index'>,
): Work {
  const found = read(text, walls, work.view.problem);
  if ('refusal' in found) return { ...work, typed: { text, walls, ...found, isOutdrawn: work.typed?.isOutdrawn } };
  const { readInfo } = found;
  const form = problemNamed(readInfo.problem);
  // The k that a problem fixes is not in the text.
  const said = form?.fixedK === undefined ? found.mazes : found.mazes.map((maze) => ({ ...maze, k: undefined }));
  const { mazes, index } = settle(said, Boolean(form?.letters && form.letters[0] === form.letters[1]));
  const problem = readInfo.problem ?? work.view.problem;
  return {
    code: work.code,
    picture: work.picture,
    ...withLimits(mazes, problem, ownMazes(work)[work.index]?.k),
    index,
    view: viewFor(work, problem),
    writing: readInfo.problem ?? (readInfo.form === 'array' ? 'array' : 'grid'),
    typed: { text: text.length <= 2 * SHOWN_CHARACTERS ? text : undefined, walls, readInfo },
  };
}

/** Another text altogether. */
export function withText(work: Work, text: string, walls?: string): Work {
  const changed = withReading({ ...work, typed: undefined }, text, walls, (mazes) => ({ mazes, index: 0 }));
  return refusalOf(changed) ? changed : { ...changed, picture: undefined };
}

/** The same text, changed. Each maze keeps what the text has no way to say: k, the first heading, and which mark is which. */
export function withEditedText(work: Work, text: string, walls: string | undefined): Work {
  return withReading(work, text, walls, (read, areMarksAlike) => {
    const earlier = ownMazes(work);
    const found = read.map((maze, index) => {
      const before = areMarksAlike && earlier[index];
      return before ? withRolesOf(maze, before) : maze;
    });
    // Mazes that come or go do so at the first one that differs.
    const differing = found.findIndex((maze, index) => !isSamePlan(maze, earlier[index]));
    const seam = differing < 0 ? found.length : differing;
    const added = found.length - earlier.length;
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
  const isKWritten = problemNamed(work.typed?.readInfo?.problem)?.hasK;
  const isRedrawn = !isSamePlan(maze, before);
  const unfinished = isUnfinished(work) ? work.typed : undefined;
  const isTextTrue = !isRedrawn && (maze.k === before.k || !isKWritten) && !refusalOf(work);
  return {
    ...work,
    mazes: work.mazes.with(work.index, withLimits([maze], work.view.problem, before.k).mazes[0] as Maze),
    view: viewFor(work, work.view.problem),
    typed: isTextTrue ? work.typed : unfinished && { ...unfinished, isOutdrawn: unfinished.isOutdrawn || isRedrawn },
  };
}

/** This maze alone, seen as the work's was. */
export const withOnly = (work: Work, maze: Maze): Work =>
  withMaze(
    {
      ...work,
      mazes: [currentMaze(work)],
      index: 0,
      typed: undefined,
      picture: undefined,
      ownK: work.ownK?.slice(work.index, work.index + 1),
    },
    maze,
  );

/** The work as if the paste that spoiled its text had not been made. What was done after the paste stays. */
export function withoutPaste(work: Work): Work {
  const before = work.typed?.pasted?.before;
  if (!before) return work;
  if (before.typed && isUnfinished(before))
    return { ...work, typed: { ...before.typed, isOutdrawn: work.typed?.isOutdrawn } };
  const isTextTrue = work.view.problem === before.view.problem && areSameMazes(work.mazes, before.mazes);
  return { ...work, typed: isTextTrue ? before.typed : undefined };
}

export function withProblem(work: Work, problem: string): Work {
  if (problem === work.view.problem) return work;
  const { text, walls, readInfo } = work.typed ?? {};
  const isOffered = readInfo?.offers.includes(problem);
  const isRewritten = isOffered || problemNamed(work.writing) !== undefined;
  const changed = {
    ...work,
    ...withLimits(ownMazes(work), problem),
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
  const tiles = one.grid.tiles;
  const others = other.grid.tiles;
  for (let index = 0; tiles !== others && index < tiles.length; index++)
    if (tiles[index] !== others[index]) return false;
  return true;
}

export const isSameMaze = (one: Maze, other: Maze): boolean =>
  one.k === other.k && one.heading === other.heading && isSamePlan(one, other);

export const areSameMazes = (ones: Maze[], others: Maze[]): boolean =>
  ones.length === others.length && ones.every((maze, index) => isSameMaze(maze, others[index] as Maze));

/** Whether `work` is only another look at `original`, with nothing of the user's own in it. */
export function addsNothing(work: Work, original: Work): boolean {
  const mazes = ownMazes(work);
  const originals = ownMazes(original);
  // The k that a problem gives a maze with none is not the user's.
  const brought = catalog().problems.flatMap(({ defaultK, fixedK }) => fixedK ?? defaultK ?? []);
  const isLike = (maze: Maze, first: Maze): boolean =>
    isSameMaze(first.k === undefined && brought.includes(maze.k ?? -1) ? { ...maze, k: undefined } : maze, first);
  return (
    (!work.typed?.text?.trim() || work.typed.text === original.typed?.text) &&
    (work.code?.text.trim() ?? '') === (original.code?.text.trim() ?? '') &&
    mazes.length === original.mazes.length &&
    mazes.every((maze, index) => isLike(maze, originals[index] as Maze))
  );
}
