import { type Cell, type Maze, moveMark, paint } from '../engine';
import type { FigureHost } from './host';

export const isSameCell = (one: Cell, other: Cell | undefined): boolean =>
  one.row === other?.row && one.col === other.col;

/** One press, from pointer down until release. */
export interface Gesture {
  /** Continues the gesture through more cells. */
  extend(cells: Cell[]): void;
  /** Reverts all of the gesture's edits. */
  cancel(): void;
}

/** Starts a gesture with a tool at `from`, and applies it there. Pointer and keyboard input both use this function. */
export function beginGesture(host: FigureHost, from: Cell, tool = host.tool): Gesture | undefined {
  const before = host.model.maze;
  if (host.tool === 'point') return undefined;
  const isShape = tool === 'line' || tool === 'rectangle';
  const grabbed = isSameCell(from, before.end) ? 'end' : isSameCell(from, before.start) ? 'start' : undefined;
  const mark = tool === 'start' || tool === 'end' ? tool : isShape ? undefined : grabbed;
  const opens = tool === 'erase' || (tool === 'toggle' && !host.model.explanation.isOpen(from));
  const placed = mark && !isSameCell(from, before[mark]) ? moveMark(before, mark, from, false) : before;
  let last = from;

  const apply = (maze: Maze, to: Cell): Maze => {
    if (!mark) return isShape ? paint(before, tool, from, to, false) : paint(maze, 'line', last, to, opens);
    if (isSameCell(to, from)) return placed;
    // Each move starts from the maze at the press, so that cells passed on the way stay unchanged.
    const moved = moveMark(placed, mark, to, true);
    return isSameCell(to, moved[mark]) ? moved : maze;
  };
  const gesture: Gesture = {
    extend(cells) {
      let { maze } = host.model;
      for (const cell of cells) {
        if (cell === from || !isSameCell(cell, last)) maze = apply(maze, cell);
        last = cell;
      }
      if (maze !== host.model.maze) host.edit(maze, gesture);
    },
    cancel: () => host.retract(gesture, before),
  };
  gesture.extend([from]);
  return gesture;
}
