// Builds, judges and runs the current code, and dispatches the results as events to `state.ts`.

import type { Store } from '../../app/store';
import type { Maze } from '../../engine';
import { check, fit, type Phase, write } from '../../engine/playground';
import { FALLBACK_LANGUAGES, LANGUAGES, type LanguageId, type SourceCode } from '../../runner/languages';
import { bytesToFetch, UnavailableError } from '../../runner/packs';
import type { CompileErrors, RunOutcome } from '../../runner/program';
import { type BuiltProgram, languageOfProgram, type Progress, type Runner, type Task } from '../../runner/runner';
import { judge } from './judge';
import { otherProblem } from './other-problem';
import {
  type Activity,
  asJudged,
  type CodeError,
  type CodeEvent,
  type CodeState,
  changedSince,
  INITIAL_STATE,
  inputOf,
  reduce,
  sourceOf,
  type TaskOutcome,
  variantOf,
} from './state';

/** The minimum interval between progress updates, because each one renders the page. */
const PROGRESS_MS = 80;

interface NumberedTask extends Task {
  id: number;
  /** How long the build took. */
  buildSeconds: number;
}

const toCodeError = (error: unknown): CodeError =>
  error instanceof UnavailableError ? error.why : { message: String(error) };

export class CodeController {
  state: CodeState = INITIAL_STATE;
  /** Called when judging the current code has found a failing input. */
  onFailure = (): void => undefined;
  private running: AbortController | undefined;
  private taskCount = 0;
  private renderedAt = 0;

  constructor(
    readonly store: Store,
    readonly runner: Runner,
  ) {}

  get problem(): string {
    return this.store.state.view.problem;
  }

  get variant(): string {
    return variantOf(this.state, this.store.state);
  }

  get source(): SourceCode {
    return sourceOf(this.state, this.store.state);
  }

  /** Whether there is a result for the current code and problem. */
  get isCurrent(): boolean {
    return this.state.result !== undefined && changedSince(this.state, this.store.state) !== 'code';
  }

  dispatch(event: CodeEvent): void {
    const before = this.state;
    this.state = reduce(before, event);
    if (before.task && before.task.id !== this.state.task?.id && event.kind !== 'ended') this.running?.abort();
    const isMoreOfSame = event.kind === 'progressed' && event.activity.kind === before.task?.activity.kind;
    if (this.state === before || (isMoreOfSame && performance.now() - this.renderedAt < PROGRESS_MS)) return;
    this.renderedAt = performance.now();
    this.store.notify();
  }

  setOpen(isOpen: boolean): void {
    this.store.isCoding = isOpen;
    if (!isOpen) {
      this.dispatch({ kind: 'cancelled' });
      this.runner.release();
    }
    this.store.notify();
  }

  stop(): void {
    this.dispatch({ kind: 'cancelled', error: 'stopped' });
    this.runner.stopCompiling();
  }

  /** Returns whether the judge's input can hold these mazes, and reports an error if not. */
  canWrite(mazes: Maze[]): boolean {
    const fits = fit(mazes, this.problem).problem === this.problem;
    if (!fits) this.dispatch({ kind: 'error-reported', error: 'unwritable' });
    return fits;
  }

  async checkDownloads(language: LanguageId): Promise<void> {
    try {
      const bytes = await bytesToFetch(LANGUAGES[language].packs);
      if (!bytes && this.store.isCoding) this.runner.warmUp(language);
      this.dispatch({ kind: 'download-sized', bytes });
    } catch (error) {
      this.dispatch({ kind: 'error-reported', error: toCodeError(error) });
    }
  }

