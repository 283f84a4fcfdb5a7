// `Work` is the single value behind the text box, the canvas, the link and undo. The functions here derive new work.

import { cellsOf, encodeLink, type LinkFault, type Maze, type Refusal, type View, type WithMessage } from '../engine';
import {
  type Alphabet,
  catalog,
  decodeLink,
  type Link,
  problemNamed,
  type ReadInfo,
  read,
  type Sample,
  viewOf,
  withRolesOf,
} from '../engine/playground';
import { rewound } from '../figure/host';
import type { LanguageId } from '../runner/languages';

/**
 * Text as the user entered it. It stays in the box until a canvas edit outdates it, or indefinitely if it is
 * unfinished.
 */
export interface TypedText {
  /** The text, or undefined if it was parsed and is too long to show. */
  text: string | undefined;
  alphabet: Alphabet | undefined;
  /** Exactly one of `readInfo` and `refusal` is set. */
  readInfo?: ReadInfo;
  refusal?: WithMessage<Refusal>;
  /** Whether the maze was drawn on while the text was unfinished. Finishing the text would discard that drawing. */
  hasUnsyncedDrawing?: boolean | undefined;
  /** For typed edits: the selection before and the caret after, which undo and redo restore. */
  carets?: { before: [number, number]; after: number };
  /** The paste that made the text invalid, if the paste is a valid maze by itself, and the work before it. */
  pasted?: { text: string; before: Work };
}

/** The user's program. */
export interface Code {
  text: string;
  /** The language, or undefined if it is detected from the text. */
  language?: LanguageId | undefined;
}

/** What the user has given for finding a failing input, for a problem outside the catalog. */
export interface SearchSetup {
  reference?: string | undefined;
  generator?: string | undefined;
  otherSample?: string | undefined;
  /** The shape that the user has chosen, and the regularities for which they have reversed the default. */
  shape?: number | undefined;
  reversed?: number[] | undefined;
  /** While a failing input stands in for the sample: that sample, and the input as it was found. */
  found?: { original: Sample; failing: Sample } | undefined;
}

/** The id of a problem outside the catalog. */
export const ANY_PROBLEM = 'any';

export interface Work extends Link {
  /** Set for a problem outside the catalog. The mazes and the view are then unused, apart from the view's step. */
  sample?: Sample | undefined;
  search?: SearchSetup | undefined;
  /** The format in which the mazes are written when there is no typed text: a problem's id, `grid` or `array`. */
  writing: string;
  typed?: TypedText | undefined;
  code?: Code | undefined;
  /** Set if the maze was read from a picture, with the number of cells that were unclear. */
  picture?: { unsureCells: number } | undefined;
  /** Each maze's own k, if any, while the problem fixes k. Switching to another problem restores it. */
  ownK?: (number | null)[] | undefined;
  /** The key of each maze in the item's figures. Until a maze is inserted or removed, a maze's key is its index. */
  mazeKeys?: number[] | undefined;
}

/** More text than this in the text box slows every stroke. */
export const MAX_SHOWN_CHARACTERS = 120_000;

export const problemIdOf = ({ sample, view }: Work): string => (sample ? ANY_PROBLEM : view.problem);
export const isSameSample = (one: Sample | undefined, other: Sample | undefined): boolean =>
  one?.input === other?.input && one?.expected === other?.expected;
export const isSameSetup = (one: SearchSetup = {}, other: SearchSetup = {}): boolean =>
  (['reference', 'generator', 'otherSample', 'shape', 'reversed'] as const).every(
    (field) => String(one[field] ?? '') === String(other[field] ?? ''),
  );
export const currentMaze = ({ mazes, index }: Link): Maze => mazes[index] as Maze;
export const linkOf = ({ mazes, index, view }: Link): string => encodeLink({ mazes, index, view });
export const keyOfMaze = ({ mazeKeys }: Work, index: number): number => mazeKeys?.[index] ?? index;

/** A figure's link may have another k than its problem fixes, which would make the judge's output wrong. */
export function fromLink(link: Link): Work {
  const { problem } = link.view;
  const limits = problemNamed(problem)?.fixedK === undefined ? {} : withLimits(link.mazes, problem);
  return { ...link, ...limits, writing: problem };
}

export function workOfLink(fragment: string): Work | LinkFault {
  const link = decodeLink(fragment);
  return typeof link === 'string' ? link : fromLink(link);
}

