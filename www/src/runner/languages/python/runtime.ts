// The Python runtime, on Pyodide.

import type { loadPyodide, PyodideAPI } from 'pyodide';
import { Watcher } from '../../../engine/sandbox';
import { type CompileErrors, type Files, fetchFrom, MAX_MEMORY, type RunOutcome, unzipped } from '../../program';
import { type Executable, outputOf, type Runtime, type Tracer } from '../../sandbox/runtime';
import { isStackOverflow, Streams } from '../../sandbox/streams';
import runner from './runner.py';
import tracer from './tracer.py';

const SIGINT = 2;
/** A traced program is many times slower. */
const TRACED_SECONDS = 90;

/** Limits memory growth, so that Python raises a MemoryError. */
function capMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number): number {
    if (this.buffer.byteLength + pages * 65_536 > MAX_MEMORY) throw new RangeError('too much memory');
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
    const signal = { get: () => (this.isArmed && this.streams.isOver ? SIGINT : 0), set: () => undefined };
    pyodide.setInterruptBuffer(Object.defineProperty({}, 0, signal) as Int32Array);
    pyodide.globals.set('arm', (isArmed: boolean) => {
      this.isArmed = isArmed;
    });
    pyodide.runPython(`${runner}\n${tracer}`);
  }

  async load({ source }: Executable): Promise<CompileErrors | undefined> {
    const errors = this.evaluate<CompileErrors | undefined>('check(source)', { source });
    if (!errors) this.pyodide.runPython('code = compile(source, NAME, "exec")');
    return errors;
  }

  run(input: string, seconds: number): RunOutcome {
    return this.outcomeOf('run(code, text, arm)', { text: input }, seconds);
  }

  trace({ source }: Executable, problem: string): Tracer {
    const runPython = (plan: string, onEvents: (events: string) => boolean): string | undefined => {
      traced.outcome = this.outcomeOf(
        'trace(source, json.loads(plan), onEvents, arm)',
        { source, plan, onEvents },
        TRACED_SECONDS,
      );
      return outputOf(traced.outcome);
    };
    const traced: Tracer = {
      watcher: new Watcher(source, problem, undefined),
      debuggee: { runPython },
      outcome: undefined,
    };
    return traced;
  }

  private outcomeOf(expression: string, values: Record<string, unknown>, seconds: number): RunOutcome {
    this.streams = new Streams(seconds);
    try {
      return this.streams.outcome(this.evaluate<RunOutcome>(expression, values));
    } catch (error) {
      if (isStackOverflow(error)) return this.streams.outcome({ end: 'stack' });
      if (this.streams.exceeded) return this.streams.outcome({ end: this.streams.exceeded });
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
