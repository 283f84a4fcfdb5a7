import { type Answer, answer, Figure, type Maze, type View } from '../engine';
import type { Background } from '../engine/background';

/** What decides which routes are solved. */
const question = ({ mode, show, lesson }: View): string => [mode, show, lesson].join();

/** One maze, the view of it, and its answer once that is known. It owns WebAssembly memory until `close`. */
export class Stage {
  maze!: Maze;
  view!: View;
  figure!: Figure;
  answer: Answer | undefined;
  /** The latest answer, which may be of an earlier maze. It keeps controls steady while the next is worked out. */
  latest: Answer | undefined;
  /** How far the background has got, while there is no answer. */
  progress = 0;
  /** Called whenever there is something new to show. */
  readonly listeners = new Set<() => void>();

  constructor(
    maze: Maze,
    view: View,
    private readonly background?: Background,
  ) {
    this.show(maze, view);
  }

  get lastStep(): number {
    return this.figure.lastStep(this.view.lesson);
  }

  show(maze: Maze, view: View): void {
    const isSolved = maze === this.maze && question(view) === question(this.view);
    [this.maze, this.view] = [maze, view];
    if (isSolved) {
      this.notify();
    } else if (this.background?.isWorthIt(maze, view)) {
      const onProgress = (share: number): void => {
        this.progress = share;
        this.notify();
      };
      this.background.start({ maze, view, onProgress, onAnswer: (found) => this.settle(found) });
      this.progress = 0;
      this.settle(undefined);
    } else {
      this.background?.cancel();
      this.settle(answer(maze, view));
    }
  }

  close(): void {
    this.figure.free();
  }

  private settle(found: Answer | undefined): void {
    this.figure?.free();
    this.latest = found ?? this.latest;
    [this.answer, this.figure] = [found, new Figure(this.maze, found)];
    this.notify();
  }

  private notify(): void {
    for (const listener of this.listeners) listener();
  }
}

export type Tool = 'toggle' | 'wall' | 'erase' | 'line' | 'rectangle' | 'start' | 'end' | 'pan';

/** Whoever owns the maze that an element shows: the element itself, or the playground. */
export interface Director {
  readonly stage: Stage;
  /** Without a tool the maze cannot be edited. */
  readonly tool: Tool | undefined;
  /** A guest leaves the wheel and touch scrolling to the page that it is on. */
  readonly isGuest: boolean;
  /** Edits that share a `gesture` are undone together. */
  edit(maze: Maze, gesture: unknown): void;
  /** Takes back the edits of a gesture, which began on `before`. */
  retract(gesture: unknown, before: Maze): void;
  look(view: View): void;
}
