// What passes between the page, the compiler and the room.

import type { Ran } from '../engine/playground';

export const LANGUAGE_NAMES = { cpp: 'C++', c: 'C', python: 'Python' };

export type SourceLanguage = keyof typeof LANGUAGE_NAMES;

export const isSourceLanguage = (value: unknown): value is SourceLanguage =>
  typeof value === 'string' && Object.hasOwn(LANGUAGE_NAMES, value);

/** Something that the compiler says of a line. */
export interface Complaint {
  line: number;
  message: string;
}

/** What works on some judges by luck. */
export interface Doubt extends Complaint {
  kind: 'no-return' | 'uninitialised';
}

export interface Refused {
  errors: Complaint[];
}

export interface Compiled {
  wasm: Uint8Array<ArrayBuffer>;
  doubts: Doubt[];
}

/** Why a program crashed. */
export type Fault = { line?: number | undefined } & (
  | { kind: 'index'; index: number; type: string }
  | { kind: 'division' | 'address' }
  | { kind: 'status'; status: number }
  /** It needs a Python module that is not here. */
  | { kind: 'module'; message: string }
  | { kind: 'said'; message: string }
);

export interface Outcome extends Ran {
  /** The end of its standard error. */
  errors: string;
  fault?: Fault | undefined;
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
