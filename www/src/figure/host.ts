import type { Maze, View } from '../engine';
import type { MazeModel } from './maze-model';
import type { Step } from './run';

export type Tool = 'toggle' | 'wall' | 'erase' | 'line' | 'rectangle' | 'start' | 'end' | 'pan' | 'point';

/** Whoever owns the maze that a figure shows, and hears what the user does to it. */
export interface FigureHost {
  readonly shown: MazeModel;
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

/** Goes to a run's next such step, or round to its first. */
export function seekInRun(host: FigureHost, test: (step: Step) => boolean): void {
  const { run, step: from, view } = host.shown;
  const step = run?.find(from, 1, test) ?? run?.find(-1, 1, test);
  if (step !== undefined) host.look({ ...view, step });
}
