// The interfaces for running and recording a program in the sandbox.

import type { Harness, ProgramRole } from '../../engine/playground';
import type { ProgramRecorder } from '../../engine/sandbox';
import type { BuildFacts, CompileErrors, RunOutcome, RunSettings } from '../program';

/** A program as its language has built it. */
export interface Executable {
  source: string;
  wasm?: Uint8Array | undefined;
  facts?: BuildFacts | undefined;
  harness?: Harness | undefined;
}

/** One program under the tracer. Its recorder must be freed. */
export interface Tracer {
  recorder: ProgramRecorder;
  /** Runs the program for its recorder. `onProgress` takes the recorder's progress, and returns whether to go on. */
  run(input: string, onProgress: (steps: number) => boolean): Promise<RunOutcome>;
  /** Finds the line of a crash that does not report one itself. */
  lastLine?(input: string): Promise<number | undefined>;
}

export interface Runtime {
  /** Loads the program that `run` will run in this role, or returns its errors. */
  load(role: ProgramRole, executable: Executable): Promise<CompileErrors | undefined>;
  run(role: ProgramRole, input: string, settings: RunSettings): Promise<RunOutcome>;
  /** The program must be loaded as the solution. */
  trace(executable: Executable): Tracer;
}

/** With a `problem`, the input is a link to its mazes, of which the last is recorded. */
export interface RecordingJob {
  input: string;
  problem?: string | undefined;
}

/** Returns the recording and its `RunAnalysis` as JSON, which is quicker to pass between threads than objects. */
export async function record(
  tracer: Tracer,
  { input, problem }: RecordingJob,
  onSteps: (steps: number) => void,
): Promise<[string, RunOutcome]> {
  const onProgress = (steps: number): boolean => {
    if (steps >= 0) onSteps(steps);
    return steps >= 0;
  };
  const { recorder } = tracer;
  recorder.start(input, problem);
  for (;;) {
    const outcome = await tracer.run(recorder.beginRun(), onProgress);
    const json = recorder.finishRun(outcome.output, outcome.end, outcome.fault?.kind === 'container-index');
    if (json) return [json, outcome];
  }
}
