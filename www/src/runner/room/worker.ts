// room.js: the worker in the closed room.

import { serve } from '../../engine/remote';
import { type Correction, confined, load } from '../../engine/room';
import type { Files, Outcome, Refused } from '../program';
import { runNative } from './native';
import { Python } from './python';
import { Watch } from './watch';

// Other engines refuse the caches to a frame with no origin, and WebKit answers.
for (let holder = self; holder; holder = Object.getPrototypeOf(holder)) Reflect.deleteProperty(holder, 'caches');

let python: Python | undefined;
/** Without one, the program is Python's. */
let module: WebAssembly.Module | undefined;
let watch: Watch | undefined;

const served = {
  async start(): Promise<void> {
    await load();
  },
  async startPython(files: Files): Promise<void> {
    python = await Python.start(files);
  },
  async load(program: Uint8Array | string): Promise<Refused | undefined> {
    module =
      typeof program === 'string' ? undefined : await WebAssembly.compile(confined(program) as Uint8Array<ArrayBuffer>);
    return typeof program === 'string' ? python?.load(program) : undefined;
  },
  run: (input: string, seconds: number): Outcome =>
    module ? runNative(module, input, seconds) : (python as Python).run(input, seconds),
  startWatching(source: string, problem: string, wasm: Uint8Array | undefined): void {
    watch?.watcher.free();
    watch = new Watch(source, problem, wasm, python);
  },
  lastLine: (input: string): number | undefined => watch?.lastLine(input),
  /** The text is the JSON of a recording and what goes with it, which is quicker to pass than they are. */
  watch(link: string, corrections: Correction[]): [string, Outcome] {
    const own = watch as Watch;
    return [own.watcher.watch(link, JSON.stringify(corrections), own), own.outcome as Outcome];
  },
};

export type Served = typeof served;

self.onmessage = ({ ports: [port] }: MessageEvent): void => port && serve(port, served);
