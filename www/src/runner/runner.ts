// Builds a program and runs it, for one task at a time.

import { WorkerTimeout } from '../engine/remote';
import type { Correction } from '../engine/sandbox';
import { Compiler } from './compiler';
import { LANGUAGES, type LanguageId, type SourceCode } from './languages';
import type { ProgramLanguage } from './languages/language';
import { fetchPacks, filesOf } from './packs';
import type { Compiled, CompileErrors, RunOutcome, RuntimeName } from './program';
import { openSandbox, type Sandbox } from './sandbox/open';

export type Progress = { kind: 'fetching'; done: number; of: number } | { kind: 'building' };

export interface Task {
  signal: AbortSignal;
  report(progress: Progress): void;
}

export interface BuiltProgram extends Compiled {
  source: SourceCode;
  /** The build that can be recorded, which is compiled on first use. */
  traced?: Compiled;
}

export const languageOfProgram = ({ source }: BuiltProgram): ProgramLanguage => LANGUAGES[source.language];

const CALL_TIMEOUT_SECONDS = 120;
/** A program is asked to stop at its time limit. If it is still running this much later, its sandbox is closed. */
const GRACE_SECONDS = 1.5;

/** An open sandbox and what is loaded in it. */
interface SandboxState {
  remote: Sandbox;
  runtimes: Set<RuntimeName>;
  loaded?: BuiltProgram | undefined;
  tracing?: { program: BuiltProgram; problem: string };
}

export class Runner {
  private readonly compiler = new Compiler();
  private sandbox: SandboxState | undefined;
  private warming: AbortController | undefined;
  private latest: BuiltProgram | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  /**
   * Queues a task. Aborting ends a run, but lets a compile finish, because that is quicker than restarting the
   * compiler.
   */
  enqueue<Value>(signal: AbortSignal, work: () => Promise<Value>): Promise<Value> {
    const interrupt = (): void => {
      if (this.sandbox?.remote.isBusy) this.sandbox.remote.close(signal.reason);
    };
    const done = this.queue.then(() => {
      signal.throwIfAborted();
      signal.addEventListener('abort', interrupt);
      return work().finally(() => signal.removeEventListener('abort', interrupt));
    });
    this.queue = done.catch(() => undefined);
    return done;
  }

  stopCompiling(): void {
    this.compiler.interrupt();
  }

  /** Starts a language's compiler and runtime. Its files must already be downloaded. */
  warmUp(id: LanguageId): void {
    this.warming?.abort();
    this.warming = new AbortController();
    const { signal } = this.warming;
    const language = LANGUAGES[id];
    const warm = (): Promise<unknown> =>
      Promise.all([this.sandboxFor(language, signal), language.warmUp({ compiler: this.compiler, signal })]);
    this.enqueue(signal, warm).catch(() => undefined);
  }

  /** Frees the compiler and the sandbox, which use hundreds of megabytes. */
  release(): void {
    this.queue = this.queue.then(() => {
      this.compiler.close();
      this.sandbox?.remote.close();
    });
  }

  async build(source: SourceCode, { signal, report }: Task): Promise<BuiltProgram | CompileErrors> {
    const { latest, compiler } = this;
    if (latest?.source.text === source.text && latest.source.language === source.language) return latest;
    const language = LANGUAGES[source.language];
    await fetchPacks(language.packs, signal, (done, of) => report({ kind: 'fetching', done, of }));
    report({ kind: 'building' });
    const built = await language.build(source.text, false, { compiler, signal });
    if ('errors' in built) return built;
    const program = { ...built, source };
    const errors = await this.load(program, await this.sandboxFor(language, signal));
    if (!errors) this.latest = program;
    return errors ?? program;
  }

  async run(program: BuiltProgram, input: string, seconds: number, { signal }: Task): Promise<RunOutcome> {
    const began = performance.now();
    const language = languageOfProgram(program);
    const sandbox = await this.sandboxFor(language, signal);
    await this.load(program, sandbox);
    const outcome = await sandbox.remote
      .call(seconds + GRACE_SECONDS, 'run', language.runtime, input, seconds)
      .catch((error): RunOutcome => {
        if (error instanceof WorkerTimeout) return { end: 'timed-out', output: '', stderr: '', seconds };
        throw error;
      });
    this.closeIfBroken(program, outcome);
    return { ...outcome, seconds: (performance.now() - began) / 1000 };
  }

  /** Records a run. `link` holds the mazes of one input, of which the last is recorded. */
  async watch(
    program: BuiltProgram,
    problem: string,
    link: string,
    corrections: Correction[],
    task: Task,
  ): Promise<[string, RunOutcome]> {
    const remote = await this.startTracing(program, problem, task);
    const [json, outcome] = await remote.call(CALL_TIMEOUT_SECONDS, 'watch', link, corrections);
    this.closeIfBroken(program, outcome);
    return [json, outcome];
  }

  /** Finds the line at which a compiled program crashes on this input. */
  async lastLine(program: BuiltProgram, problem: string, input: string, task: Task): Promise<number | undefined> {
    return (await this.startTracing(program, problem, task)).call(CALL_TIMEOUT_SECONDS, 'lastLine', input);
  }

  /** An interpreter is unusable after the browser's own stack overflows. */
  private closeIfBroken(program: BuiltProgram, { end }: RunOutcome): void {
    if (end === 'stack' && !languageOfProgram(program).isCompiled) this.sandbox?.remote.close();
  }

  private async startTracing(program: BuiltProgram, problem: string, { signal }: Task): Promise<Sandbox> {
    const { text } = program.source;
    const language = languageOfProgram(program);
    const built = program.traced ?? (await language.build(text, true, { compiler: this.compiler, signal }));
    if ('errors' in built) throw new Error(built.errors[0]?.message);
    program.traced = built;
    const sandbox = await this.sandboxFor(language, signal);
    if (sandbox.tracing?.program !== program || sandbox.tracing.problem !== problem)
      await sandbox.remote.call(
        CALL_TIMEOUT_SECONDS,
        'startTracing',
        language.runtime,
        { source: text, wasm: built.wasm },
        problem,
      );
    sandbox.tracing = { program, problem };
    return sandbox.remote;
  }

  /**
   * Returns the sandbox with the language's runtime started. An interpreter's files are in the pack of the same name.
   */
  private async sandboxFor({ runtime }: ProgramLanguage, signal: AbortSignal): Promise<SandboxState> {
    if (this.sandbox?.remote.isClosed !== false)
      this.sandbox = { remote: await openSandbox(signal), runtimes: new Set() };
    const { sandbox } = this;
    if (!sandbox.runtimes.has(runtime)) {
      const files = runtime === 'wasm' ? {} : await filesOf(runtime);
      signal.throwIfAborted();
      await sandbox.remote.call(CALL_TIMEOUT_SECONDS, 'startRuntime', runtime, files);
      sandbox.runtimes.add(runtime);
    }
    signal.throwIfAborted();
    return sandbox;
  }

  private async load(program: BuiltProgram, sandbox: SandboxState): Promise<CompileErrors | undefined> {
    if (sandbox.loaded === program) return undefined;
    sandbox.loaded = undefined;
    const executable = { source: program.source.text, wasm: program.wasm };
    const errors = await sandbox.remote.call(
      CALL_TIMEOUT_SECONDS,
      'load',
      languageOfProgram(program).runtime,
      executable,
    );
    if (!errors) sandbox.loaded = program;
    return errors;
  }
}
