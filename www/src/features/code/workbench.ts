// The code on show, what is being done with it, and what came of that.

import type { App } from '../../app/feature';
import { memo } from '../../app/memo';
import type { State } from '../../app/pieces/piece';
import { workFor } from '../../app/problems';
import { type Code, currentMaze, fromLink, type Work, withText } from '../../app/work';
import type { Maze } from '../../engine';
import {
  type Checked,
  check,
  type Failed,
  fit,
  type Phase,
  problemMeantBy,
  problemOf,
  withRoutes,
  write,
} from '../../engine/playground';
import { Machine, type Program, type Progress, type Source, type Task } from '../../runner/machine';
import { bytesToFetch, Unavailable } from '../../runner/packs';
import type { Complaint, Doubt, Outcome, SourceLanguage } from '../../runner/program';
import { type Change, editCode } from './editing';
import type * as Loaded from './editor';
import type { Words } from './en';
import { type Activity, type Judged, judge, secondsFor } from './judge';
import { otherProblem } from './other-problem';
import { isForeign, languageOf, languageOfFile } from './source/detect';
import { type Mend, mend } from './source/mend';

type Found =
  | (Judged & { other?: string | undefined })
  | { kind: 'refused'; errors: Complaint[] }
  | { kind: 'ran'; mazes: Maze[]; outcome: Outcome; checked: Checked };

export type Result = Found & { source: Source; problem: string; doubts: Doubt[]; seconds: number };

/** Why nothing came of a click. */
export type Trouble =
  Unavailable['why'] | 'stopped' | 'foreign' | 'editor' | 'large' | 'unwritable' | 'stepless' | { message: string };

/** A progress bar needs no more, and each is a render of the page. */
const REPORT_MS = 80;

const detected = memo(languageOf);

/** The judge's input has no first heading. */
export const asJudged = (mazes: Maze[]): Maze[] => mazes.map((maze) => ({ ...maze, heading: undefined }));

/** The mazes of the judge's input, which for some problems is the one on show alone. */
export const inputOf = (work: Work): Maze[] => (problemOf(work.view).hasCount ? work.mazes : [currentMaze(work)]);

/** A module that is missing here may well be on a judge. */
export const lacksModule = (result: Result): boolean =>
  result.kind === 'failed' && result.outcome?.fault?.kind === 'module';

export const isSlip = ({ verdict }: Failed): boolean =>
  ['layout', 'lines', 'letter-case'].includes(verdict?.fact.kind ?? '');

const isWorthWatching = (result: Result & { kind: 'failed' }): boolean =>
  !isSlip(result.failed) && !lacksModule(result) && !result.other;

/** What changes if the user makes a piece their own, its code aside. */
const marksOf = ({ piece, mazes, typed }: State): unknown[] => [
  piece,
  piece.notes.name,
  JSON.stringify(piece.notes.figures),
  mazes,
  typed,
];

export class Workbench {
  readonly machine = new Machine();
  loaded: typeof Loaded | undefined;
  activity: Activity | undefined;
  result: Result | undefined;
  trouble: Trouble | undefined;
  /** What is still to be fetched for the language on show. */
  bytes = 0;
  /** What was done to the text that was brought, for as long as that is on show. */
  mended: { given: string; text: string; mends: Mend[] } | undefined;
  /** Called when a failure's maze has been put on show. */
  onFailure = (): void => undefined;
  /** That of the starter. */
  private blankLanguage: SourceLanguage = 'cpp';
  /** A text that looked like C, and compiles only as C++. */
  private cppText: string | undefined;
  private spelt: { problem: string; spelling: string } | undefined;
  /** Those of the work, as the latest failure was put on show. */
  private failureMarks: unknown[] = [];
  private running: AbortController | undefined;
  private reportedAt = 0;

  constructor(private readonly app: App<Words>) {}

  get problem(): string {
    return this.app.state.view.problem;
  }

  /** The problem, in the spelling that judging found the program to read. */
  get spelling(): string {
    return this.spelt?.problem === this.problem ? this.spelt.spelling : this.problem;
  }

