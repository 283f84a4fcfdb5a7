// The only way to the WebAssembly. Everything here but `load` needs `load` to have finished.

import type { Overrides, Reading, Refusal, Report, Rule } from '#bindings';
import * as bindings from '#bindings';
import packed from '#wasm';
import { unlzma } from './unlzma';

export * from '#bindings';

export const RULES: readonly Rule[] = ['left', 'right', 'shortest', 'fewestTurns', 'withinK'];
export const MAX_K = 2 ** 32 - 1;

interface Loaded {
  module: WebAssembly.Module;
  memory: WebAssembly.Memory;
}

let loading: Promise<Loaded> | undefined;

/** Makes the one instance that every caller shares. It fails where a content policy forbids WebAssembly. */
export function load(): Promise<Loaded> {
  loading ??= (async (): Promise<Loaded> => {
    const module = await WebAssembly.compile(unlzma(Uint8Array.from(atob(packed), (byte) => byte.charCodeAt(0))));
    const { memory } = await bindings.default({ module_or_path: module });
    return { module, memory };
  })();
  return loading;
}

/** The bindings throw a refusal as a plain value. */
export function isRefusal(thrown: unknown): thrown is Refusal {
  return !(thrown instanceof Error) && typeof thrown === 'object';
}

/** A byte past the limit is enough for the core to refuse, and spares its memory the rest. */
function utf8(text: string): Uint8Array {
  const most = bindings.limits().textBytes;
  const bytes = text.length > most ? undefined : new TextEncoder().encode(text);
  return bytes && bytes.length <= most ? bytes : new Uint8Array(most + 1);
}

export function read(text: string, overrides: Overrides = {}): Reading | Refusal {
  try {
    return bindings.read(utf8(text), overrides);
  } catch (thrown) {
    if (isRefusal(thrown)) return thrown;
    throw thrown;
  }
}

/** Throws a refusal. */
export function solve(text: string, overrides: Overrides, rules: readonly Rule[]): Report {
  return bindings.solve(utf8(text), overrides, [...rules]);
}

export function decodeLink(fragment: string): bindings.Link | bindings.LinkFault {
  try {
    return bindings.decodeLink(fragment);
  } catch (thrown) {
    if (typeof thrown === 'string') return thrown as bindings.LinkFault;
    throw thrown;
  }
}

/** Tells a link's fragment from an anchor or a maze's text. */
export const isLink = (text: string): boolean => /^v\d+(\.|$)/.test(text);

export const routeOf = (answer: bindings.Answer | undefined, rule: Rule): bindings.Route | undefined =>
  answer?.routes[RULES.indexOf(rule)];

export const cellsOf = ({ grid }: bindings.Maze): number => grid.rows * grid.cols;
