import { target } from '../../tools/paths.mjs';

/** A program that `cargo test` has built. */
export const built = (name) => `${target}/debug/${name}`;
