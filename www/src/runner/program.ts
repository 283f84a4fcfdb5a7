// What passes between the page, the compiler and the room.

/** What runs a program in the sandbox: WebAssembly by itself, or an interpreter. */
export type RuntimeName = 'wasm' | 'python';

/** Something that the compiler says of a line. */
export interface CompilerMessage {
  line: number;
  message: string;
}

/** What works on some judges by luck. */
export interface CompilerWarning extends CompilerMessage {
  kind: 'no-return' | 'uninitialised';
}

export interface CompileErrors {
  errors: CompilerMessage[];
}

export interface Compiled {
  /** Missing in a language that is interpreted. */
  wasm?: Uint8Array<ArrayBuffer>;
  warnings: CompilerWarning[];
}

/** Why a program crashed. */
export type CrashCause = { line?: number | undefined } & (
  | { kind: 'index'; index: number; type: string }
  | { kind: 'division' | 'address' }
  | { kind: 'status'; status: number }
  /** It needs a Python module that is not here. */
  | { kind: 'module'; message: string }
  | { kind: 'said'; message: string }
);

export interface RunOutcome {
  end: 'printed' | 'crashed' | 'timed-out' | 'flooded' | 'stack' | 'memory';
  output: string;
  seconds: number;
  /** The end of its standard error. */
  errors: string;
  fault?: CrashCause | undefined;
  /** The first line that used the index -1, which does not stop it. */
  strayLine?: number | undefined;
  /** It opened a file, and was given the input or the output in its place. */
  usedFile?: boolean | undefined;
}

/** Gzipped, by name. */
export type Files = Record<string, ArrayBuffer>;

/** In bytes. */
export const MOST_MEMORY = 512 * 2 ** 20;

export function unzipped(files: Files, name: string, type = ''): Response {
  // WebKit cannot read a Blob in the closed room.
  const stream = new Response(files[name]).body?.pipeThrough(new DecompressionStream('gzip'));
  return new Response(stream, { headers: { 'content-type': type } });
}

/** Libraries that would fetch their files are given these instead. */
export const fetchFrom =
  (files: () => Files) =>
  async (address: RequestInfo | URL): Promise<Response> => {
    const name = String(address).split('/').pop() ?? '';
    return unzipped(files(), name, name.endsWith('.wasm') ? 'application/wasm' : '');
  };
