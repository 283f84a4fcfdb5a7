// The run that is being watched, kept in sync with the current maze and code.

import type { App } from '../../app/feature';
import { recordings } from '../../app/run-link';
import { areSameMazes, currentMaze, linkOf } from '../../app/work';
import { cellsOf, type Maze } from '../../engine';
import { catalog, traced } from '../../engine/playground';
import type { Correction, Placement, WatchInfo } from '../../engine/sandbox';
import { changes, type Recording, Run, type Step } from '../../figure/run';
import type { BuiltProgram, Task } from '../../runner/machine';
import type { RunOutcome } from '../../runner/program';
import type { CodeController } from './controller';
import type { Words } from './en';
import { asJudged } from './state';

export type StepUnit = 'line' | 'cell' | 'call';

const STOPS: Record<StepUnit, (step: Step) => boolean> = {
  line: () => true,
  cell: ([, cells]) => cells.length > 0,
  call: changes('calls'),
};
/** The program is recorded again after a stroke pauses for this long. */
const SETTLE_MS = 120;

/** The details of a run that was recorded in this tab. */
interface LiveRun {
  program: BuiltProgram;
  watched: WatchInfo;
  outcome: RunOutcome;
}

/** An output with trace lines. The current maze is at `index` of its input's `count`. */
interface TracedOutput {
  output: string;
  index: number;
  count: number;
}

/** Trace lines that were pasted. */
interface PastedTrace extends TracedOutput {
  base: number;
  outside: number;
}

