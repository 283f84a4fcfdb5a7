// The run that is being debugged, kept in sync with the current input and code.

import type { App } from '../../app/feature';
import { recordings, withLineFeeds } from '../../app/run-link';
import { areSameMazes, currentMaze, linkOf } from '../../app/work';
import { Debugger } from '../../debugger/debugger';
import { cellsOf, type Maze, type Recording } from '../../engine';
import { catalog, traced } from '../../engine/playground';
import type { RunAnalysis } from '../../engine/sandbox';
import { EVENT, Run } from '../../figure/run';
import type { BuiltProgram, Task } from '../../runner/runner';
import type { RecordingJob } from '../../runner/sandbox/runtime';
import type { CodeController } from './controller';
import type { Words } from './en';
import { heatMap } from './facts/heat';
import { isShown } from './failing-input';
import { inputFor } from './run-sample';
import { asJudged, changedSince, crashCauseOf } from './state';
import { kindOf, type VerdictKind } from './verdict-kind';

/** The program is recorded again after a stroke or typing pauses for this long. */
const DEBOUNCE_MS = 200;
const NO_LINES: number[] = [];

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

export class DebugSession {
  view: Debugger | undefined;
  /** What the problem says about a run that was recorded in this tab, on the current input. */
  info: RunAnalysis | undefined;
  pasted: PastedTrace | undefined;
  readonly breakLines = new Set<number>();
  /** The code that the user asked to debug, which is recorded again on each new input. */
  private debugged: { text: string; problem: string } | undefined;
  private maze: Maze | undefined;
  private input: string | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly app: App<Words>,
    private readonly controller: CodeController,
  ) {}

  get isOn(): boolean {
    return Boolean(this.view ?? this.debugged);
  }

  /** Whether the run on show is of an earlier input. */
  get isStale(): boolean {
    return Boolean(this.debugged && !this.info);
  }

  /** Whether the run on show is the one that the verdict is about. */
  get explainsVerdict(): boolean {
    const { state } = this.controller;
    if (!this.info || !state.result || changedSince(state, this.app.state)) return false;
    return state.result.kind === 'failed' ? isShown(this.app.state, state.result.failed) : 'outcome' in state.result;
  }

  private get verdictKind(): VerdictKind | undefined {
    const { result } = this.controller.state;
    return result && this.explainsVerdict ? kindOf(result) : undefined;
  }

  /** The lines that did not run, which matter only for a wrong answer. */
  get unrunLines(): number[] {
    return (['wrong', 'suspect'].includes(this.verdictKind ?? '') && this.info?.unrunLines) || NO_LINES;
  }

  private get isRecording(): boolean {
    return this.controller.state.task?.activity.kind === 'recording';
  }

  private get isInputCurrent(): boolean {
    const { state } = this.app;
    return currentMaze(state) === this.maze && state.sample?.input === this.input;
  }

  /** Call whenever the state may have changed. */
  sync(): void {
    const { state, store, model } = this.app;
    if (!this.isOn && this.isInputCurrent) return;
    const { source, problem } = this.controller;
    const shown = this.view?.run.recording.source;
    const isOutdated = this.debugged
      ? this.debugged.text !== source.text || this.debugged.problem !== problem
      : shown && withLineFeeds(shown) !== source.text;
    if (isOutdated || (!store.isCoding && (this.debugged || shown))) this.stop();
    if (this.isInputCurrent) return;
    this.noteInput();
    const linked = recordings.get(currentMaze(state));
    const fits =
      linked &&
      (!linked.source || withLineFeeds(linked.source) === source.text) &&
      (!state.sample || withLineFeeds(linked.input) === state.sample.input);
    if (fits && linked.events.length) {
      this.debugged = undefined;
      this.show(linked, state.view.step ?? (linked.step < 0 ? undefined : linked.step));
    } else if (this.debugged) {
      // The earlier run stays until the next is there, or the page would flicker at each edit.
      model.run = this.view?.run;
      this.scheduleRecording();
    } else if (this.view) {
      this.stop();
    }
  }

  private noteInput(): void {
    const { state } = this.app;
    this.maze = currentMaze(state);
    this.input = state.sample?.input;
    this.info = undefined;
    this.pasted = undefined;
  }

  async start(): Promise<void> {
    const { source, problem } = this.controller;
    clearTimeout(this.timer);
    this.debugged = { text: source.text, problem };
    this.noteInput();
    await this.record();
    this.controller.retry = () => this.start();
  }

  stop(): void {
    const { model, figure } = this.app;
    clearTimeout(this.timer);
    this.view?.close();
    this.view = undefined;
    this.debugged = undefined;
    this.info = undefined;
    this.pasted = undefined;
    model.run = undefined;
    if (this.isRecording) this.controller.dispatch({ kind: 'cancelled' });
    figure.player.seek(undefined);
  }

  showTrace({ output, index, count }: TracedOutput, base?: number): void {
    const { state } = this.app;
    const maze = currentMaze(state);
    const found = traced(maze, index, count, this.controller.problem, output, base);
    if (found.kind !== 'found') return;
    this.debugged = undefined;
    this.noteInput();
    this.pasted = { output, index, count, base: found.base, outside: found.outside };
    this.show({ ...found.recording, maze: linkOf({ mazes: [maze], index: 0, view: state.view }) }, 0);
  }

  private scheduleRecording(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(
      () => (this.controller.state.task ? this.scheduleRecording() : this.debugged && this.record()),
      DEBOUNCE_MS,
    );
  }

  private show(recording: Recording, step: number | undefined): void {
    const { store, model, state, figure } = this.app;
    const earlier = this.view;
    this.view = new Debugger(new Run(recording), store, figure.player, () => store.notify(), this.breakLines);
    if (earlier?.run.recording.source === recording.source) this.view.continueFrom(earlier);
    earlier?.close();
    model.run = this.view.run;
    store.setView({ ...state.view, step, code: undefined, versus: undefined, walk: undefined, hidden: undefined });
    figure.player.pause();
  }

  /** Returns undefined if the current maze cannot be recorded. */
  private mazeJob(): RecordingJob | undefined {
    const { controller, app } = this;
    const { mazes, index, view } = app.state;
    const maze = currentMaze(app.state);
    const { result } = controller.state;
    if (cellsOf(maze) > catalog().explainedCells)
      return void controller.dispatch({ kind: 'error-reported', error: 'large' });
    if (!controller.canWrite([maze])) return undefined;
    // If the failure needs several mazes, the earlier ones are run too, because the state that they leave is the cause.
    const isTogether = result?.kind === 'failed' && result.failed.together && areSameMazes(result.failed.mazes, mazes);
    return {
      input: linkOf({ mazes: asJudged(isTogether ? mazes.slice(0, index + 1) : [maze]), index: 0, view }),
      problem: controller.variant,
    };
  }

  /** The step that matters: the index that the verdict names, where the run leaves a correct route, or the first wrong word. */
  private openingStep(run: Run): number | undefined {
    const { result } = this.controller.state;
    const difference = result?.kind === 'ran-sample' ? result.difference : undefined;
    const faultLine = crashCauseOf(result)?.line;
    const isFault = (step: number): boolean =>
      run.lines[step] === faultLine && run.eventsOf(step, EVENT.outside).length > 0;
    const fault = this.verdictKind === 'crash' ? run.find(run.last + 1, -1, isFault) : undefined;
    return fault ?? this.info?.divergence?.step ?? (difference && run.stepPrinting(difference.found[0]));
  }

  private async record(): Promise<void> {
    const { controller, app, maze, input } = this;
    const { sample } = app.state;
    const isWanted = (): boolean => Boolean(this.debugged) && maze === this.maze && input === this.input;
    // A sample's verdict and output are shown beside the run.
    if (sample && (controller.state.result?.kind !== 'ran-sample' || changedSince(controller.state, app.state)))
      await controller.run();
    if (!isWanted()) return;
    const { result } = controller.state;
    const job = sample ? undefined : this.mazeJob();
    const record = async (program: BuiltProgram, task: Task): Promise<undefined> => {
      const [json] = await controller.runner.record(
        program,
        job ?? { input: sample ? inputFor(program, sample.input) : '' },
        task,
      );
      if (task.signal.aborted || !isWanted()) return;
      const [recording, info]: [Recording, RunAnalysis] = JSON.parse(json);
      if (!recording.events.length) return void controller.dispatch({ kind: 'error-reported', error: 'no-steps' });
      this.info = info;
      this.show({ ...recording, language: program.source.language }, undefined);
      if (!this.view) return;
      if (this.verdictKind === 'timeout') this.view.overlay = heatMap(this.view.run, app);
      app.figure.player.seek(this.openingStep(this.view.run));
    };
    if (job || (sample && result?.kind === 'ran-sample')) await controller.withProgram({ kind: 'recording' }, record);
    // An input that is being typed may be unfinished, so only a first attempt that fails ends the debugging.
    if (
      !this.info &&
      isWanted() &&
      !controller.state.task &&
      (!this.view || controller.state.error === 'stopped' || !sample)
    )
      this.stop();
  }
}
