// The WebAssembly functions that mazewalk.mjs uses.

import { type Options, type Rule, type Solved, solve as solveBytes } from '#library';
import { utf8 } from './values';

export { problemIds, rules } from '#library';
export { load } from './load';
export { MAX_NUMBER } from './values';

export const solve = (text: string, options: Options, rules: Rule[]): Solved => solveBytes(utf8(text), options, rules);
