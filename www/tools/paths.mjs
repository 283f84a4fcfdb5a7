import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const www = fileURLToPath(new URL('..', import.meta.url));

/** Cargo's output. */
export const target = resolve(www, '..', process.env.CARGO_TARGET_DIR ?? 'target');
