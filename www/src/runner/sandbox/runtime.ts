// The interfaces for running and recording a program in the sandbox.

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
  /** The program that the watcher runs. */
  debuggee: Debuggee;
  /** The outcome of the latest run. */
  outcome: RunOutcome | undefined;
  /** Finds the line of a crash that does not report one itself. */
  lastLine?(input: string): number | undefined;
}

export interface Runtime {
  /** Loads the program that `run` will run, or returns its errors. */
  load(executable: Executable): Promise<CompileErrors | undefined>;
  run(input: string, seconds: number): RunOutcome;
  trace(executable: Executable, problem: string): Tracer;
}

/** Returns a run's output if it ended normally. */
export const outputOf = (outcome: RunOutcome): string | undefined =>
  outcome.end === 'printed' ? outcome.output : undefined;
