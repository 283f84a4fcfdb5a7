// The run that is being watched, kept true to the maze and the code on show.

import type { App } from '../../app/feature';
import { recordings } from '../../app/run-link';
import { areSameMazes, currentMaze, linkOf } from '../../app/work';
import { cellsOf, type Maze } from '../../engine';
import { catalog, traced } from '../../engine/playground';
import type { Correction, Placement, Watched } from '../../engine/room';
import { changes, type Recording, Run, type Step } from '../../figure/run';
import type { Program, Task } from '../../runner/machine';
import type { Outcome } from '../../runner/program';
import type { Words } from './en';
import { asJudged, type Workbench } from './workbench';

export type Stride = 'line' | 'cell' | 'call';

const STOPS: Record<Stride, (step: Step) => boolean> = {
  line: () => true,
  cell: ([, cells]) => cells.length > 0,
  call: changes('calls'),
};
/** A stroke is run again once it pauses. */
const SETTLE_MS = 120;

/** What came with a run that was made here. */
interface Live {
  program: Program;
  watched: Watched;
  outcome: Outcome;
}

/** An output with trace lines. The maze on show is at `index` of its input's `count`. */
interface TracedOutput {
  output: string;
  index: number;
  count: number;
}

/** Trace lines that were pasted. */
interface Pasted extends TracedOutput {
  base: number;
  outside: number;
}

export class Watching {
  stride: Stride = 'line';
  live: Live | undefined;
  pasted: Pasted | undefined;
  /** The user has asked for this code to be run, so it is run again on each new maze. */
  private following: { text: string; problem: string } | undefined;
  private corrections: Correction[] = [];
  private maze: Maze | undefined;
  private table = 0;
  private showsGhost: boolean | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly app: App<Words>,
    private readonly bench: Workbench,
  ) {
    bench.onFailure = (): void => void this.start();
  }

  get run(): Run | undefined {
    return this.app.shown.run;
  }

  get isOn(): boolean {
    return Boolean(this.run ?? this.following);
  }

  /** Call whenever the state may have changed. */
  sync(): void {
    const { state, store } = this.app;
    if (!this.isOn && currentMaze(state) === this.maze) return;
    const [maze, { source, problem }, { following, run }] = [currentMaze(state), this.bench, this];
    const isOutdated = following
      ? following.text !== source.text || following.problem !== problem
      : run?.recording.source && run.recording.source !== source.text;
    if (isOutdated || (this.isOn && !store.isCoding && !this.pasted && (following || run?.recording.source)))
      this.stop();
    if (maze === this.maze) return;
    [this.maze, this.live, this.pasted] = [maze, undefined, undefined];
    const linked = recordings.get(maze);
    if (linked?.steps.length && (!linked.source || linked.source === source.text)) this.showLinked(linked);
    else if (this.following) this.again();
    else if (store.tool === 'point' && !store.isLocked) store.choose('wall');
  }

  async start(): Promise<void> {
    const { source, problem } = this.bench;
    if (this.following?.text !== source.text) [this.corrections, this.table, this.showsGhost] = [[], 0, undefined];
    clearTimeout(this.timer);
    this.following = { text: source.text, problem };
    this.maze = currentMaze(this.app.state);
    await this.record(true);
  }

  stop(): void {
    const { store, shown, figure } = this.app;
    clearTimeout(this.timer);
    [this.following, this.live, this.pasted, shown.run] = [undefined, undefined, undefined, undefined];
    if (this.bench.activity?.kind === 'recording') this.bench.abandon();
    figure.player.seek(undefined);
    if (store.tool === 'point') store.choose('wall');
  }

  showTrace({ output, index, count }: TracedOutput, base?: number): void {
    const maze = currentMaze(this.app.state);
    const found = traced(maze, index, count, this.bench.problem, output, base);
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

  choose(choices: { table?: number; showsGhost?: boolean; stride?: Stride }): void {
    const { run, app } = this;
    Object.assign(this, choices);
    if (run) this.dress(run);
    app.store.look({ ...app.state.view });
  }

  private dress(run: Run): void {
    const [{ output, tables }, { live }] = [run.recording, this];
    run.table = this.table < tables.length ? this.table : 0;
    run.isStop = STOPS[this.stride];
    run.showsGhost = this.showsGhost ?? (!live || output?.trim() !== live.watched.rightOutput);
  }

  private again(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(
      () => (this.bench.activity ? this.again() : this.following && this.record(false)),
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
    const parting = this.live?.watched.parting;
    if (parting) {
      const { row, col } = 'at' in parting.seen ? parting.seen.at : parting.seen.taken;
      run.finding = {
        step: parting.step,
        place: (row - 1) * shown.maze.grid.cols + col - 1,
        isRefusal: parting.seen.kind === 'turned-away',
      };
    }
    this.dress(run);
    figure.player.pause();
    shown.run = run;
    store.look({ ...state.view, step, code: undefined, versus: undefined, walk: undefined, hidden: undefined });
    if (isNew) store.choose('point');
  }

  private async record(isNew: boolean, step?: number): Promise<void> {
    const [{ bench, app }, { mazes, index, view }] = [this, this.app.state];
    const [maze, { spelling, result }] = [currentMaze(app.state), bench];
    if (cellsOf(maze) > catalog().explainedCells) {
      bench.trouble = 'large';
      return this.stop();
    }
    if (!bench.canWrite([maze])) return this.stop();
    // What the mazes before it leave behind is then the point.
    const isTogether = result?.kind === 'failed' && result.failed.together && areSameMazes(result.failed.mazes, mazes);
    const link = linkOf({ mazes: asJudged(isTogether ? mazes.slice(0, index + 1) : [maze]), index: 0, view });
    const watch = async (program: Program, task: Task): Promise<void> => {
      const [json, outcome] = await bench.machine.watch(program, spelling, link, this.corrections, task);
      if (task.signal.aborted || !this.following || maze !== currentMaze(app.state)) return;
      const [recording, watched]: [Recording, Watched] = JSON.parse(json);
      this.live = { program, watched, outcome };
      if (!recording.steps.length) bench.trouble = 'stepless';
      else this.show({ ...recording, language: program.source.language }, step, isNew);
    };
    await bench.withProgram({ kind: 'recording' }, watch);
    if (!this.run && maze === currentMaze(app.state) && bench.activity?.kind !== 'recording') this.stop();
  }
}
