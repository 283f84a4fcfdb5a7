// Running a program under the tracer.

import { Heard, type Subject, Watcher } from '../../engine/room';
import type { Outcome } from '../program';
import { DEAF, type Hooks, runNative, Stopped } from './native';
import type { Python } from './python';

/** A traced program is many times slower. */
const SECONDS = 25;
const PYTHON_SECONDS = 90;
/** The tracer must not be the one to run out of stack, so this many frames are kept free for it. */
const SPARE_FRAMES = 600;
const PROBE_EVERY = 16;

const probe = (frames: number): number => (frames ? probe(frames - 1) + 1 : 0);

type Hear = Parameters<Subject['runCompiled']>[1];

export class Watch implements Subject {
  /** Of the latest run. */
  outcome: Outcome | undefined;
  readonly watcher: Watcher;
  private readonly module: WebAssembly.Module | undefined;
  private memory: WebAssembly.Memory | undefined;
  private view = new DataView(new ArrayBuffer(0));
  private size = 0;

  constructor(
    private readonly source: string,
    problem: string,
    wasm: Uint8Array | undefined,
    private readonly python: Python | undefined,
  ) {
    this.watcher = new Watcher(source, problem, wasm);
    const bytes = this.watcher.module();
    this.module = bytes && new WebAssembly.Module(bytes as Uint8Array<ArrayBuffer>);
  }

  /** The line that a crash comes from. Nothing else is followed, so the run may be of any length. */
  lastLine(input: string): number | undefined {
    let last: number | undefined;
    const site = (number: number): void => {
      last = number;
    };
    const { end } = runNative(this.module as WebAssembly.Module, input, SECONDS, { ...DEAF, site });
    return last === undefined || end === 'printed' ? undefined : this.watcher.lineAt(last);
  }

  word(address: number): number {
    return address >>> 0 < this.size - 3 ? this.view.getUint32(address >>> 0, true) : 0;
  }

  runCompiled(input: string, hear: Hear): string | undefined {
    const touches = new Uint32Array(1 << 14);
    let [count, frame, depth] = [0, 0, 0];
    const tell = (hook: Heard, one = 0, other = 0): boolean => {
      const buffer = this.memory?.buffer;
      if (buffer && buffer !== this.view.buffer) [this.view, this.size] = [new DataView(buffer), buffer.byteLength];
      const heard = touches.subarray(0, count);
      count = 0;
      return hear(hook, one, other, heard);
    };
    const report = (hook: Heard, one?: number, other?: number): void => {
      if (tell(hook, one, other)) throw new Stopped({ end: 'flooded' });
    };
    const hooks: Hooks = {
      attach: (memory) => {
        this.memory = memory;
      },
      enter: (callee) => {
        if (++depth % PROBE_EVERY === 0) probe(SPARE_FRAMES);
        report(Heard.Enter, callee);
      },
      leave: () => {
        depth--;
        report(Heard.Leave);
      },
      site: (site, own) => {
        frame = own;
        report(Heard.Site, site, own);
      },
      touch: (address, lengthAndKind) => {
        // The stack grows down from the user's frame, and all that lies there is the library's.
        if (address >>> 0 < frame) return;
        touches[count++] = address;
        touches[count++] = lengthAndKind;
        if (count === touches.length) report(Heard.Touches);
      },
    };
    this.outcome = runNative(this.module as WebAssembly.Module, input, SECONDS, hooks);
    tell(Heard.Touches);
    return this.output;
  }

  runPython(plan: string, hear: (events: string) => boolean): string | undefined {
    this.outcome = this.python?.trace(this.source, plan, PYTHON_SECONDS, hear);
    return this.output;
  }

  private get output(): string | undefined {
    return this.outcome?.end === 'printed' ? this.outcome.output : undefined;
  }
}
