// room.js: the worker in the closed room.

import { confined, loadAtOnce } from '../../engine/room';
import type { Files, Outcome, Refused } from '../program';
import { serve } from '../remote';
import { runNative } from './native';
import { Python } from './python';

let python: Python | undefined;
/** Without one, the program is Python's. */
let module: WebAssembly.Module | undefined;

const served = {
  start(): void {
    loadAtOnce();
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
};

export type Served = typeof served;

self.onmessage = ({ ports: [port] }: MessageEvent): void => port && serve(port, served);
