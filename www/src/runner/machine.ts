// Builds a program and runs it, for one task at a time.

import { Compiler } from './compiler';
import { fetchPacks, filesOf } from './packs';
import type { Doubt, Outcome, Refused, SourceLanguage } from './program';
import { Silence } from './remote';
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
}

const STARTING_SECONDS = 120;
/** A program is asked to stop at its limit. If it has not this much later, its room is closed. */
const GRACE_SECONDS = 1.5;

export class Machine {
  private readonly compiler = new Compiler();
  private room: Room | undefined;
  private hasPython = false;
  private loaded: Program | undefined;
  private latest: Program | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  /** Waits for the tasks before it. Aborting ends whatever it is waiting for. */
  perform<Value>(signal: AbortSignal, work: () => Promise<Value>): Promise<Value> {
    const interrupt = (): void => {
      this.compiler.interrupt(signal.reason);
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

  private async load(program: Program, { signal }: Task): Promise<Refused | undefined> {
    if (this.room?.isClosed !== false)
      [this.room, this.hasPython, this.loaded] = [await openRoom(signal), false, undefined];
    if (!program.wasm && !this.hasPython) {
      const files = await filesOf('python');
      signal.throwIfAborted();
      await this.room.call(STARTING_SECONDS, 'startPython', files);
      this.hasPython = true;
    }
    signal.throwIfAborted();
    if (this.loaded === program) return undefined;
    this.loaded = undefined;
    const refused = await this.room.call(STARTING_SECONDS, 'load', program.wasm ?? program.source.text);
    if (!refused) this.loaded = program;
    return refused;
  }
}
