// The runtime of programs that are compiled to WebAssembly.

import type { ProgramRole } from '../../engine/playground';
import { addFuelChecks, type ProgramMemory, ProgramRecorder } from '../../engine/sandbox';
import type { RunOutcome, RunSettings } from '../program';
import { type NativeProgram, NativeRun, type Reporter, Stopped } from './native';
import type { Executable, Runtime, Tracer } from './runtime';

/** A traced program is many times slower. It gets its input from any file, so that it can be debugged as it is. */
const TRACED: RunSettings = { seconds: 15, fileStem: '*' };
/** The tracer must not be the one to run out of stack, so this many frames are kept free for it. */
const SPARE_FRAMES = 600;
const PROBE_EVERY = 16;
/** The numbers of three kinds of report, as in crates/trace/src/compiled/hooks.rs. */
const SITE = 7;
const BAD_INDEX = 8;
const ENTER = 9;

const probe = (frames: number): number => (frames ? probe(frames - 1) + 1 : 0);

class MemoryReader implements ProgramMemory {
  private bytes = new Uint8Array();
  private view = new DataView(this.bytes.buffer);

  /** Call whenever the memory may have grown, which detaches its buffer. */
  follow(memory: WebAssembly.Memory, isNew: boolean): void {
    if (this.bytes.length && !isNew) return;
    this.bytes = new Uint8Array(memory.buffer);
    this.view = new DataView(memory.buffer);
  }

  size(): number {
    return this.bytes.length;
  }

  word(address: number): number {
    return address >>> 0 < this.bytes.length - 3 ? this.view.getUint32(address >>> 0, true) : 0;
  }

  read(address: number, bytes: Uint8Array): void {
    bytes.set(this.bytes.subarray(address >>> 0, (address >>> 0) + bytes.length));
  }
}

class WasmTracer implements Tracer {
  readonly recorder: ProgramRecorder;
  private readonly program: NativeProgram;
  private readonly memory = new MemoryReader();
  private readonly siteLines: Uint32Array;

  constructor({ source, wasm = new Uint8Array(), facts }: Executable) {
    this.recorder = ProgramRecorder.forModule(source, facts?.text ?? source, wasm, this.memory);
    this.siteLines = this.recorder.siteLines();
    this.program = { module: new WebAssembly.Module(this.recorder.module() as Uint8Array<ArrayBuffer>), facts };
  }

  /** Only the last site is tracked, so the run may be of any length. */
  async lastLine(input: string): Promise<number | undefined> {
    let last = -1;
    const report = (site: number, _: number, kind: number): void => {
      if (kind === SITE) last = site;
    };
    const { end } = await new NativeRun(this.program, input, TRACED, { report }).run();
    return end === 'printed' ? undefined : this.siteLines[last];
  }

  async run(input: string, onProgress: (steps: number) => boolean): Promise<RunOutcome> {
    const { recorder, memory, siteLines } = this;
    const reports = new Uint32Array(3 << 12);
    let count = 0;
    let lastSite = -1;
    let calls = 0;
    const flush = (): boolean => {
      const pending = reports.subarray(0, count);
      count = 0;
      memory.follow(run.exports.memory, false);
      return onProgress(recorder.report(pending, run.outputLength));
    };
    const report = (one: number, other: number, kind: number): void => {
      reports[count++] = one;
      reports[count++] = other;
      reports[count++] = kind;
      const isAlongLine = kind === SITE && one > lastSite && siteLines[one] === siteLines[lastSite];
      if (kind >= SITE) lastSite = kind === SITE ? one : -1;
      if ((kind < SITE || isAlongLine) && count < reports.length) return;
      if (kind === ENTER && ++calls % PROBE_EVERY === 0) probe(SPARE_FRAMES);
      if (!flush()) throw new Stopped({ end: 'output-limit' });
    };
    const reporter: Reporter = { report, onBadIndex: () => report(0, 0, BAD_INDEX) };
    const run = new NativeRun(this.program, input, TRACED, reporter);
    memory.follow(run.exports.memory, true);
    const outcome = await run.run();
    flush();
    return outcome;
  }
}

export async function startWasm(): Promise<Runtime> {
  const programs = new Map<ProgramRole, NativeProgram>();
  return {
    async load(role, { wasm = new Uint8Array(), facts }) {
      programs.set(role, { module: await WebAssembly.compile(addFuelChecks(wasm) as Uint8Array<ArrayBuffer>), facts });
      return undefined;
    },
    run: (role, input, settings) => new NativeRun(programs.get(role) as NativeProgram, input, settings).run(),
    trace: (executable) => new WasmTracer(executable),
  };
}
