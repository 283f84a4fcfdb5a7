// Builds, judges and runs the current code, and dispatches the results as events to `state.ts`.

import type { Store } from '../../app/store';
import { problemIdOf } from '../../app/work';
import type { Maze } from '../../engine';
import { check, fit, judgeOutput, type Phase, type ProgramRole, problemNamed, write } from '../../engine/playground';
import {
  detectLanguage,
  FALLBACK_LANGUAGES,
  isUnsupported,
  LANGUAGES,
  type LanguageId,
  type SourceCode,
} from '../../runner/languages';
import { bytesToFetch, UnavailableError } from '../../runner/packs';
import type { CompileErrors, RunOutcome } from '../../runner/program';
import { type BuiltProgram, languageOfProgram, type Progress, type Runner, type Task } from '../../runner/runner';
import { normalised } from '../../runner/source/repairs';
import { checkedFacts, type WrongAnswer } from './facts/check';
import { judge } from './judge';
import { otherProblem } from './other-problem';
import { comparedRun, inputFor, runOnInput } from './run-sample';
import { showSample } from './search/failing-sample';
import { findBug, samplesOf } from './search/find-bug';
import {
  type Activity,
  asJudged,
  type CodeError,
  type CodeEvent,
  type CodeState,
  changedSince,
  INITIAL_STATE,
  inputOf,
  type LocatedFact,
  reduce,
  type SampleRun,
  sourceOf,
  TaskError,
  type TaskOutcome,
  variantOf,
} from './state';
import { doubtOf } from './verdict-kind';

/** The minimum interval between progress updates, because each one renders the page. */
const PROGRESS_MS = 80;

interface NumberedTask extends Task {
  id: number;
  /** How long the build took. */
  buildSeconds: number;
}

type Built = [BuiltProgram | CompileErrors, SourceCode];

function toCodeError(error: unknown): CodeError {
  if (error instanceof UnavailableError) return error.why;
  return error instanceof TaskError ? error.reason : { message: String(error) };
}

export class CodeController {
  state: CodeState = INITIAL_STATE;
  /** Called when judging the current code has found a failing input. */
  onFailure = (): void => undefined;
  /** Repeats what the user last asked for. */
  retry = (): Promise<void> => this.judge();
  private running: AbortController | undefined;
  private taskCount = 0;
  private renderedAt = 0;

  constructor(
    readonly store: Store,
    readonly runner: Runner,
  ) {}

  get problem(): string {
    return problemIdOf(this.store.state);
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
    if (this.store.state.sample) return this.findBug();
    this.retry = () => this.judge();
    const { runner, problem } = this;
    const isLatest = await this.withProgram({ kind: 'running' }, async (program, task) => {
      const onPhase = (activity: Phase): void => this.dispatch({ kind: 'progressed', task: task.id, activity });
      const judged = await judge(program, { ...task, runner, problem, onPhase });
      if (judged.kind !== 'failed') return judged;
      const { failed, outcome, variant } = judged;
      await this.findFaultyLine(program, write(failed.mazes, variant), outcome, task);
      const isExplained = failed.isFormatError || failed.diagnosis.mistakes.length > 0;
      if (isExplained) return judged;
      const other = await otherProblem(runner, program, [problem, variant], task);
      const output = failed.ending.kind === 'printed' && !other ? failed.ending.output : undefined;
      return { ...judged, other, facts: await this.mazeFacts(program, failed.mazes, variant, output, task) };
    });
    if (isLatest && this.isCurrent && this.state.result?.kind === 'failed') this.onFailure();
  }

  async run(): Promise<void> {
    this.retry = () => this.run();
    const { problem, variant } = this;
    const { sample } = this.store.state;
    if (sample) {
      await this.withProgram({ kind: 'running' }, async (program, task) => {
        const outcome = await runOnInput(this.runner, program, sample.input, task);
        return this.explained(program, comparedRun(program, sample, outcome), task);
      });
      return;
    }
    const mazes = inputOf(this.store.state);
    if (!this.canWrite(mazes)) return;
    await this.withProgram({ kind: 'running' }, async (program, task) => {
      const settings = { seconds: languageOfProgram(program).limits.run, fileStem: problemNamed(problem)?.fileStem };
      const outcome = await this.runner.run(program, write(mazes, variant), settings, task);
      await this.findFaultyLine(program, write(mazes, variant), outcome, task);
      const checked = check(asJudged(mazes), problem, outcome.output, false);
      const isWrong = outcome.end === 'printed' && checked.verdict.fact.kind !== 'right';
      const facts = await this.mazeFacts(program, mazes, variant, isWrong ? outcome.output : undefined, task);
      return { kind: 'ran', mazes, outcome, checked, facts, doubt: doubtOf(program, problem, mazes, outcome) };
    });
  }