  /** Says so, if the judge's input cannot hold these mazes. */
  canWrite(mazes: Maze[]): boolean {
    const isHeld = fit(mazes, this.problem).problem === this.problem;
    if (!isHeld) this.trouble = 'unwritable';
    this.app.store.notify();
    return isHeld;
  }

  get source(): Source {
    const { code } = this.app.state;
    if (code) {
      const language = code.language ?? (code.text === this.cppText ? 'cpp' : detected(code.text));
      return { text: code.text, language };
    }
    const { starters } = problemOf(this.app.state.view);
    return { text: starters[this.blankLanguage === 'python' ? 'python' : 'c'], language: this.blankLanguage };
  }

  /** The result is about the code and the problem on show. */
  get isCurrent(): boolean {
    const { result, source } = this;
    return (
      result?.source.text === source.text &&
      result.source.language === source.language &&
      result.problem === this.problem
    );
  }

  setOpen(isOpen: boolean): void {
    this.app.store.isCoding = isOpen;
    if (!isOpen) {
      this.abandon();
      this.machine.rest();
    }
    this.app.store.notify();
  }

  edit(text: string, change: Change): void {
    const { state, store } = this.app;
    editCode(store, { text, language: state.code ? state.code.language : this.blankLanguage }, change);
  }

  choose(language: SourceLanguage): void {
    const { state, store } = this.app;
    this.blankLanguage = language;
    if (state.code) store.commit({ ...state, code: { ...state.code, language } });
    else store.notify();
  }

  /** A program that was pasted or opened. */
  take(given: string, name?: string): void {
    const language = languageOfFile(name);
    if (language === 'other' || isForeign(given)) {
      this.trouble = 'foreign';
      this.setOpen(true);
      return;
    }
    const { text, mends } = mend(given);
    this.bring({ text, language }, name);
    this.mended = { given, text, mends };
  }

  /** Earlier code keeps its place in My mazes. An example gets one only once it is changed. */
  bring(code: Code, name?: string, isExample = false): void {
    const { state, store } = this.app;
    this.abandon();
    [this.result, this.trouble, this.mended, this.spelt] = [undefined, undefined, undefined, undefined];
    const work = { ...workFor(state, problemMeantBy(`${name ?? ''} ${code.text}`, this.problem)), code };
    this.setOpen(true);
    if (isExample) store.visit(work);
    else store.begin(work, { name });
  }

  showFailure(): void {
    const { result, app } = this;
    if (result?.kind !== 'failed') return;
    const { mazes, index, diagnosis } = result.failed;
    // A lesson's search would pass for the program's own.
    const work = fromLink({
      mazes,
      index,
      view: withRoutes({ ...diagnosis.view, order: undefined }, diagnosis.view.show),
    });
    const typed = this.spelling === this.problem ? undefined : withText(work, write(mazes, this.spelling)).typed;
    // Each attempt at a fix would otherwise leave a piece behind.
    const isUntouched = marksOf(app.state).every((mark, place) => mark === this.failureMarks[place]);
    if (isUntouched) app.store.commit({ ...work, typed, code: app.state.code });
    else app.store.begin({ ...work, typed }, { name: app.store.library.copyName(app.state.piece.notes.name) });
    this.failureMarks = marksOf(app.state);
    if (this.isCurrent && isWorthWatching(result)) this.onFailure();
  }

  async lookForFiles(language: SourceLanguage): Promise<void> {
    try {
      this.bytes = await bytesToFetch(language);
      if (!this.bytes && this.app.store.isCoding) this.machine.warmUp(language);
    } catch (error) {
      this.fail(error);
    }
    this.app.store.notify();
  }

  abandon(): void {
    this.running?.abort();
    this.activity = undefined;
  }

  stop(): void {
    this.abandon();
    this.machine.stopCompiling();
    this.trouble = 'stopped';
    this.app.store.notify();
  }

