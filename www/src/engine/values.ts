import { maxTextBytes } from '#bindings';

/** The largest number that the engine takes. */
export const MAX_NUMBER = 2 ** 32 - 1;

/**
 * Encodes text for the engine. Oversized text becomes one byte past the limit, which is refused without using more
 * memory.
 */
export function utf8(text: string): Uint8Array {
  const max = maxTextBytes();
  const bytes = text.length > max ? undefined : new TextEncoder().encode(text);
  return bytes && bytes.length <= max ? bytes : new Uint8Array(max + 1);
}

/** Caches a constant that can be computed only after the engine has loaded. */
export function once<Value>(compute: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= compute());
}
