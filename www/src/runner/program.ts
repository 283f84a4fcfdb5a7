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
  /** The cause, if it is not a mistake in the program's text. */
  fault?: CrashCause | undefined;
}

/** What the compiler learnt that helps to explain a crash. */
export interface BuildFacts {
  /** The source as it was compiled, which the module's line and column numbers refer to. */
  text: string;
  largestFrame: { line: number | undefined; bytes: number } | undefined;
}

export interface Compiled {
  /** The module, or undefined for an interpreted language. */
  wasm?: Uint8Array<ArrayBuffer>;
  facts?: BuildFacts;
  /** Whether the program uses something that is much slower here than on a judge. */
  isSlowedDown?: boolean;
  warnings: CompilerWarning[];
}

/** Something that a judge may have and the page does not. */
export type Feature =
  'library' | 'intrinsics' | 'assembly' | 'nested-function' | 'threads' | 'python2' | 'long-compile' | 'deep-compile';

export interface IndexFault {
  kind: 'index';
  line?: number | undefined;
  index: number;
  /** The array's type, such as `int[100]`. */
  type: string;
}

/** Why a program did not run to its end. */
export type CrashCause = { line?: number | undefined } & (
  | IndexFault
  | { kind: 'container-index'; container: string }
  | { kind: 'empty-container' | 'division' | 'address' | 'null' | 'missing-address' | 'sleep' | 'past-end-of-input' }
  | { kind: 'local-array'; bytes: number }
  | { kind: 'static-memory'; bytes?: number | undefined }
  | { kind: 'local-file'; name: string }
  | { kind: 'status'; status: number }
  | { kind: 'exception'; message: string }
  | { kind: 'unsupported'; feature: Feature; name: string }
  | { kind: 'message'; message: string }
);

export interface RunOutcome {
  end: 'printed' | 'crashed' | 'timed-out' | 'output-limit' | 'stack' | 'memory';
  output: string;
  seconds: number;
  /** The end of the program's standard error. */
  stderr: string;
  fault?: CrashCause | undefined;
  /** The first access just outside an array, which does not stop the program. */
  strayIndex?: IndexFault | undefined;
  /** The first file that the program tried to open, and that a judge would not connect to its input or output. */
  localFile?: string | undefined;
  /** The memory that the run may have left for the garbage collector, in bytes. */
  garbageBytes?: number;
}

export interface RunSettings {
  seconds: number;
  /**
   * The files that stand for the input and the output: those with this name before the extension, or all with `*`. Any
   * other cannot be read, and what is written to it is lost.
   */
  fileStem?: string | undefined;
}

/** Gzipped files by name. */
export type Files = Record<string, ArrayBuffer>;

/** A program's memory limit in bytes, apart from its stack. */
export const MAX_MEMORY = 256 * 2 ** 20;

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