export class Watching {
  stride: StepUnit = 'line';
  live: LiveRun | undefined;
  pasted: PastedTrace | undefined;
  /** The code that the user asked to watch, which is recorded again on each new maze. */
  private following: { text: string; problem: string } | undefined;
  private corrections: Correction[] = [];
  private maze: Maze | undefined;
  private table = 0;
  private showsGhost: boolean | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly app: App<Words>,
    private readonly controller: CodeController,
  ) {}

  get run(): Run | undefined {
    return this.app.shown.run;
  }

  get isOn(): boolean {
    return Boolean(this.run ?? this.following);
  }

  private get isRecording(): boolean {
    return this.controller.state.task?.activity.kind === 'recording';
  }

  /** Call whenever the state may have changed. */
  sync(): void {
    const { state, store } = this.app;
    if (!this.isOn && currentMaze(state) === this.maze) return;
    const maze = currentMaze(state);
    const { source, problem } = this.controller;
    const { following, run } = this;
    const isOutdated = following
      ? following.text !== source.text || following.problem !== problem
      : run?.recording.source && run.recording.source !== source.text;
    if (isOutdated || (this.isOn && !store.isCoding && !this.pasted && (following || run?.recording.source)))
      this.stop();
    if (maze === this.maze) return;
    this.maze = maze;
    this.live = undefined;
    this.pasted = undefined;
    const linked = recordings.get(maze);
    if (linked?.steps.length && (!linked.source || linked.source === source.text)) this.showLinked(linked);
    else if (this.following) this.again();
    else if (store.tool === 'point' && !store.isLocked) store.choose('wall');
  }

  async start(): Promise<void> {
    const { source, problem } = this.controller;
    if (this.following?.text !== source.text) [this.corrections, this.table, this.showsGhost] = [[], 0, undefined];
    clearTimeout(this.timer);
    this.following = { text: source.text, problem };
    this.maze = currentMaze(this.app.state);
    await this.record(true);
  }

  stop(): void {
    const { store, shown, figure } = this.app;
    clearTimeout(this.timer);
    this.following = undefined;
    this.live = undefined;
    this.pasted = undefined;
    shown.run = undefined;
    if (this.isRecording) this.controller.dispatch({ kind: 'abandoned' });
    figure.player.seek(undefined);
    if (store.tool === 'point') store.choose('wall');
  }

  showTrace({ output, index, count }: TracedOutput, base?: number): void {
    const maze = currentMaze(this.app.state);
    const found = traced(maze, index, count, this.controller.problem, output, base);
    if (found.kind !== 'found') return;
    const link = linkOf({ mazes: [maze], index: 0, view: this.app.state.view });
    this.following = undefined;
    this.live = undefined;
    this.maze = maze;
    this.pasted = { output, index, count, base: found.base, outside: found.outside };
    this.show({ ...(found.recording as Recording), maze: link }, 0, true);
  }

  correct(placement: Placement): void {
    const { table } = this;
    this.corrections = [...this.corrections.filter((other) => other.table !== table), { table, placement }];
    void this.record(false, this.app.state.view.step);
  }

  choose(choices: { table?: number; showsGhost?: boolean; stride?: StepUnit }): void {
    const { run, app } = this;
    Object.assign(this, choices);
    if (run) this.style(run);
    app.store.look({ ...app.state.view });
  }

  private style(run: Run): void {
    const { output, tables } = run.recording;
    const { live } = this;
    run.table = this.table < tables.length ? this.table : 0;
    run.isStop = STOPS[this.stride];
    run.showsGhost = this.showsGhost ?? (!live || output?.trim() !== live.watched.rightOutput);
  }

  private again(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(
      () => (this.controller.state.task ? this.again() : this.following && this.record(false)),
      SETTLE_MS,
    );
  }

  private showLinked(recording: Recording): void {
    this.following = undefined;
    try {
      this.show(recording, undefined, true);
    } catch {
      this.app.store.tell({ text: () => this.app.words.figure.linkFaults.damaged });
    }
  }

  private show(recording: Recording, step: number | undefined, isNew: boolean): void {
    const { store, shown, state, figure } = this.app;
    const run = new Run(recording, cellsOf(shown.maze));
    const divergence = this.live?.watched.divergence;
    if (divergence) {
      const { row, col } = 'at' in divergence.seen ? divergence.seen.at : divergence.seen.taken;
      run.finding = {
        step: divergence.step,
        place: (row - 1) * shown.maze.grid.cols + col - 1,
        isRefusal: divergence.seen.kind === 'turned-away',
      };
    }
    this.style(run);
    figure.player.pause();
    shown.run = run;
    store.look({ ...state.view, step, code: undefined, versus: undefined, walk: undefined, hidden: undefined });
    if (isNew) store.choose('point');
  }

  private async record(isNew: boolean, step?: number): Promise<void> {
    const { controller, app } = this;
    const { mazes, index, view } = this.app.state;
    const maze = currentMaze(app.state);
    const { spelling } = controller;
    const { result } = controller.state;
    if (cellsOf(maze) > catalog().explainedCells) {
      controller.dispatch({ kind: 'refused', error: 'large' });
      return this.stop();
    }
    if (!controller.canWrite([maze])) return this.stop();
    // If the failure needs several mazes, the earlier ones are run too, because the state that they leave is the cause.
    const isTogether = result?.kind === 'failed' && result.failed.together && areSameMazes(result.failed.mazes, mazes);
    const link = linkOf({ mazes: asJudged(isTogether ? mazes.slice(0, index + 1) : [maze]), index: 0, view });
    const watch = async (program: BuiltProgram, task: Task): Promise<undefined> => {
      const [json, outcome] = await controller.machine.watch(program, spelling, link, this.corrections, task);
      if (task.signal.aborted || !this.following || maze !== currentMaze(app.state)) return;
      const [recording, watched]: [Recording, WatchInfo] = JSON.parse(json);
      this.live = { program, watched, outcome };
      if (!recording.steps.length) controller.dispatch({ kind: 'refused', error: 'stepless' });
      else this.show({ ...recording, language: program.source.language }, step, isNew);
    };
    await controller.withProgram({ kind: 'recording' }, watch);
    if (!this.run && maze === currentMaze(app.state) && !this.isRecording) this.stop();
  }
}
