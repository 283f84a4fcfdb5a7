import { type Answer, Explanation, type Maze, type Narration, type View } from '../engine';
import type { BackgroundSolver } from '../engine/background-solver';
import type { Run } from './run';

/** The parts of a view that decide which routes are solved. */
const solveKey = ({ problem, mode, show, lesson, versus }: View): string =>
  [problem, mode, show, lesson, versus].join();

/** The data needed to draw and describe one view of a maze. */
export type SolvedView = Pick<MazeModel, 'maze' | 'view' | 'explanation' | 'answer'>;

/** One maze, the view of it, and its answer once that is known. It owns WebAssembly memory until `close`. */
export class MazeModel {
  maze!: Maze;
  view!: View;
  explanation!: Explanation;
  answer: Answer | undefined;
  /** The latest answer, which may be of an earlier maze. It keeps controls steady while the next is worked out. */
  latest: Answer | undefined;
  /** A program's run, which plays in place of the lesson. */
  run: Run | undefined;
  /** The background solver's progress, while there is no answer. */
  progress = 0;
  /** Called whenever there is something new to show. */
  readonly listeners = new Set<() => void>();
  /** The explanation, for as long as it is in the engine's memory. */
  private owned: Explanation | undefined;
  private lastNarration: [Explanation, View, Narration] | undefined;

  constructor(
    maze: Maze,
    view: View,
    readonly backgroundSolver?: BackgroundSolver,
  ) {
    this.show(maze, view);
  }

  get lastStep(): number {
    return this.run?.last ?? this.explanation.lastStep(this.view);
  }

  get step(): number {
    const { lastStep } = this;
    return Math.min(this.view.step ?? lastStep, lastStep);
  }

  /** The narration and legend of the current step. */
  get narration(): Narration {
    const { explanation, view, lastNarration, run } = this;
    const line = run?.lines[this.step];
    if (run)
      return {
        facts: [],
        legend: [],
        isAnswer: false,
        isMistaken: true,
        line,
        subject: undefined,
        moves: 0,
        container: undefined,
      };
    if (lastNarration?.[0] === explanation && lastNarration[1] === view) return lastNarration[2];
    this.lastNarration = [explanation, view, explanation.narrate(view)];
    return this.lastNarration[2];
  }

  show(maze: Maze, view: View): void {
    const isSolved = this.owned && maze === this.maze && solveKey(view) === solveKey(this.view);
    if (maze !== this.maze) this.run = undefined;
    this.maze = maze;
    this.view = view;
    if (isSolved) {
      this.notify();
    } else if (this.backgroundSolver?.shouldUseWorker(maze, view)) {
      const onProgress = (fraction: number): void => {
        this.progress = fraction;
        this.notify();
      };
      this.backgroundSolver.start({ maze, view, onProgress, onSolved: (found) => this.setExplanation(found, true) });
      this.progress = 0;
      this.setExplanation(new Explanation(maze), false);
    } else {
      this.backgroundSolver?.cancel();
      this.setExplanation(new Explanation(maze, view), true);
    }
  }

  close(): void {
    this.backgroundSolver?.close();
    this.owned?.free();
    this.dropExplanation();
  }

  /** Drops the explanation without freeing it. Call after an engine restart, which has discarded its memory. */
  dropExplanation(): void {
    this.owned = undefined;
  }

  private setExplanation(explanation: Explanation, isSolved: boolean): void {
    this.owned?.free();
    this.explanation = this.owned = explanation;
    this.answer = isSolved ? explanation.answer() : undefined;
    this.latest = this.answer ?? this.latest;
    this.notify();
  }

  private notify(): void {
    for (const listener of this.listeners) listener();
  }
}
