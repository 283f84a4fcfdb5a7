// Rewrites code that old judges accept and clang rejects. Line numbers are preserved.

import type { CompilerMessage } from '../program';

export interface Diagnostic extends CompilerMessage {
  /** The column in bytes, from 1. */
  column: number;
}

/** The rewritten source, and its names that clash with the standard library. */
export interface RewrittenSource {
  text: string;
  clashingNames: string[];
}

/** The suffix for a clashing name. The tracer removes it again. */
const RENAME_SUFFIX = '__own';

export const rewriteLegacySyntax = (source: string): RewrittenSource => ({
  text: source
    .replace(/^([ \t]*)(?:void[ \t]+)?(main[ \t]*\((?![^)]*\)\s*;))/m, (match, indent, main, at) =>
      /\w\s*$/.test(source.slice(0, at).replace(/\/\/.*|^[ \t]*#.*/gm, '')) ? match : `${indent}int ${main}`,
    )
    .replace(/(%\d*)I64/g, '$1ll'),
  clashingNames: [],
});

export const macrosOf = ({ clashingNames }: RewrittenSource): string =>
  clashingNames.map((name) => `#undef ${name}\n#define ${name} ${name}${RENAME_SUFFIX}\n`).join('');

export const withOriginalNames = (message: string): string => message.replaceAll(RENAME_SUFFIX, '');

/** Rewrites the names that the errors show to clash with the library. Returns undefined if there are none. */
export function rewriteNameClashes(
  { text, clashingNames }: RewrittenSource,
  errors: Diagnostic[],
): RewrittenSource | undefined {
  const lines = text.split('\n');
  const renamed = new Set(clashingNames);
  const places = new Map(errors.map((error) => [`${error.line}:${error.column}`, error]));
  for (const { line, column, message } of [...places.values()].sort((one, other) => other.column - one.column)) {
    const ambiguous = /^reference to '(\w+)' is ambiguous/.exec(message)?.[1];
    const clashing = /^(?:redefinition of|conflicting types for|static declaration of) '(\w+)'/.exec(message)?.[1];
    const written = lines[line - 1] ?? '';
    const before = new TextDecoder().decode(new TextEncoder().encode(written).subarray(0, column - 1));
    // A macro would rename `queue.end()` too. A qualified name finds the program's own, one use at a time.
    const isAlsoLibraryName = new RegExp(`(?:\\.|->)\\s*${ambiguous}\\s*\\(|std::${ambiguous}\\b`).test(text);
    if (ambiguous && isAlsoLibraryName && written.startsWith(ambiguous, before.length))
      lines[line - 1] = `${before} ::${written.slice(before.length)}`;
    else for (const name of [ambiguous, clashing]) if (name && !name.endsWith(RENAME_SUFFIX)) renamed.add(name);
  }
  const next = { text: lines.join('\n'), clashingNames: [...renamed] };
  return next.text !== text || renamed.size > clashingNames.length ? next : undefined;
}
