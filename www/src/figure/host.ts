import type { Maze, View } from '../engine';
import type { MazeOnShow } from './maze-on-show';

export type Tool = 'toggle' | 'wall' | 'erase' | 'line' | 'rectangle' | 'start' | 'end' | 'pan' | 'point';

/** Whoever owns the maze that a figure shows, and hears what the user does to it. */
export interface FigureHost {
  readonly shown: MazeOnShow;
  /** Without a tool the maze cannot be edited. */
  readonly tool: Tool | undefined;
  /** Of the longest lesson on its clock. */
  readonly lastStep: number;
  /** Edits that share a `gesture` are undone together. */
  edit(maze: Maze, gesture: unknown): void;
  /** Takes back the edits of a gesture, which began on `before`. */
  retract(gesture: unknown, before: Maze): void;
  look(view: View): void;
}

/** The view for a maze that has changed: its lesson is over, and a walk begins again. */
export const rewound = (view: View): View => ({ ...view, step: undefined, walk: view.walk && [] });
