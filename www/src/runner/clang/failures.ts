// Tells a build that a judge would refuse too from one that only fails here, or that fails for its size.

import { hasBalancedBraces } from '../languages/c/syntax';
import type { CompilerMessage, CrashCause, Feature } from '../program';
import { sizeCheckResult } from './global-arrays';
import { STACK_BYTES } from './options';

/** Headers that a judge may have. Any other that is not found is a typo, or a file of the author's. */
const JUDGE_HEADERS =
  /^(?:ext|bits|tr[12]|sys|atcoder|boost|experimental|linux|debug|parallel)\/|intrin\.h$|^(?:gmp|gmpxx|quadmath|omp|execinfo|termios)\.h$/;

/** What a line with an error may use, and that name. */
const FEATURES: [Feature, RegExp][] = [
  [
    'intrinsics',
    /\b(?:_mm\d*_\w+|__m(?:64|128|256|512)[di]?|__builtin_ia32_\w+|__rdtsc|_(?:pext|pdep|tzcnt|lzcnt)_u\d+)\b/,
  ],
  ['assembly', /\b(?:__)?asm(?:__)?\b/],
  [
    'library',
    /\b(?:c?rope|trie|point_iterator|setjmp|longjmp|jmp_buf|signal|mmap|fork|getrusage|__gnu_(?:cxx|pbds)::\w+|__builtin_\w+)\b/,
  ],
  ['library', /\b__[a-z]\w+(?=\s*\()/],
];

/** The reason for a failed build, unless that is a mistake in the program's text. */
export function causeOfFailure(
  errors: CompilerMessage[],
  stderr: string,
  source: string,
  isC: boolean,
): CrashCause | undefined {
  const [{ line, message } = { line: 1, message: '' }] = errors;
  if (/(?:array|object|variable).* is too large/.test(message)) return { kind: 'static-memory', line };
  const tooLarge = sizeCheckResult(stderr);
  if (typeof tooLarge === 'object') return tooLarge;
  if (/memory too (?:small|large)/.test(stderr)) {
    const needed = Number(/(\d+) bytes needed/.exec(stderr)?.[1]);
    return { kind: 'static-memory', bytes: needed ? needed - STACK_BYTES : undefined };
  }
  const header = /^'(.*)' file not found/.exec(message)?.[1];
  if (header)
    return JUDGE_HEADERS.test(header)
      ? { kind: 'unsupported', feature: 'library', name: `<${header}>`, line }
      : undefined;
  // In C with balanced braces, this is no missing brace but an extension of GCC's.
  if (isC && message === 'function definition is not allowed here' && hasBalancedBraces(source))
    return { kind: 'unsupported', feature: 'nested-function', name: '', line };
  const text = source.split('\n')[line - 1] ?? '';
  for (const [feature, pattern] of FEATURES) {
    const name = pattern.exec(text)?.[0];
    // A slip elsewhere on the line is still the program's own.
    if (name && (feature !== 'library' || message.includes(name.split('::').pop() ?? '')))
      return { kind: 'unsupported', feature, name, line };
  }
  const member = /^no member named '(\w+)' in '__gnu_/.exec(message)?.[1];
  return member ? { kind: 'unsupported', feature: 'library', name: member, line } : undefined;
}
