import { maxTextBytes } from '#bindings';

/** The largest number that the engine takes. */
export const MAX_NUMBER = 2 ** 32 - 1;

/** Texts up to this length share one buffer, because touching new memory takes several times as long as encoding. */
const MAX_SHARED_LENGTH = 2 ** 21;
let shared = new Uint8Array();

/**
 * Encodes text for the engine, which must be given it before the next call. Oversized text becomes one byte past the limit, which is refused without using more
 * memory.
 */
export function utf8(text: string): Uint8Array {
  if (text.length <= MAX_SHARED_LENGTH) {
    if (shared.length < 3 * text.length) shared = new Uint8Array(3 * text.length);
    return shared.subarray(0, new TextEncoder().encodeInto(text, shared).written);
  }
  const max = maxTextBytes();
  const bytes = text.length > max ? undefined : new TextEncoder().encode(text);
  return bytes && bytes.length <= max ? bytes : new Uint8Array(max + 1);
}

/** Caches a constant that can be computed only after the engine has loaded. */
export function once<Value>(compute: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= compute());
}