  private async findBug(): Promise<void> {
    this.retry = () => this.findBug();
    const { store, runner } = this;
    const work = store.state;
    const isLatest = await this.withProgram({ kind: 'running' }, async (solution, task) => {
      const reference = await this.buildHelper('reference', work.search?.reference, task);
      const generator = await this.buildHelper('generator', work.search?.generator, task);
      const onPhase = (activity: Activity): void => this.dispatch({ kind: 'progressed', task: task.id, activity });
      const found = await findBug(work, { ...task, runner, onPhase, programs: { solution, reference, generator } });
      return found.kind === 'ran-sample' ? this.explained(solution, found, task, reference) : found;
    });
    const { result } = this.state;
    // An input that the user has changed meanwhile is not replaced.
    const isUntouched = store.state.item === work.item && store.state.sample === work.sample;
    if (!isLatest || !this.isCurrent || !isUntouched || result?.kind !== 'ran-sample') return;
    showSample(store, result.sample);
    this.onFailure();
  }

  /** Adds the line of a crash, or the facts about a wrong answer. */
  private async explained(
    program: BuiltProgram,
    ran: SampleRun,
    task: Task,
    reference?: BuiltProgram,
  ): Promise<TaskOutcome> {
    const { sample, outcome, difference } = ran;
    await this.findFaultyLine(program, inputFor(program, sample.input), outcome, task);
    if (!difference) return ran;
    const others = samplesOf(this.store.state).filter((input) => input.trim() && input !== sample.input);
    const { output } = outcome;
    const wrong: WrongAnswer = {
      program,
      reference,
      inputs: [sample.input, ...others],
      output,
      expected: sample.expected,
    };
    return { ...ran, facts: await checkedFacts(this.runner, wrong, task) };
  }

  private async mazeFacts(
    program: BuiltProgram,
    mazes: Maze[],
    variant: string,
    wrongOutput: string | undefined,
    task: Task,
  ): Promise<LocatedFact[]> {
    if (!wrongOutput) return [];
    const expected = judgeOutput(asJudged(mazes), variant);
    return checkedFacts(this.runner, { program, inputs: [write(mazes, variant)], output: wrongOutput, expected }, task);
  }

  private async buildHelper(
    role: 'reference' | 'generator',
    text: string | undefined,
    task: Task,
  ): Promise<BuiltProgram | undefined> {
    if (!text?.trim()) return undefined;
    if (isUnsupported(text)) throw new TaskError({ role, errors: [] });
    const [built] = await this.build({ text, language: detectLanguage(text) }, role, true, task);
    if ('errors' in built) throw new TaskError({ ...built, role });
    return built;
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
      const [built, asBuilt] = await this.buildAsPasted(source, isGuessed, { signal, report });
      signal.throwIfAborted();
      if (asBuilt.text !== source.text) this.undoRepairs();
      if (asBuilt !== source) this.dispatch({ kind: 'redetected', task: id, source: asBuilt });
      this.dispatch({ kind: 'progressed', task: id, activity });
      const task = { id, signal, report, buildSeconds: (performance.now() - startedAt) / 1000 };
      const conclusion: TaskOutcome | undefined =
        'errors' in built ? { kind: 'compile-failed', ...built } : await use(built, task);
      const { warnings = [], facts } = 'errors' in built ? {} : built;
      if (conclusion)
        this.dispatch({
          kind: 'result-ready',
          task: id,
          result: { ...conclusion, source: asBuilt, problem, warnings, largestFrame: facts?.largestFrame },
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
    input: string,
    outcome: RunOutcome | undefined,
    task: Task,
  ): Promise<void> {
    const fault = outcome?.fault;
    if (
      outcome?.end === 'crashed' &&
      fault &&
      !fault.line &&
      fault.kind !== 'null' &&
      fault.kind !== 'local-file' &&
      languageOfProgram(program).isCompiled
    )
      fault.line = await this.runner.lastLine(program, input, task);
  }

  /** Puts the program back as it was pasted, if it has not been edited since. */
  undoRepairs(): void {
    const { repairs } = this.state;
    const { state } = this.store;
    if (repairs && repairs.text === state.code?.text)
      this.store.commit({ ...state, code: { ...state.code, text: normalised(repairs.original) } });
  }

  /**
   * The clean-up cannot be sure what is code, so a pasted text that is a valid program is built as it came. A compiler
   * is slow, and will notice what is missing, so it gets that text only once the repaired one has failed.
   */
  private async buildAsPasted(source: SourceCode, isGuessed: boolean, task: Task): Promise<Built> {
    const { repairs } = this.state;
    const build = (text = source.text): Promise<Built> =>
      this.build(text === source.text ? source : { ...source, text }, 'solution', isGuessed, task);
    if (repairs?.text !== source.text || !repairs.applied.length) return build();
    const repaired = await build();
    if (!('errors' in repaired[0]) && LANGUAGES[source.language].isCompiled) return repaired;
    const pasted = await build(normalised(repairs.original));
    return 'errors' in pasted[0] ? repaired : pasted;
  }

  /** Builds the source, and also returns it with the language in which it was built. */
  private async build(source: SourceCode, role: ProgramRole, isGuessed: boolean, task: Task): Promise<Built> {
    const first = await this.runner.build(source, role, task);
    const language = isGuessed ? FALLBACK_LANGUAGES[source.language] : undefined;
    if (!('errors' in first) || !language) return [first, source];
    const other = { ...source, language };
    const second = await this.runner.build(other, role, task);
    return 'errors' in second && (first.fault || second.errors.length >= first.errors.length)
      ? [first, source]
      : [second, other];
  }
}