export const cellsIn = (mazes: Maze[]): number => mazes.reduce((sum, maze) => sum + cellsOf(maze), 0);

export const refusalOf = ({ typed }: Work): WithMessage<Refusal> | undefined => typed?.refusal;

/** Whether the text does not parse yet. Such text cannot be regenerated from the mazes, so nothing may overwrite it. */
export const isUnfinished = (work: Work): boolean => Boolean(refusalOf(work) && work.typed?.text?.trim());

/** The view after a maze changes. The style is reset because it may draw a program's route on the previous maze. */
function viewFor({ view }: Work, problem: string): View {
  const defaults = viewOf(problem);
  return view.problem === problem ? { ...rewound(view), style: defaults.style } : { ...defaults, code: view.code };
}

/** The mazes with the user's k, even if the problem has overridden it. */
const ownMazes = ({ mazes, ownK }: Work): Maze[] =>
  ownK ? mazes.map((maze, index) => ({ ...maze, k: ownK[index] ?? maze.k })) : mazes;

/** Gives every maze a k if the problem limits turns. `preferred` is used for mazes that have none. */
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

/**
 * Parses text into the work. A refusal keeps the last good mazes, and a judge's input selects its problem. `complete`
 * fills in what the text does not specify.
 */
function withParsedText(
  work: Work,
  text: string,
  alphabet: Alphabet | undefined,
  complete: (mazes: Maze[], areMarksAlike: boolean) => Pick<Work, 'mazes' | 'index' | 'mazeKeys'>,
): Work {
  const found = read(text, alphabet, work.view.problem);
  if ('refusal' in found)
    return { ...work, typed: { text, alphabet, ...found, hasUnsyncedDrawing: work.typed?.hasUnsyncedDrawing } };
  const { readInfo } = found;
  const form = problemNamed(readInfo.problem);
  // The k that a problem fixes is not in the text.
  const parsed = form?.fixedK === undefined ? found.mazes : found.mazes.map((maze) => ({ ...maze, k: undefined }));
  const { mazes, index, mazeKeys } = complete(parsed, Boolean(form?.letters && form.letters[0] === form.letters[1]));
  const problem = readInfo.problem ?? work.view.problem;
  return {
    code: work.code,
    picture: work.picture,
    ...withLimits(mazes, problem, ownMazes(work)[work.index]?.k),
    index,
    mazeKeys,
    view: viewFor(work, problem),
    writing: readInfo.problem ?? (readInfo.form === 'array' ? 'array' : 'grid'),
    typed: { text: text.length <= 2 * MAX_SHOWN_CHARACTERS ? text : undefined, alphabet, readInfo },
  };
}

/** Replaces the text with an unrelated one. */
export function withText(work: Work, text: string, alphabet?: Alphabet): Work {
  const changed = withParsedText(
    { ...work, typed: undefined, sample: undefined, search: undefined },
    text,
    alphabet,
    (mazes) => ({
      mazes,
      index: 0,
    }),
  );
  return refusalOf(changed) ? changed : { ...changed, picture: undefined };
}

/**
 * Applies an edit of the text. Each maze keeps what text cannot express: k, the first heading, its figure, and which
 * mark is the start.
 */
export function withEditedText(work: Work, text: string, alphabet: Alphabet | undefined): Work {
  return withParsedText(work, text, alphabet, (read, areMarksAlike) => {
    const earlier = ownMazes(work);
    const found = read.map((maze, index) => {
      const before = areMarksAlike && earlier[index];
      return before ? withRolesOf(maze, before) : maze;
    });
    // Mazes are assumed to be inserted or removed at the first one that differs.
    const differing = found.findIndex((maze, index) => !isSameLayout(maze, earlier[index]));
    const firstChanged = differing < 0 ? found.length : differing;
    const added = found.length - earlier.length;
    // The index that each maze had, or -1 for a new one.
    const origins = found.map((_, index) =>
      index < firstChanged ? index : index < firstChanged + added ? -1 : index - added,
    );
    const mazes = found.map((maze, index) => {
      const before = earlier[origins[index] as number];
      return { ...maze, k: maze.k ?? before?.k, heading: before?.heading };
    });
    let lastKey = earlier.reduce((most, _, index) => Math.max(most, keyOfMaze(work, index)), -1);
    const keys = origins.map((origin) => (origin < 0 ? ++lastKey : keyOfMaze(work, origin)));
    return {
      mazes,
      mazeKeys: keys.every((key, index) => key === index) ? undefined : keys,
      index:
        work.index < firstChanged ? work.index : Math.min(Math.max(firstChanged, work.index + added), found.length - 1),
    };
  });
}

