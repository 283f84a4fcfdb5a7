// Builds a program and runs it, for one task at a time.

import { type Harness, harnessFor, type ProgramRole } from '../engine/playground';
import { WorkerTimeout } from '../engine/remote';
import { Compiler } from './compiler';
import { LANGUAGES, type LanguageId, type SourceCode } from './languages';
import type { ProgramLanguage } from './languages/language';
import { fetchPacks, filesOf } from './packs';
import type { Compiled, CompileErrors, RunOutcome, RunSettings, RuntimeName } from './program';
import { openSandbox, type Sandbox } from './sandbox/open';
import type { RecordingJob } from './sandbox/runtime';

export type Progress =
  { kind: 'fetching'; done: number; of: number } | { kind: 'building' } | { kind: 'recording'; steps?: number };

export interface Task {
  signal: AbortSignal;
  report(progress: Progress): void;
}

export interface BuiltProgram extends Compiled {
  source: SourceCode;
  role: ProgramRole;
  /** What makes a program of a LeetCode solution. */
  harness: Harness | undefined;
  /** The build that can be recorded, which is compiled on first use. */
  traced?: Compiled;
}

export const languageOfProgram = ({ source }: BuiltProgram): ProgramLanguage => LANGUAGES[source.language];

const CALL_TIMEOUT_SECONDS = 120;
/** A program is asked to stop at its time limit. If it is still running this much later, its sandbox is closed. */
const GRACE_SECONDS = 1.5;

/** A sandbox is replaced once its runs may have left this much memory, because collecting it can take too long. */
const MAX_GARBAGE_BYTES = 500e6;

/** An open sandbox and what is loaded in it. */
interface SandboxState {
  remote: Sandbox;
  runtimes: Set<RuntimeName>;
  garbageBytes: number;
  loaded: Map<ProgramRole, BuiltProgram>;
  tracing?: BuiltProgram;
}

export class Runner {
  private readonly compiler = new Compiler();
  private sandbox: SandboxState | undefined;
  private warming: AbortController | undefined;
  private readonly latest = new Map<ProgramRole, BuiltProgram>();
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

  async build(source: SourceCode, role: ProgramRole, { signal, report }: Task): Promise<BuiltProgram | CompileErrors> {
    const { compiler } = this;
    const latest = this.latest.get(role);
    if (latest?.source.text === source.text && latest.source.language === source.language) return latest;
    const language = LANGUAGES[source.language];
    await fetchPacks(language.packs, signal, (done, of) => report({ kind: 'fetching', done, of }));
    report({ kind: 'building' });
    const harness = harnessFor(source.text, !language.isCompiled);
    const built = await language.build(source.text, false, { compiler, signal, harness });
    if ('errors' in built) return built;
    const program = { ...built, source, role, harness };
    const errors = await this.load(program, await this.sandboxFor(language, signal));
    if (!errors) this.latest.set(role, program);
    return errors ?? program;
  }

  /** Runs the program as a judge would. If a local file that it opens changes the outcome, that is the fault. */
  async run(program: BuiltProgram, input: string, settings: RunSettings, task: Task): Promise<RunOutcome> {
    const outcome = await this.runOnce(program, input, settings, task);
    const { localFile: name } = outcome;
    if (!name) return outcome;
    const withFile = await this.runOnce(program, input, { ...settings, fileStem: '*' }, task);
    if (withFile.end === outcome.end && withFile.output === outcome.output) return outcome;
    const lines = program.source.text.split('\n');
    const line = lines.findIndex((text) => text.includes(name) && !/^\s*(?:\/\/|# )/.test(text)) + 1;
    return { ...outcome, fault: { kind: 'local-file', name, line: line || undefined } };
  }

  private async runOnce(
    program: BuiltProgram,
    input: string,
    settings: RunSettings,
    { signal }: Task,
  ): Promise<RunOutcome> {
    signal.throwIfAborted();
    const { seconds } = settings;
    const language = languageOfProgram(program);
    const sandbox = await this.sandboxFor(language, signal);
    await this.load(program, sandbox);
    const outcome = await sandbox.remote
      .call(seconds + GRACE_SECONDS, 'run', language.runtime, program.role, input, settings)
      .catch((error): RunOutcome => {
        if (error instanceof WorkerTimeout) return { end: 'timed-out', output: '', stderr: '', seconds };
        throw error;
      });
    this.closeIfSpent(outcome);
    return outcome;
  }

  async record(program: BuiltProgram, job: RecordingJob, task: Task): Promise<[string, RunOutcome]> {
    const remote = await this.startTracing(program, task);
    remote.onProgress = (steps): void => task.report({ kind: 'recording', steps });
    const [json, outcome] = await remote.call(CALL_TIMEOUT_SECONDS, 'record', job);
    this.closeIfSpent(outcome);
    return [json, outcome];
  }

  /** Finds the line at which a compiled program crashes on this input. */
  async lastLine(program: BuiltProgram, input: string, task: Task): Promise<number | undefined> {
    return (await this.startTracing(program, task)).call(CALL_TIMEOUT_SECONDS, 'lastLine', input);
  }

  private closeIfSpent({ garbageBytes = 0 }: RunOutcome): void {
    if (!this.sandbox) return;
    this.sandbox.garbageBytes += garbageBytes;
    if (this.sandbox.garbageBytes > MAX_GARBAGE_BYTES) this.sandbox.remote.close();
  }

  private async startTracing(program: BuiltProgram, { signal }: Task): Promise<Sandbox> {
    const { text } = program.source;
    const language = languageOfProgram(program);
    const built =
      program.traced ??
      (await language.build(text, true, { compiler: this.compiler, signal, harness: program.harness }));
    if ('errors' in built) throw new Error(built.errors[0]?.message);
    program.traced = built;
    const sandbox = await this.sandboxFor(language, signal);
    await this.load(program, sandbox);
    const executable = { source: text, wasm: built.wasm, facts: built.facts };
    if (sandbox.tracing !== program)
      await sandbox.remote.call(CALL_TIMEOUT_SECONDS, 'startTracing', language.runtime, executable);
    sandbox.tracing = program;
    return sandbox.remote;
  }

  /**
   * Returns the sandbox with the language's runtime started. An interpreter's files are in the pack of the same name.
   */
  private async sandboxFor({ runtime }: ProgramLanguage, signal: AbortSignal): Promise<SandboxState> {
    if (this.sandbox?.remote.isClosed !== false)
      this.sandbox = { remote: await openSandbox(signal), runtimes: new Set(), loaded: new Map(), garbageBytes: 0 };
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
    if (sandbox.loaded.get(program.role) === program) return undefined;
    sandbox.loaded.delete(program.role);
    const executable = {
      source: program.source.text,
      wasm: program.wasm,
      facts: program.facts,
      harness: program.harness,
    };
    const errors = await sandbox.remote.call(
      CALL_TIMEOUT_SECONDS,
      'load',
      languageOfProgram(program).runtime,
      program.role,
      executable,
    );
    if (!errors) sandbox.loaded.set(program.role, program);
    return errors;
  }
}
