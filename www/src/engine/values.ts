import { mostTextBytes } from '#bindings';

/** The largest number that the engine takes. */
export const MAX_NUMBER = 2 ** 32 - 1;

/** A byte past the limit is enough for the engine to refuse, and spares its memory the rest. */
export function utf8(text: string): Uint8Array {
  const most = mostTextBytes();
  const bytes = text.length > most ? undefined : new TextEncoder().encode(text);
  return bytes && bytes.length <= most ? bytes : new Uint8Array(most + 1);
}

/** For what never changes, but can be asked only once the engine is loaded. */
export function once<Value>(ask: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= ask());
}
