// Runs a compiled program.

import { WASIProcExit } from '@bjorn3/browser_wasi_shim';
import { STACK_BYTES } from '../clang/options';
import type { BuildFacts, IndexFault, RunOutcome, RunSettings } from '../program';
import { faultOf, indexFault, kindOfAccess } from './faults';
import { Stacks } from './stacks';
import { isStackOverflow, Streams } from './streams';
import { System } from './system';

/** The number of loop iterations and calls between checks of the clock. */
const FUEL = 20_000;
/** The stack lies first in memory. A stack pointer below this has run off it, and a write there is through null. */
const LOWEST_ADDRESS = 1024;
/** A run cannot touch new memory faster than this. */
const BYTES_PER_SECOND = 2e9;
/** The garbage collector keeps up with runs that touch less than this. */
const SMALL_BYTES = 32e6;

type Termination = Pick<RunOutcome, 'end' | 'fault'>;

/** An exception that is thrown through the program to end it. */
export class Stopped {
  constructor(readonly ending: Termination) {}
}

function stop(ending: Termination): never {
  throw new Stopped(ending);
}

interface Exports {
  memory: WebAssembly.Memory;
  stack: WebAssembly.Global;
}

/** Takes the steps of a traced module. */
export interface Reporter {
  report(one: number, other: number, kind: number): void;
  onBadIndex?(): void;
}

export interface NativeProgram {
  module: WebAssembly.Module;
  facts: BuildFacts | undefined;
}

/** One run of a program. */
export class NativeRun {
  readonly exports: Exports;
  /** The message of the latest C++ exception. */
  private thrown: string | undefined;
  private readonly streams: Streams;
  private readonly system: System;
  private readonly stacks: Stacks;
  private strayIndex: IndexFault | undefined;
  /** The index with which each bounds check has failed harmlessly, by the address of its data. */
  private readonly tolerated = new Map<number, number | 'any'>();

  constructor(
    private readonly program: NativeProgram,
    input: string,
    { seconds, fileStem }: RunSettings,
    private readonly reporter?: Reporter,
  ) {
    this.streams = new Streams(seconds);
    this.system = new System(input, this.streams, fileStem, this.tick);
    this.stacks = new Stacks(input.length);
    const mazewalk = {
      report: reporter?.report ?? ((): void => undefined),
      tick: this.tick,
      grown: (pages: number): number => (pages < 0 ? stop({ end: 'memory' }) : pages),
      onNewStack: this.stacks.onNewStack,
      thrown: this.onThrow,
      missingAddress: (line: number): never => stop({ end: 'crashed', fault: { kind: 'missing-address', line } }),
    };
    const env = { __ubsan_handle_out_of_bounds: this.onOutOfBounds };
    const imports = { wasi_snapshot_preview1: this.system.wasi.wasiImport, env, mazewalk };
    this.exports = new WebAssembly.Instance(program.module, imports).exports as unknown as Exports;
    this.system.wasi.inst = { exports: this.exports };
  }

  async run(): Promise<RunOutcome> {
    return this.outcome(
      await this.stacks.run(this.exports).then(
        () => undefined,
        (error: unknown) => error,
      ),
    );
  }

  get outputLength(): number {
    return this.streams.output.length;
  }

  private readonly tick = (): number => (this.streams.isOver ? stop({ end: 'timed-out' }) : FUEL);

  private readonly onThrow = (what: number): void => {
    const text = new Uint8Array(this.exports.memory.buffer, what);
    this.thrown = new TextDecoder().decode(text.subarray(0, Math.min(text.indexOf(0), 300)));
  };

  private readonly onOutOfBounds = (data: number, index: number): void => {
    const tolerated = this.tolerated.get(data);
    if (tolerated === index) this.reporter?.onBadIndex?.();
    if (tolerated === 'any' || tolerated === index) return;
    const { column, ...fault } = indexFault(this.exports.memory, data, index);
    const kind = kindOfAccess(this.program.facts?.text ?? '', fault, column);
    if (kind !== 'flat') this.reporter?.onBadIndex?.();
    // An earlier look at the same index shows where the mistake began.
    if (kind === 'wild')
      stop({ end: 'crashed', fault: this.strayIndex?.index === fault.index ? this.strayIndex : fault });
    if (kind === 'adjacent' && fault.line) this.strayIndex ??= fault;
    // A 64-bit index is passed by its address, which says nothing of the next one.
    if (kind === 'flat' || index === fault.index) this.tolerated.set(data, kind === 'flat' ? 'any' : index);
  };

  private endingOf(error: unknown): Termination {
    const { memory, stack } = this.exports;
    const frame = this.program.facts?.largestFrame;
    if (error instanceof Stopped) return error.ending;
    if (isStackOverflow(error)) return { end: 'stack' };
    if (error && !(error instanceof WASIProcExit)) {
      const fault = faultOf(error, this.streams.stderr, this.thrown);
      const isOffStack = stack.value < LOWEST_ADDRESS;
      if (frame && (isOffStack || fault.kind === 'address'))
        return { end: 'crashed', fault: { kind: 'local-array', ...frame } };
      if (fault.kind === 'exception' && /bad_(?:alloc|array)/.test(fault.message)) return { end: 'memory' };
      return isOffStack ? { end: 'stack' } : { end: 'crashed', fault };
    }
    if (new Uint8Array(memory.buffer, 0, LOWEST_ADDRESS).some(Boolean))
      return { end: 'crashed', fault: { kind: 'null' } };
    const status = error instanceof WASIProcExit ? error.code & 255 : 0;
    return status ? { end: 'crashed', fault: { kind: 'status', status } } : { end: 'printed' };
  }

  private outcome(error: unknown): RunOutcome {
    const { strayIndex, system, streams, stacks } = this;
    const outcome = streams.outcome(
      { ...this.endingOf(error), strayIndex, localFile: system.localFile },
      system.isInputExhausted,
    );
    const size = this.exports.memory.buffer.byteLength - STACK_BYTES;
    const touched = Math.min(size, streams.busySeconds * BYTES_PER_SECOND) + stacks.usedBytes;
    return { ...outcome, garbageBytes: touched > SMALL_BYTES ? touched : 0 };
  }
}
