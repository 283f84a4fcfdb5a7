// The one value that drives the text box, the canvas, the link and undo, and the ways in which it changes.

import * as engine from '../engine';

/** Text as the user gave it. It stays in the box until an edit on the canvas outdates it. */
export interface Typed {
  /** Missing if it was read and is too long to show. */
  text: string | undefined;
  walls: string | undefined;
  outcome: Omit<engine.Reading, 'mazes'> | engine.Refusal;
}

export interface State extends engine.Link {
  /** The form in which the mazes are written, when there is no typed text. */
  writing: engine.Writing;
  typed?: Typed | undefined;
}

/** A text box that holds more slows every stroke. */
export const SHOWN_CHARACTERS = 120_000;

export const currentMaze = ({ mazes, index }: engine.Link): engine.Maze => mazes[index] as engine.Maze;
export const linkOf = ({ mazes, index, view }: engine.Link): string => engine.encodeLink({ mazes, index, view });
export const fromLink = (link: engine.Link): State => ({ ...link, writing: link.view.mode });

export function refusalOf({ typed }: State): engine.Refusal | undefined {
  return typed && 'cause' in typed.outcome ? typed.outcome : undefined;
}

export function readingOf({ typed }: State): Omit<engine.Reading, 'mazes'> | undefined {
  return typed && 'form' in typed.outcome ? typed.outcome : undefined;
}

export const isJudge = (form: string): form is engine.Judge => form === 'poj3083' || form === 'hdu1728';

function viewFor(state: State | undefined, mode: engine.Judge): engine.View {
  return state?.view.mode === mode ? { ...state.view, step: undefined } : engine.viewOf(mode);
}

/** Limiting the turns needs a k for every maze. */
function withLimits(mazes: engine.Maze[], mode: engine.Judge, k = engine.limits().defaultK): engine.Maze[] {
  return mode === 'hdu1728' ? mazes.map((maze) => (maze.k === undefined ? { ...maze, k } : maze)) : mazes;
}

/** A refusal leaves the last good mazes. Judge text picks the mode. */
export function withText(state: State, text: string, walls?: string): State {
  const found = engine.read(text, { walls });
  if ('cause' in found) return { ...state, typed: { text, walls, outcome: found } };
  const { mazes, ...outcome } = found;
  const mode = isJudge(found.form) ? found.form : state.view.mode;
  return {
    mazes: withLimits(mazes, mode, state.mazes[state.index]?.k),
    index: mazes.length === state.mazes.length ? state.index : 0,
    view: viewFor(state, mode),
    writing: isJudge(found.form) || found.form === 'array' ? found.form : 'grid',
    typed: { text: text.length <= SHOWN_CHARACTERS ? text : undefined, walls, outcome },
  };
}

/** Replaces the maze on show and keeps the others. */
export function withMaze(state: State, maze: engine.Maze): State {
  const before = currentMaze(state);
  const isTextTrue = maze.grid === before.grid && (maze.k === before.k || state.writing !== 'hdu1728');
  return {
    ...state,
    mazes: state.mazes.with(state.index, withLimits([maze], state.view.mode, before.k)[0] as engine.Maze),
    view: viewFor(state, state.view.mode),
    typed: isTextTrue ? state.typed : undefined,
  };
}

export function withMode(state: State, mode: engine.Judge): State {
  if (mode === state.view.mode) return state;
  const isRewritten = isJudge(state.writing);
  return {
    ...state,
    mazes: withLimits(state.mazes, mode),
    view: engine.viewOf(mode),
    writing: isRewritten ? mode : state.writing,
    typed: isRewritten && !refusalOf(state) ? undefined : state.typed,
  };
}

export function withWriting(state: State, writing: engine.Writing): State {
  return { ...(isJudge(writing) ? withMode(state, writing) : state), writing, typed: undefined };
}

export function isSameMaze(one: engine.Maze, other: engine.Maze): boolean {
  const facts = ({ grid, start, end, k, heading }: engine.Maze): string =>
    [grid.rows, grid.cols, start.row, start.col, end.row, end.col, k, heading].join();
  const [tiles, others] = [one.grid.tiles, other.grid.tiles];
  if (facts(one) !== facts(other)) return false;
  for (let index = 0; index < tiles.length; index++) if (tiles[index] !== others[index]) return false;
  return true;
}
