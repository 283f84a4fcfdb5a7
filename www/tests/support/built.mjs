import { fileURLToPath } from 'node:url';

const target = process.env.CARGO_TARGET_DIR ?? fileURLToPath(new URL('../../../target', import.meta.url));

/** A program that `cargo test` has built. */
export const built = (name) => `${target}/debug/${name}`;
