// Rewrites a program before it is compiled, so that it means here what it means on a judge. Line numbers are kept.

import { LITERALS } from '../languages/c/syntax';

/** Applies one change to the code and another to its strings. Comments are kept. */
const rewritten = (source: string, code: (text: string) => string, string = (text: string): string => text): string =>
  source
    .split(LITERALS)
    .map((part, index) => (index % 2 ? (part.startsWith('"') ? string(part) : part) : code(part)))
    .join('');

/** Syntax that old judges accept. */
const withoutLegacySyntax = (source: string): string =>
  source
    .replace(/^([ \t]*)(?:void[ \t]+)?(main[ \t]*\((?![^)]*\)\s*;))/m, (match, indent, main, at) =>
      /\w\s*$/.test(source.slice(0, at).replace(/\/\/.*|^[ \t]*#.*/gm, '')) ? match : `${indent}int ${main}`,
    )
    .replace(/(%\d*)I64/g, '$1ll');

const LONG_FUNCTIONS =
  /\b(?:atol|labs|strtou?l|stou?l|lround|lrint|__builtin_(?:popcount|clz|ctz|ffs|parity)l)(?=\s*\()/g;

/** The library's functions on `long` become those on `long long`, which give the same types as on a judge. */
export const withPortableCalls = (source: string): string =>
  rewritten(withoutLegacySyntax(source), (code) =>
    code.replace(LONG_FUNCTIONS, (name) => (name.startsWith('l') ? `l${name}` : `${name}l`)),
  );

/** A length that something is subtracted from. It wraps round at 32 bits here, where -1 is expected. */
const LENGTH_MINUS =
  /(?<![\w.:)\]]|->)(?:strlen\([\w +[\]]+\)|\w+(?:\[[^[\]\n]*\]|\(\w*\)|\.\w+|->\w+)*\.(?:size|length)\(\))(?=\s*-[^->])/g;

/** Gives `long` the 64 bits that it has on Linux. No flag of the compiler does that. */
export const withWideLong = (source: string): string =>
  rewritten(
    source,
    (code) =>
      code
        .replace(/(?<!\b(?:long|double)\s+)\blong\b(?!\s+(?:long|double)\b)/g, 'long long')
        .replace(/(?<![\w.]|\de[-+])(\d+|0x[\da-f]+)(u?)l(u?)\b/gi, '$1$2LL$3')
        .replace(LENGTH_MINUS, '(unsigned long long)$&'),
    (string) =>
      string.replace(/%%|(%[-+ #\d.*]*)l([diuxXo])/g, (whole, flags, type) => (flags ? `${flags}ll${type}` : whole)),
  );