  async judge(): Promise<void> {
    const { runner, problem } = this;
    const isLatest = await this.withProgram({ kind: 'running' }, async (program, task) => {
      const onPhase = (activity: Phase): void => this.dispatch({ kind: 'progressed', task: task.id, activity });
      const judged = await judge(program, { ...task, runner, problem, onPhase });
      if (judged.kind !== 'failed') return judged;
      const { failed, outcome, variant } = judged;
      await this.findFaultyLine(program, variant, failed.mazes, outcome, task);
      const isExplained = failed.isFormatError || failed.diagnosis.mistakes.length > 0;
      return {
        ...judged,
        other: isExplained ? undefined : await otherProblem(runner, program, [problem, variant], task),
      };
    });
    if (isLatest && this.isCurrent && this.state.result?.kind === 'failed') this.onFailure();
  }

  async run(): Promise<void> {
    const { problem, variant } = this;
    const mazes = inputOf(this.store.state);
    if (!this.canWrite(mazes)) return;
    await this.withProgram({ kind: 'running' }, async (program, task) => {
      const seconds = languageOfProgram(program).limits.run;
      const outcome = await this.runner.run(program, write(mazes, variant), seconds, task);
      await this.findFaultyLine(program, variant, mazes, outcome, task);
      return { kind: 'ran', mazes, outcome, checked: check(asJudged(mazes), problem, outcome.output, false) };
    });
  }

  /**
   * Cancels any running task, builds the current code and passes it to `use`. Returns false if this task was cancelled.
   */
  async withProgram(
    activity: Activity,
    use: (program: BuiltProgram, task: NumberedTask) => Promise<TaskOutcome | undefined>,
  ): Promise<boolean> {
    const id = ++this.taskCount;
    const { problem, source } = this;
    const isGuessed = !this.store.state.code?.language;
    this.dispatch({ kind: 'started', id, activity: activity.kind === 'recording' ? activity : { kind: 'building' } });
    this.running = new AbortController();
    const { signal } = this.running;
    let startedAt = performance.now();
    const report = (progress: Progress): void => {
      if (progress.kind === 'building') startedAt = performance.now();
      this.dispatch({ kind: 'progressed', task: id, activity: progress });
    };
    const work = async (): Promise<void> => {
      const [built, asBuilt] = await this.build(source, isGuessed, { signal, report });
      signal.throwIfAborted();
      if (asBuilt !== source) this.dispatch({ kind: 'redetected', task: id, source: asBuilt });
      this.dispatch({ kind: 'progressed', task: id, activity });
      const task = { id, signal, report, buildSeconds: (performance.now() - startedAt) / 1000 };
      const conclusion: TaskOutcome | undefined =
        'errors' in built ? { kind: 'compile-failed', ...built } : await use(built, task);
      const warnings = 'errors' in built ? [] : built.warnings;
      if (conclusion)
        this.dispatch({
          kind: 'result-ready',
          task: id,
          result: { ...conclusion, source: asBuilt, problem, warnings },
        });
    };
    const error = await this.runner.enqueue(signal, work).then(() => undefined, toCodeError);
    this.dispatch({ kind: 'ended', task: id, error });
    if (this.state.bytesToFetch) void this.checkDownloads(this.source.language);
    return !signal.aborted;
  }

  /** A trap has no line number, so the traced build is run to find the line. */
  private async findFaultyLine(
    program: BuiltProgram,
    variant: string,
    mazes: Maze[],
    outcome: RunOutcome | undefined,
    task: Task,
  ): Promise<void> {
    const fault = outcome?.fault;
    if (fault && !fault.line && languageOfProgram(program).isCompiled)
      fault.line = await this.runner.lastLine(program, variant, write(mazes, variant), task);
  }

  /** Builds the source, and also returns it with the language in which it was built. */
  private async build(
    source: SourceCode,
    isGuessed: boolean,
    task: Task,
  ): Promise<[BuiltProgram | CompileErrors, SourceCode]> {
    const first = await this.runner.build(source, task);
    const language = isGuessed ? FALLBACK_LANGUAGES[source.language] : undefined;
    if (!('errors' in first) || !language) return [first, source];
    const other = { ...source, language };
    const second = await this.runner.build(other, task);
    return 'errors' in second && second.errors.length >= first.errors.length ? [first, source] : [second, other];
  }
}
