// The one value that drives the text box, the canvas, the link and undo, and the ways in which it changes.

import * as engine from '../engine';

/** Text as the user gave it. It stays in the box until an edit on the canvas outdates it, and for good if unfinished. */
export interface Typed {
  /** Missing if it was read and is too long to show. */
  text: string | undefined;
  walls: string | undefined;
  outcome: Omit<engine.Reading, 'mazes'> | engine.Refusal;
  /** It is unfinished, and the maze has been drawn on since: finishing it would take that drawing away. */
  isOutdrawn?: boolean | undefined;
  /** If it was typed: the selection before that and the caret after, for undo and redo to go back to. */
  carets?: { before: [number, number]; after: number };
  /** The paste that spoiled it, if that is a maze's text by itself. */
  pasted?: string;
}

export interface Work extends engine.Link {
  /** The form in which the mazes are written, when there is no typed text. */
  writing: engine.Writing;
  typed?: Typed | undefined;
}

/** A text box that holds more slows every stroke. */
export const SHOWN_CHARACTERS = 120_000;

export const currentMaze = ({ mazes, index }: engine.Link): engine.Maze => mazes[index] as engine.Maze;
export const linkOf = ({ mazes, index, view }: engine.Link): string => engine.encodeLink({ mazes, index, view });
export const fromLink = (link: engine.Link): Work => ({ ...link, writing: link.view.mode });

export function refusalOf({ typed }: Work): engine.Refusal | undefined {
  return typed && 'cause' in typed.outcome ? typed.outcome : undefined;
}

export function readingOf({ typed }: Work): Omit<engine.Reading, 'mazes'> | undefined {
  return typed && 'form' in typed.outcome ? typed.outcome : undefined;
}

/** Text that is not a maze yet. The mazes cannot bring it back, so nothing may take its place. */
export const isUnfinished = (work: Work): boolean => Boolean(refusalOf(work) && work.typed?.text?.trim());

export const isJudge = (form: string): form is engine.Judge => form === 'poj3083' || form === 'hdu1728';

function viewFor(work: Work, mode: engine.Judge): engine.View {
  return work.view.mode === mode ? { ...work.view, step: undefined } : engine.viewOf(mode);
}

/** Limiting the turns needs a k for every maze. */
function withLimits(mazes: engine.Maze[], mode: engine.Judge, k = engine.limits().defaultK): engine.Maze[] {
  return mode === 'hdu1728' ? mazes.map((maze) => (maze.k === undefined ? { ...maze, k } : maze)) : mazes;
}

/** A refusal leaves the last good mazes. Judge text picks the mode. `settle` fills in what the text does not say. */
function withReading(
  work: Work,
  text: string,
  walls: string | undefined,
  settle: (mazes: engine.Maze[]) => Pick<Work, 'mazes' | 'index'>,
): Work {
  const found = engine.read(text, { walls });
  if ('cause' in found) return { ...work, typed: { text, walls, outcome: found, isOutdrawn: work.typed?.isOutdrawn } };
  const { mazes: read, ...outcome } = found;
  const { mazes, index } = settle(read);
  const mode = isJudge(found.form) ? found.form : work.view.mode;
  return {
    mazes: withLimits(mazes, mode, work.mazes[work.index]?.k),
    index,
    view: viewFor(work, mode),
    writing: isJudge(found.form) || found.form === 'array' ? found.form : 'grid',
    typed: { text: text.length <= 2 * SHOWN_CHARACTERS ? text : undefined, walls, outcome },
  };
}

/** Another text altogether. */
export function withText(work: Work, text: string, walls?: string): Work {
  return withReading({ ...work, typed: undefined }, text, walls, (mazes) => ({ mazes, index: 0 }));
}

/** The same text, changed. Each maze keeps the k and the first heading that the text has no way to say. */
export function withEditedText(work: Work, text: string, walls: string | undefined): Work {
  return withReading(work, text, walls, (read) => {
    const earlier = work.mazes;
    // Mazes that come or go do so at the first one that differs.
    const differing = read.findIndex((maze, index) => !isSamePlan(maze, earlier[index]));
    const [seam, added] = [differing < 0 ? read.length : differing, read.length - earlier.length];
    const mazes = read.map((maze, index) => {
      const before = index < seam ? earlier[index] : index < seam + added ? undefined : earlier[index - added];
      return { ...maze, k: maze.k ?? before?.k, heading: before?.heading };
    });
    return {
      mazes,
      index: work.index < seam ? work.index : Math.min(Math.max(seam, work.index + added), read.length - 1),
    };
  });
}

/** Replaces the maze on show and keeps the others. */
export function withMaze(work: Work, maze: engine.Maze): Work {
  const before = currentMaze(work);
  const isKWritten = readingOf(work)?.form === 'hdu1728';
  const [isRedrawn, unfinished] = [!isSamePlan(maze, before), isUnfinished(work) ? work.typed : undefined];
  const isTextTrue = !isRedrawn && (maze.k === before.k || !isKWritten) && !refusalOf(work);
  return {
    ...work,
    mazes: work.mazes.with(work.index, withLimits([maze], work.view.mode, before.k)[0] as engine.Maze),
    view: viewFor(work, work.view.mode),
    typed: isTextTrue ? work.typed : unfinished && { ...unfinished, isOutdrawn: unfinished.isOutdrawn || isRedrawn },
  };
}

/** This maze alone, seen as the work's was. */
export const withOnly = (work: Work, maze: engine.Maze): Work =>
  withMaze({ ...work, mazes: [currentMaze(work)], index: 0, typed: undefined }, maze);

export function withMode(work: Work, mode: engine.Judge): Work {
  if (mode === work.view.mode) return work;
  const isRewritten = isJudge(work.writing);
  return {
    ...work,
    mazes: withLimits(work.mazes, mode),
    view: engine.viewOf(mode),
    writing: isRewritten ? mode : work.writing,
    typed: isRewritten && !isUnfinished(work) ? undefined : work.typed,
  };
}

export function withWriting(work: Work, writing: engine.Writing): Work {
  return { ...(isJudge(writing) ? withMode(work, writing) : work), writing, typed: undefined };
}

/** The same walls, start and end. */
function isSamePlan(one: engine.Maze, other: engine.Maze | undefined): boolean {
  const facts = ({ grid, start, end }: engine.Maze): string =>
    [grid.rows, grid.cols, start.row, start.col, end.row, end.col].join();
  if (!other || facts(one) !== facts(other)) return false;
  const [tiles, others] = [one.grid.tiles, other.grid.tiles];
  for (let index = 0; tiles !== others && index < tiles.length; index++)
    if (tiles[index] !== others[index]) return false;
  return true;
}

export const isSameMaze = (one: engine.Maze, other: engine.Maze): boolean =>
  one.k === other.k && one.heading === other.heading && isSamePlan(one, other);

/** Whether `work` is only another look at `original`, with nothing of the user's own in it. */
export function addsNothing(work: Work, original: Work): boolean {
  const [mazes, originals] = [withLimits(work.mazes, 'hdu1728'), withLimits(original.mazes, 'hdu1728')];
  return (
    (!work.typed?.text?.trim() || work.typed.text === original.typed?.text) &&
    mazes.length === originals.length &&
    mazes.every((maze, index) => isSameMaze(maze, originals[index] as engine.Maze))
  );
}
