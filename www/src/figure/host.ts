import type { Maze, View } from '../engine';
import type { MazeModel } from './maze-model';

export type Tool = 'toggle' | 'wall' | 'erase' | 'line' | 'rectangle' | 'start' | 'end' | 'pan' | 'point';

/** The owner of the maze that a figure shows, which receives the user's edits. */
export interface FigureHost {
  readonly model: MazeModel;
  /** Without a tool the maze cannot be edited. */
  readonly tool: Tool | undefined;
  /** The last step of the longest lesson that plays in step with this one. */
  readonly lastStep: number;
  /** Whether the figure is being presented. */
  readonly isLocked?: boolean;
  /** Edits that share a `gesture` are undone together. */
  edit(maze: Maze, gesture: unknown): void;
  /** Reverts the edits of a gesture. `before` is the maze on which it began. */
  retract(gesture: unknown, before: Maze): void;
  setView(view: View): void;
}

/** The view after a maze changes: the lesson is at its end, and a walk restarts. */
export const rewound = (view: View): View => ({ ...view, step: undefined, walk: view.walk && [] });

/** Seeks to the run's next step on a line, wrapping around. */
export function seekToLine(host: FigureHost, line: number): void {
  const { run, step: from, view } = host.model;
  const isOnLine = (step: number): boolean => run?.lines[step] === line;
  const step = run?.find(from, 1, isOnLine) ?? run?.find(-1, 1, isOnLine);
  if (step !== undefined) host.setView({ ...view, step });
}