  async judge(): Promise<void> {
    const { machine, problem } = this;
    const onPhase = (phase: Phase): void => this.report(phase);
    this.result = undefined;
    await this.withProgram({ kind: 'running' }, async (program, task, spent) => {
      const judged = await judge(program, { ...task, machine, problem, spent, onPhase });
      this.spelt = { problem, spelling: judged.spelling };
      if (judged.kind === 'failed') await this.placeFault(program, judged.failed.mazes, judged.outcome, task);
      const isUnexplained =
        judged.kind === 'failed' && !isSlip(judged.failed) && !judged.failed.diagnosis.mistakes.length;
      const other = isUnexplained ? await otherProblem(machine, program, [problem, judged.spelling], task) : undefined;
      this.conclude({ ...judged, other }, program, problem, task);
    });
    if (this.isCurrent && !this.activity) this.showFailure();
  }

  async run(): Promise<void> {
    const [{ problem, spelling }, mazes] = [this, inputOf(this.app.state)];
    this.result = undefined;
    if (!this.canWrite(mazes)) return;
    await this.withProgram({ kind: 'running' }, async (program, task) => {
      const outcome = await this.machine.run(program, write(mazes, spelling), secondsFor(program), task);
      await this.placeFault(program, mazes, outcome, task);
      const checked = check(asJudged(mazes), problem, outcome.output, false);
      this.conclude({ kind: 'ran', mazes, outcome, checked }, program, problem, task);
    });
  }

  /** Builds the code on show, in place of whatever was being done, and uses it. `spent` is how long that took. */
  async withProgram(
    activity: Activity,
    use: (program: Program, task: Task, spent: number) => Promise<void>,
  ): Promise<void> {
    this.abandon();
    const running = new AbortController();
    let began = performance.now();
    const report = (progress: Progress): void => {
      if (progress.kind === 'building') began = performance.now();
      this.report(progress);
    };
    const [task, { problem }] = [{ signal: running.signal, report }, this];
    [this.running, this.trouble] = [running, undefined];
    this.report(activity.kind === 'recording' ? activity : { kind: 'building' });
    try {
      await this.machine.perform(running.signal, async () => {
        const [built, source] = await this.build(task);
        running.signal.throwIfAborted();
        this.report(activity);
        if ('errors' in built) this.result = { kind: 'refused', ...built, source, problem, doubts: [], seconds: 0 };
        else await use(built, task, (performance.now() - began) / 1000);
      });
    } catch (error) {
      if (!running.signal.aborted) this.fail(error);
    }
    if (this.running === running) this.activity = undefined;
    if (this.bytes) void this.lookForFiles(this.source.language);
    this.app.store.notify();
  }

  private conclude(found: Found, program: Program, problem: string, { signal }: Task): void {
    signal.throwIfAborted();
    this.result = { ...found, source: program.source, problem, doubts: program.doubts, seconds: secondsFor(program) };
  }

  /** A trap names no line, so the build that can be watched is run to find it. */
  private async placeFault(program: Program, mazes: Maze[], outcome: Outcome | undefined, task: Task): Promise<void> {
    const [fault, { spelling }] = [outcome?.fault, this];
    if (fault && !fault.line && program.wasm)
      fault.line = await this.machine.lastLine(program, spelling, write(mazes, spelling), task);
  }

  private async build(task: Task): Promise<[Awaited<ReturnType<Machine['build']>>, Source]> {
    const [{ source }, isGuessed] = [this, !this.app.state.code?.language];
    const built = await this.machine.build(source, task);
    if (!('errors' in built) || source.language !== 'c' || !isGuessed) return [built, source];
    const asCpp: Source = { ...source, language: 'cpp' };
    const second = await this.machine.build(asCpp, task);
    if ('errors' in second && second.errors.length >= built.errors.length) return [built, source];
    this.cppText = source.text;
    return [second, asCpp];
  }

  private fail(error: unknown): void {
    this.trouble = error instanceof Unavailable ? error.why : { message: String(error) };
  }

  private report(activity: Activity): void {
    const isDue = activity.kind !== this.activity?.kind || performance.now() - this.reportedAt > REPORT_MS;
    if (this.running?.signal.aborted) return;
    this.activity = activity;
    if (!isDue) return;
    this.reportedAt = performance.now();
    this.app.store.notify();
  }
}
