import { type Cell, isOpen, type Maze, moveEnd, moveStart, paint } from '../engine';
import type { Director } from './stage';

export const isSame = (one: Cell, other: Cell | undefined): boolean => one.row === other?.row && one.col === other.col;

/** Carries a stroke on through some more cells. */
export type Gesture = (cells: Cell[]) => void;

/** Begins what a press on `from` does with a tool, and applies it there. Pointer and keyboard share it. */
export function beginGesture(director: Director, from: Cell, tool = director.tool): Gesture {
  const before = director.stage.maze;
  const isShape = tool === 'line' || tool === 'rectangle';
  const grabbed = isSame(from, before.end) ? 'end' : isSame(from, before.start) ? 'start' : undefined;
  const mark = tool === 'start' || tool === 'end' ? tool : isShape ? undefined : grabbed;
  const opens = tool === 'erase' || (tool === 'toggle' && !isOpen(before, from));
  let last = from;

  const apply = (maze: Maze, to: Cell): Maze => {
    if (mark) {
      // A mark that is put down opens a wall; one that is dragged waits at the wall.
      const floor = tool === mark && to === from ? paint(maze, 'line', to, to, true) : maze;
      return (mark === 'start' ? moveStart : moveEnd)(floor, to);
    }
    return isShape ? paint(before, tool, from, to, false) : paint(maze, 'line', last, to, opens);
  };
  const gesture: Gesture = (cells) => {
    let { maze } = director.stage;
    for (const cell of cells) {
      if (cell === from || !isSame(cell, last)) maze = apply(maze, cell);
      last = cell;
    }
    if (maze !== director.stage.maze) director.edit(maze, gesture);
  };
  gesture([from]);
  return gesture;
}
