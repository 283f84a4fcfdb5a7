// What runs and records a program in the sandbox.

import type { Debuggee, Watcher } from '../../engine/sandbox';
import type { CompileErrors, RunOutcome } from '../program';

/** A program as its language has built it. */
export interface Executable {
  source: string;
  wasm?: Uint8Array | undefined;
}

/** One program under the tracer. Its watcher must be freed. */
export interface Tracer {
  watcher: Watcher;
  /** What the watcher runs. */
  subject: Debuggee;
  /** Of the latest run. */
  outcome: RunOutcome | undefined;
  /** The line that a crash comes from, where the crash itself does not say. */
  lastLine?(input: string): number | undefined;
}

export interface Runtime {
  /** Makes this the program that `run` runs, or says why it cannot be. */
  load(executable: Executable): Promise<CompileErrors | undefined>;
  run(input: string, seconds: number): RunOutcome;
  trace(executable: Executable, problem: string): Tracer;
}

/** What a run printed, if it ended well. */
export const outputOf = (outcome: RunOutcome): string | undefined =>
  outcome.end === 'printed' ? outcome.output : undefined;
