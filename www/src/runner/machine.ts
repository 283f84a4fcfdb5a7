// Builds a program and runs it, for one task at a time.

import { Silence } from '../engine/remote';
import type { Correction } from '../engine/room';
import { Compiler } from './compiler';
import { fetchPacks, filesOf } from './packs';
import type { Doubt, Outcome, Refused, SourceLanguage } from './program';
import { openRoom, type Room } from './room';

export interface Source {
  text: string;
  language: SourceLanguage;
}

export type Progress = { kind: 'fetching'; done: number; of: number } | { kind: 'building' };

export interface Task {
  signal: AbortSignal;
  report(progress: Progress): void;
}

export interface Program {
  source: Source;
  doubts: Doubt[];
  wasm?: Uint8Array<ArrayBuffer>;
  /** The build that can be watched, once there has been need of it. */
  watched?: Uint8Array<ArrayBuffer>;
}

const STARTING_SECONDS = 120;
/** A program is asked to stop at its limit. If it has not this much later, its room is closed. */
const GRACE_SECONDS = 1.5;

export class Machine {
  private readonly compiler = new Compiler();
  private room: Room | undefined;
  private hasPython = false;
  private loaded: Program | undefined;
  private watching: [Room, Program, string] | undefined;
  private warming: AbortController | undefined;
  private latest: Program | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  /** Waits for the tasks before it. Aborting ends a run; a compile is left to finish, as that is quicker than a new start. */
  perform<Value>(signal: AbortSignal, work: () => Promise<Value>): Promise<Value> {
    const interrupt = (): void => {
      if (this.room?.isBusy) this.room.close(signal.reason);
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

  /** Starts what a language needs, whose files must be here already. */
  warmUp(language: SourceLanguage): void {
    this.warming?.abort();
    this.warming = new AbortController();
    const task = { signal: this.warming.signal, report: (): void => undefined };
    const warm = (): Promise<unknown> =>
      Promise.all([
        this.enter(language === 'python', task),
        language === 'python' || this.compiler.start(language, task.signal),
      ]);
    this.perform(task.signal, warm).catch(() => undefined);
  }

  /** Gives back the memory, which is hundreds of megabytes. */
  rest(): void {
    this.queue = this.queue.then(() => {
      this.compiler.close();
      this.room?.close();
    });
  }

  async build(source: Source, task: Task): Promise<Program | Refused> {
    const { text, language } = source;
    if (this.latest?.source.text === text && this.latest.source.language === language) return this.latest;
    await fetchPacks(language, task.signal, (done, of) => task.report({ kind: 'fetching', done, of }));
    task.report({ kind: 'building' });
    const built =
      language === 'python' ? { doubts: [] } : await this.compiler.compile(text, language, false, task.signal);
    if ('errors' in built) return built;
    const program = { ...built, source };
    const refused = await this.load(program, task);
    if (!refused) this.latest = program;
    return refused ?? program;
  }

  async run(program: Program, input: string, seconds: number, task: Task): Promise<Outcome> {
    const began = performance.now();
    await this.load(program, task);
    const room = this.room as Room;
    const outcome = await room.call(seconds + GRACE_SECONDS, 'run', input, seconds).catch((error): Outcome => {
      if (error instanceof Silence) return { end: 'timed-out', output: '', errors: '', seconds };
      throw error;
    });
    // Python does not outlive the browser's own stack.
    if (outcome.end === 'stack' && !program.wasm) room.close();
    return { ...outcome, seconds: (performance.now() - began) / 1000 };
  }

  /** `link` has the mazes of one input, of which the last is recorded. */
  async watch(
    program: Program,
    problem: string,
    link: string,
    corrections: Correction[],
    task: Task,
  ): Promise<[string, Outcome]> {
    const room = await this.startWatching(program, problem, task);
    const [json, outcome] = await room.call(STARTING_SECONDS, 'watch', link, corrections);
    if (outcome.end === 'stack' && !program.wasm) room.close();
    return [json, outcome];
  }

  /** Where a compiled program crashes on this input. */
  async lastLine(program: Program, problem: string, input: string, task: Task): Promise<number | undefined> {
    return (await this.startWatching(program, problem, task)).call(STARTING_SECONDS, 'lastLine', input);
  }

  private async startWatching(program: Program, problem: string, task: Task): Promise<Room> {
    const { text, language } = program.source;
    if (language !== 'python' && !program.watched) {
      const built = await this.compiler.compile(text, language, true, task.signal);
      if ('errors' in built) throw new Error(built.errors[0]?.message);
      program.watched = built.wasm;
    }
    const wanted: [Room, Program, string] = [await this.enter(language === 'python', task), program, problem];
    if (wanted.some((part, index) => part !== this.watching?.[index]))
      await wanted[0].call(STARTING_SECONDS, 'startWatching', text, problem, program.watched);
    this.watching = wanted;
    return wanted[0];
  }

  private async enter(needsPython: boolean, { signal }: Task): Promise<Room> {
    if (this.room?.isClosed !== false)
      [this.room, this.hasPython, this.loaded] = [await openRoom(signal), false, undefined];
    if (needsPython && !this.hasPython) {
      const files = await filesOf('python');
      signal.throwIfAborted();
      await this.room.call(STARTING_SECONDS, 'startPython', files);
      this.hasPython = true;
    }
    signal.throwIfAborted();
    return this.room;
  }

  private async load(program: Program, task: Task): Promise<Refused | undefined> {
    const room = await this.enter(!program.wasm, task);
    if (this.loaded === program) return undefined;
    this.loaded = undefined;
    const refused = await room.call(STARTING_SECONDS, 'load', program.wasm ?? program.source.text);
    if (!refused) this.loaded = program;
    return refused;
  }
}
