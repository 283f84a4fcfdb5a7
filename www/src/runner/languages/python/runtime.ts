// The Python runtime, on Pyodide.

import type { loadPyodide, PyodideAPI } from 'pyodide';
import type { ProgramRole } from '../../../engine/playground';
import { ProgramRecorder } from '../../../engine/sandbox';
import {
  type CompileErrors,
  type Files,
  fetchFrom,
  MAX_MEMORY,
  type RunOutcome,
  type RunSettings,
  unzipped,
} from '../../program';
import type { Executable, Runtime, Tracer } from '../../sandbox/runtime';
import { isStackOverflow, Streams } from '../../sandbox/streams';
import instrument from './instrument.py';
import isolation from './isolation.py';
import runner from './runner.py';
import tracer from './tracer.py';
import watchers from './watchers.py';

const SIGINT = 2;
const INTERRUPT_PAUSE_MS = 20;
/** A traced program is many times slower. */
const TRACED_SECONDS = 45;
/** The memory that the interpreter itself takes. */
const OWN_MEMORY = 48 * 2 ** 20;

/** Limits memory growth, so that Python raises a MemoryError. */
function capMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number): number {
    if (this.buffer.byteLength + pages * 65_536 > MAX_MEMORY + OWN_MEMORY) throw new RangeError('too much memory');
    return grow.call(this, pages);
  };
}

async function boot(files: Files): Promise<PyodideAPI> {
  const script = async (name: string): Promise<unknown> =>
    import(`data:text/javascript,${encodeURIComponent(await unzipped(files, name).text())}`);
  const loader = (await script('pyodide.mjs')) as { loadPyodide: typeof loadPyodide };
  const { default: createPyodideModule } = (await script('pyodide.asm.mjs')) as { default: never };
  const { fetch } = globalThis;
  globalThis.fetch = fetchFrom(() => files);
  capMemory();
  return loader.loadPyodide({ indexURL: 'file:///', createPyodideModule, env: { PYTHONHASHSEED: '0' } }).finally(() => {
    globalThis.fetch = fetch;
  });
}

export const startPython = async (files: Files): Promise<Runtime> => new PythonRuntime(await boot(files));

export class PythonRuntime implements Runtime {
  private streams = new Streams(0);
  private isArmed = false;
  private interruptedAt = 0;

  constructor(private readonly pyodide: PyodideAPI) {
    const writer = (stream: 'writeStdout' | 'writeStderr'): { write(bytes: Uint8Array): number } => ({
      write: (bytes) => {
        this.streams[stream](bytes);
        return bytes.length;
      },
    });
    pyodide.setStdout(writer('writeStdout'));
    pyodide.setStderr(writer('writeStderr'));
    // Python polls this buffer. A getter is used because setting a real buffer from outside needs shared memory.
    const signal = { get: () => (this.isInterruptDue() ? SIGINT : 0), set: () => undefined };
    pyodide.setInterruptBuffer(Object.defineProperty({}, 0, signal) as Int32Array);
    pyodide.globals.set('arm', (isArmed: boolean) => {
      this.isArmed = isArmed;
    });
    pyodide.globals.set('count_sleep', (seconds: number) => this.streams.sleep(seconds));
    pyodide.runPython([isolation, runner, instrument, watchers, tracer].join('\n'));
  }

  async load(role: ProgramRole, { source, harness }: Executable): Promise<CompileErrors | undefined> {
    return this.evaluate('load(role, source, before, after)', { role, source, before: '', after: '', ...harness });
  }

  async run(role: ProgramRole, input: string, { seconds, fileStem }: RunSettings): Promise<RunOutcome> {
    return this.outcomeOf(
      'run(programs[role], text, file_stem, arm)',
      { role, text: input, file_stem: fileStem },
      seconds,
    );
  }

  trace({ source }: Executable): Tracer {
    const recorder = ProgramRecorder.forPython(source);
    const run: Tracer['run'] = async (text, onProgress) => {
      const onEvents = (events: string): boolean => !onProgress(recorder.push(events));
      return this.outcomeOf('trace(source, text, onEvents, arm)', { source, text, onEvents }, TRACED_SECONDS);
    };
    return { recorder, run };
  }

  /** The interrupt is repeated until the program ends, with pauses in which its handler can run. */
  private isInterruptDue(): boolean {
    const isDue = this.isArmed && this.streams.isOver && performance.now() - this.interruptedAt > INTERRUPT_PAUSE_MS;
    if (isDue) this.interruptedAt = performance.now();
    return isDue;
  }

  private outcomeOf(expression: string, values: Record<string, unknown>, seconds: number): RunOutcome {
    this.streams = new Streams(seconds);
    try {
      return this.streams.outcome(this.evaluate<RunOutcome>(expression, values));
    } catch (error) {
      // The run's own clean-up was skipped, so the whole interpreter is garbage.
      const end = isStackOverflow(error) ? 'stack' : this.streams.exceeded;
      if (end) return this.streams.outcome({ end, garbageBytes: Number.POSITIVE_INFINITY });
      throw error;
    } finally {
      this.isArmed = false;
    }
  }

  private evaluate<Value>(expression: string, values: Record<string, unknown>): Value {
    for (const [name, value] of Object.entries(values)) this.pyodide.globals.set(name, value);
    return JSON.parse(this.pyodide.runPython(`json.dumps(${expression})`), (_, value) => value ?? undefined);
  }
}