/** Replaces the current maze and keeps the others. */
export function withMaze(work: Work, maze: Maze): Work {
  const before = currentMaze(work);
  const isKWritten = problemNamed(work.typed?.readInfo?.problem)?.hasK;
  const isRedrawn = !isSameLayout(maze, before);
  const unfinished = isUnfinished(work) ? work.typed : undefined;
  const isTextCurrent = !isRedrawn && (maze.k === before.k || !isKWritten) && !refusalOf(work);
  return {
    ...work,
    mazes: work.mazes.with(work.index, withLimits([maze], work.view.problem, before.k).mazes[0] as Maze),
    view: viewFor(work, work.view.problem),
    typed: isTextCurrent
      ? work.typed
      : unfinished && { ...unfinished, hasUnsyncedDrawing: unfinished.hasUnsyncedDrawing || isRedrawn },
  };
}

/** Replaces all the mazes with this one, and keeps the view. */
export const withSingleMaze = (work: Work, maze: Maze): Work =>
  withMaze(
    {
      ...work,
      mazes: [currentMaze(work)],
      index: 0,
      typed: undefined,
      picture: undefined,
      ownK: work.ownK?.slice(work.index, work.index + 1),
      mazeKeys: undefined,
    },
    maze,
  );

/** Reverts the paste that made the text invalid, and keeps any later changes. */
export function withoutPaste(work: Work): Work {
  const before = work.typed?.pasted?.before;
  if (!before) return work;
  if (before.typed && isUnfinished(before))
    return { ...work, typed: { ...before.typed, hasUnsyncedDrawing: work.typed?.hasUnsyncedDrawing } };
  const isTextCurrent = work.view.problem === before.view.problem && areSameMazes(work.mazes, before.mazes);
  return { ...work, typed: isTextCurrent ? before.typed : undefined };
}

export function withProblem(work: Work, problem: string): Work {
  if (problem === work.view.problem) return work;
  const { text, alphabet, readInfo } = work.typed ?? {};
  const isOffered = readInfo?.offers.includes(problem);
  const isRewritten = isOffered || problemNamed(work.writing) !== undefined;
  const changed = {
    ...work,
    ...withLimits(ownMazes(work), problem),
    view: viewFor(work, problem),
    writing: isRewritten ? problem : work.writing,
    typed: isRewritten && !isUnfinished(work) ? undefined : work.typed,
  };
  return isOffered && text !== undefined ? withEditedText(changed, text, alphabet) : changed;
}

export const withWriting = (work: Work, writing: string): Work => ({ ...work, writing, typed: undefined });

/** Whether two mazes have the same walls, start and end. */
function isSameLayout(one: Maze, other: Maze | undefined): boolean {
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
  one.k === other.k && one.heading === other.heading && isSameLayout(one, other);

export const areSameMazes = (ones: Maze[], others: Maze[]): boolean =>
  ones.length === others.length && ones.every((maze, index) => isSameMaze(maze, others[index] as Maze));

/** Whether `work` differs from `original` only in its view, and so holds nothing of the user's. */
export function addsNothing(work: Work, original: Work): boolean {
  const mazes = ownMazes(work);
  const originals = ownMazes(original);
  // A k that a problem supplied for a maze without one is not the user's.
  const suppliedLimits = catalog().problems.flatMap(({ defaultK, fixedK }) => fixedK ?? defaultK ?? []);
  const isLike = (maze: Maze, first: Maze): boolean =>
    isSameMaze(
      first.k === undefined && suppliedLimits.includes(maze.k ?? -1) ? { ...maze, k: undefined } : maze,
      first,
    );
  return (
    (!work.typed?.text?.trim() || work.typed.text === original.typed?.text) &&
    (work.code?.text.trim() ?? '') === (original.code?.text.trim() ?? '') &&
    isSameSample(work.sample, original.sample) &&
    isSameSetup(work.search, original.search) &&
    mazes.length === original.mazes.length &&
    mazes.every((maze, index) => isLike(maze, originals[index] as Maze))
  );
}
