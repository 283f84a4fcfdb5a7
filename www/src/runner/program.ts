// The types and helpers shared by the page, the compiler and the sandbox.

/** The runtimes in the sandbox: plain WebAssembly, or an interpreter. */
export type RuntimeName = 'wasm' | 'python';

/** A compiler message about one line. */
export interface CompilerMessage {
  line: number;
  message: string;
}

/** A warning about code that works on some judges only by luck. */
export interface CompilerWarning extends CompilerMessage {
  kind: 'no-return' | 'uninitialised';
}

export interface CompileErrors {
  errors: CompilerMessage[];
}

export interface Compiled {
  /** The module, or undefined for an interpreted language. */
  wasm?: Uint8Array<ArrayBuffer>;
  warnings: CompilerWarning[];
}

/** Why a program crashed. */
export type CrashCause = { line?: number | undefined } & (
  | { kind: 'index'; index: number; type: string }
  | { kind: 'division' | 'address' }
  | { kind: 'status'; status: number }
  /** The program imports a Python module that is not available here. */
  | { kind: 'module'; message: string }
  | { kind: 'message'; message: string }
);

export interface RunOutcome {
  end: 'printed' | 'crashed' | 'timed-out' | 'output-limit' | 'stack' | 'memory';
  output: string;
  seconds: number;
  /** The end of the program's standard error. */
  stderr: string;
  fault?: CrashCause | undefined;
  /** The first line that used the index -1, which does not stop the program. */
  negativeIndexLine?: number | undefined;
  /** Whether the program opened a file, which was redirected to the input or the output. */
  usedFile?: boolean | undefined;
}

/** Gzipped files by name. */
export type Files = Record<string, ArrayBuffer>;

/** A program's memory limit in bytes. */
export const MAX_MEMORY = 512 * 2 ** 20;

export function unzipped(files: Files, name: string, type = ''): Response {
  // WebKit cannot read a Blob in the sandbox.
  const stream = new Response(files[name]).body?.pipeThrough(new DecompressionStream('gzip'));
  return new Response(stream, { headers: { 'content-type': type } });
}

/** A replacement for `fetch` that serves these files to libraries that would download them. */
export const fetchFrom =
  (files: () => Files) =>
  async (address: RequestInfo | URL): Promise<Response> => {
    const name = String(address).split('/').pop() ?? '';
    return unzipped(files(), name, name.endsWith('.wasm') ? 'application/wasm' : '');
  };
