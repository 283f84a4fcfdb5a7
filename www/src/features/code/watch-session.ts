// The run that is being watched, kept in sync with the current maze and code.

import type { App } from '../../app/feature';
import { recordings } from '../../app/run-link';
import { areSameMazes, currentMaze, linkOf } from '../../app/work';
import { cellsOf, type Maze } from '../../engine';
import { catalog, traced } from '../../engine/playground';
import type { Correction, Placement, WatchInfo } from '../../engine/sandbox';
import { changesList, type RecordedStep, type Recording, Run } from '../../figure/run';
import type { RunOutcome } from '../../runner/program';
import type { BuiltProgram, Task } from '../../runner/runner';
import type { CodeController } from './controller';
import type { Words } from './en';
import { asJudged } from './state';

export type StepUnit = 'line' | 'cell' | 'call';

const STOPS: Record<StepUnit, (step: RecordedStep) => boolean> = {
  line: () => true,
  cell: ([, cells]) => cells.length > 0,
  call: changesList('calls'),
};
/** The program is recorded again after a stroke pauses for this long. */
const DEBOUNCE_MS = 120;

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

export class WatchSession {
  stepUnit: StepUnit = 'line';
  live: LiveRun | undefined;
  pasted: PastedTrace | undefined;
  /** The code that the user asked to watch, which is recorded again on each new maze. */
  private watchedCode: { text: string; problem: string } | undefined;
  private corrections: Correction[] = [];
  private maze: Maze | undefined;
  private table = 0;
  private showsCorrectRoute: boolean | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly app: App<Words>,
    private readonly controller: CodeController,
  ) {}

  get run(): Run | undefined {
    return this.app.model.run;
  }

  get isOn(): boolean {
    return Boolean(this.run ?? this.watchedCode);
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
    const { watchedCode, run } = this;
    const isOutdated = watchedCode
      ? watchedCode.text !== source.text || watchedCode.problem !== problem
      : run?.recording.source && run.recording.source !== source.text;
    if (isOutdated || (this.isOn && !store.isCoding && !this.pasted && (watchedCode || run?.recording.source)))
      this.stop();
    if (maze === this.maze) return;
    this.maze = maze;
    this.live = undefined;
    this.pasted = undefined;
    const linked = recordings.get(maze);
    if (linked?.steps.length && (!linked.source || linked.source === source.text)) this.showLinked(linked);
    else if (this.watchedCode) this.scheduleRecording();
    else if (store.tool === 'point' && !store.isLocked) store.setTool('wall');
  }

  async start(): Promise<void> {
    const { source, problem } = this.controller;
    if (this.watchedCode?.text !== source.text) {
      this.corrections = [];
      this.table = 0;
      this.showsCorrectRoute = undefined;
    }
    clearTimeout(this.timer);
    this.watchedCode = { text: source.text, problem };
    this.maze = currentMaze(this.app.state);
    await this.record(true);
  }

  stop(): void {
    const { store, model, figure } = this.app;
    clearTimeout(this.timer);
    this.watchedCode = undefined;
    this.live = undefined;
    this.pasted = undefined;
    model.run = undefined;
    if (this.isRecording) this.controller.dispatch({ kind: 'cancelled' });
    figure.player.seek(undefined);
    if (store.tool === 'point') store.setTool('wall');
  }

  showTrace({ output, index, count }: TracedOutput, base?: number): void {
    const maze = currentMaze(this.app.state);
    const found = traced(maze, index, count, this.controller.problem, output, base);
    if (found.kind !== 'found') return;
    const link = linkOf({ mazes: [maze], index: 0, view: this.app.state.view });
    this.watchedCode = undefined;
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

  setOptions(choices: { table?: number; showsCorrectRoute?: boolean; stepUnit?: StepUnit }): void {
    const { run, app } = this;
    Object.assign(this, choices);
    if (run) this.applyOptions(run);
    app.store.setView({ ...app.state.view });
  }

  private applyOptions(run: Run): void {
    const { output, tables } = run.recording;
    const { live } = this;
    run.table = this.table < tables.length ? this.table : 0;
    run.isStop = STOPS[this.stepUnit];
    run.showsCorrectRoute = this.showsCorrectRoute ?? (!live || output?.trim() !== live.watched.rightOutput);
  }

  private scheduleRecording(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(
      () => (this.controller.state.task ? this.scheduleRecording() : this.watchedCode && this.record(false)),
      DEBOUNCE_MS,
    );
  }

  private showLinked(recording: Recording): void {
    this.watchedCode = undefined;
    try {
      this.show(recording, undefined, true);
    } catch {
      this.app.store.showNotice({ text: () => this.app.words.figure.linkFaults.damaged });
    }
  }

  private show(recording: Recording, step: number | undefined, isNew: boolean): void {
    const { store, model, state, figure } = this.app;
    const run = new Run(recording, cellsOf(model.maze));
    const divergence = this.live?.watched.divergence;
    if (divergence) {
      const { row, col } = 'at' in divergence.seen ? divergence.seen.at : divergence.seen.taken;
      run.divergence = {
        step: divergence.step,
        place: (row - 1) * model.maze.grid.cols + col - 1,
        isRefusal: divergence.seen.kind === 'rejected',
      };
    }
    this.applyOptions(run);
    figure.player.pause();
    model.run = run;
    store.setView({ ...state.view, step, code: undefined, versus: undefined, walk: undefined, hidden: undefined });
    if (isNew) store.setTool('point');
  }

  private async record(isNew: boolean, step?: number): Promise<void> {
    const { controller, app } = this;
    const { mazes, index, view } = this.app.state;
    const maze = currentMaze(app.state);
    const { variant } = controller;
    const { result } = controller.state;
    if (cellsOf(maze) > catalog().explainedCells) {
      controller.dispatch({ kind: 'error-reported', error: 'large' });
      return this.stop();
    }
    if (!controller.canWrite([maze])) return this.stop();
    // If the failure needs several mazes, the earlier ones are run too, because the state that they leave is the cause.
    const isTogether = result?.kind === 'failed' && result.failed.together && areSameMazes(result.failed.mazes, mazes);
    const link = linkOf({ mazes: asJudged(isTogether ? mazes.slice(0, index + 1) : [maze]), index: 0, view });
    const watch = async (program: BuiltProgram, task: Task): Promise<undefined> => {
      const [json, outcome] = await controller.runner.watch(program, variant, link, this.corrections, task);
      if (task.signal.aborted || !this.watchedCode || maze !== currentMaze(app.state)) return;
      const [recording, watched]: [Recording, WatchInfo] = JSON.parse(json);
      this.live = { program, watched, outcome };
      if (!recording.steps.length) controller.dispatch({ kind: 'error-reported', error: 'no-steps' });
      else this.show({ ...recording, language: program.source.language }, step, isNew);
    };
    await controller.withProgram({ kind: 'recording' }, watch);
    if (!this.run && maze === currentMaze(app.state) && !this.isRecording) this.stop();
  }
}
