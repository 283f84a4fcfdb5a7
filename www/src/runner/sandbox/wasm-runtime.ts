// The runtime of programs that are compiled to WebAssembly.

import { addFuelChecks, type CompiledDebuggee, HookKind, Watcher } from '../../engine/sandbox';
import type { RunOutcome } from '../program';
import { type Hooks, NO_HOOKS, runNative, Stopped } from './native';
import { type Executable, outputOf, type Runtime, type Tracer } from './runtime';

/** A traced program is many times slower. */
const TRACED_SECONDS = 25;
/** The tracer must not be the one to run out of stack, so this many frames are kept free for it. */
const SPARE_FRAMES = 600;
const PROBE_EVERY = 16;

const probe = (frames: number): number => (frames ? probe(frames - 1) + 1 : 0);

type HookListener = Parameters<CompiledDebuggee['runCompiled']>[1];

class WasmTracer implements Tracer, CompiledDebuggee {
  readonly debuggee = this;
  outcome: RunOutcome | undefined;
  readonly watcher: Watcher;
  private readonly module: WebAssembly.Module;
  private memory: WebAssembly.Memory | undefined;
  private view = new DataView(new ArrayBuffer(0));
  private size = 0;

  constructor({ source, wasm }: Executable, problem: string) {
    this.watcher = new Watcher(source, problem, wasm);
    this.module = new WebAssembly.Module(this.watcher.module() as Uint8Array<ArrayBuffer>);
  }

  /** Only the last site is tracked, so the run may be of any length. */
  lastLine(input: string): number | undefined {
    let last: number | undefined;
    const site = (number: number): void => {
      last = number;
    };
    const { end } = runNative(this.module, input, TRACED_SECONDS, { ...NO_HOOKS, site });
    return last === undefined || end === 'printed' ? undefined : this.watcher.lineAt(last);
  }

  word(address: number): number {
    return address >>> 0 < this.size - 3 ? this.view.getUint32(address >>> 0, true) : 0;
  }

  runCompiled(input: string, onHook: HookListener): string | undefined {
    const touches = new Uint32Array(1 << 14);
    let count = 0;
    let frame = 0;
    let depth = 0;
    const emit = (hook: HookKind, one = 0, other = 0): boolean => {
      const buffer = this.memory?.buffer;
      if (buffer && buffer !== this.view.buffer) {
        this.view = new DataView(buffer);
        this.size = buffer.byteLength;
      }
      const pending = touches.subarray(0, count);
      count = 0;
      return onHook(hook, one, other, pending);
    };
    const report = (hook: HookKind, one?: number, other?: number): void => {
      if (emit(hook, one, other)) throw new Stopped({ end: 'output-limit' });
    };
    const hooks: Hooks = {
      attach: (memory) => {
        this.memory = memory;
      },
      enter: (callee) => {
        if (++depth % PROBE_EVERY === 0) probe(SPARE_FRAMES);
        report(HookKind.Enter, callee);
      },
      leave: () => {
        depth--;
        report(HookKind.Leave);
      },
      site: (site, own) => {
        frame = own;
        report(HookKind.Site, site, own);
      },
      touch: (address, lengthAndKind) => {
        // The stack grows down, and everything below the user's frame belongs to the library.
        if (address >>> 0 < frame) return;
        touches[count++] = address;
        touches[count++] = lengthAndKind;
        if (count === touches.length) report(HookKind.Touches);
      },
    };
    this.outcome = runNative(this.module, input, TRACED_SECONDS, hooks);
    emit(HookKind.Touches);
    return outputOf(this.outcome);
  }
}

export async function startWasm(): Promise<Runtime> {
  let module: WebAssembly.Module;
  return {
    async load({ wasm = new Uint8Array() }) {
      module = await WebAssembly.compile(addFuelChecks(wasm) as Uint8Array<ArrayBuffer>);
      return undefined;
    },
    run: (input, seconds) => runNative(module, input, seconds),
    trace: (executable, problem) => new WasmTracer(executable, problem),
  };
}
