// sandbox.js: the worker in the sandbox.

import type { ProgramRole } from '../../engine/playground';
import { serve } from '../../engine/remote';
import { load } from '../../engine/sandbox';
import { startPython } from '../languages/python/runtime';
import type { CompileErrors, Files, RunOutcome, RunSettings, RuntimeName } from '../program';
import { type Executable, type RecordingJob, type Runtime, record, type Tracer } from './runtime';
import { startWasm } from './wasm-runtime';

const PROGRESS_STEPS = 5000;
const STARTERS: Record<RuntimeName, (files: Files) => Promise<Runtime>> = { wasm: startWasm, python: startPython };

// WebKit exposes `caches` to a frame with no origin, unlike other engines, so it is removed.
for (let holder = self; holder; holder = Object.getPrototypeOf(holder)) Reflect.deleteProperty(holder, 'caches');

const runtimes = new Map<RuntimeName, Runtime>();
const runtime = (name: RuntimeName): Runtime => runtimes.get(name) as Runtime;
let tracer: Tracer | undefined;
let postProgress: (progress: number) => void;

const served = {
  async start(): Promise<void> {
    await load();
  },
  async startRuntime(name: RuntimeName, files: Files): Promise<void> {
    runtimes.set(name, await STARTERS[name](files));
  },
  load: (name: RuntimeName, role: ProgramRole, executable: Executable): Promise<CompileErrors | undefined> =>
    runtime(name).load(role, executable),
  run: (name: RuntimeName, role: ProgramRole, input: string, settings: RunSettings): Promise<RunOutcome> =>
    runtime(name).run(role, input, settings),
  startTracing(name: RuntimeName, executable: Executable): void {
    tracer?.recorder.free();
    tracer = runtime(name).trace(executable);
  },
  lastLine: async (input: string): Promise<number | undefined> => tracer?.lastLine?.(input),
  record(job: RecordingJob): Promise<[string, RunOutcome]> {
    let next = PROGRESS_STEPS;
    return record(tracer as Tracer, job, (steps) => {
      if (steps < next && steps >= next - PROGRESS_STEPS) return;
      next = steps - (steps % PROGRESS_STEPS) + PROGRESS_STEPS;
      postProgress(steps);
    });
  },
};

export type SandboxApi = typeof served;

self.onmessage = ({ ports: [port] }: MessageEvent): void => {
  if (port) postProgress = serve(port, served);
};
