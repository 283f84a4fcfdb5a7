// sandbox.js: the worker in the sandbox.

import { serve } from '../../engine/remote';
import { type Correction, load } from '../../engine/sandbox';
import { startPython } from '../languages/python/runtime';
import type { CompileErrors, Files, RunOutcome, RuntimeName } from '../program';
import type { Executable, Runtime, Tracer } from './runtime';
import { startWasm } from './wasm-runtime';

const STARTERS: Record<RuntimeName, (files: Files) => Promise<Runtime>> = { wasm: startWasm, python: startPython };

// WebKit exposes `caches` to a frame with no origin, unlike other engines, so it is removed.
for (let holder = self; holder; holder = Object.getPrototypeOf(holder)) Reflect.deleteProperty(holder, 'caches');

const runtimes = new Map<RuntimeName, Runtime>();
const runtime = (name: RuntimeName): Runtime => runtimes.get(name) as Runtime;
let tracer: Tracer | undefined;

const served = {
  async start(): Promise<void> {
    await load();
  },
  async startRuntime(name: RuntimeName, files: Files): Promise<void> {
    runtimes.set(name, await STARTERS[name](files));
  },
  load: (name: RuntimeName, executable: Executable): Promise<CompileErrors | undefined> =>
    runtime(name).load(executable),
  run: (name: RuntimeName, input: string, seconds: number): RunOutcome => runtime(name).run(input, seconds),
  startTracing(name: RuntimeName, executable: Executable, problem: string): void {
    tracer?.watcher.free();
    tracer = runtime(name).trace(executable, problem);
  },
  lastLine: (input: string): number | undefined => tracer?.lastLine?.(input),
  /** Returns the recording and its `WatchInfo` as JSON, which is quicker to pass between threads than objects. */
  watch(link: string, corrections: Correction[]): [string, RunOutcome] {
    const own = tracer as Tracer;
    return [own.watcher.watch(link, corrections, own.debuggee), own.outcome as RunOutcome];
  },
};

export type SandboxApi = typeof served;

self.onmessage = ({ ports: [port] }: MessageEvent): void => port && serve(port, served);
