// Rewrites code that old judges accept and clang rejects. Line numbers are preserved.

import type { CompilerMessage } from '../program';

export interface Diagnostic extends CompilerMessage {
  /** The column in bytes, from 1. */
  column: number;
}

/** The rewritten source, and its names that clash with the standard library. */
export interface Draft {
  text: string;
  taken: string[];
}

/** The suffix for a clashing name. The tracer removes it again. */
const OWN = '__own';

export const firstDraft = (source: string): Draft => ({
  text: source
    .replace(/^([ \t]*)(?:void[ \t]+)?(main[ \t]*\((?![^)]*\)\s*;))/m, (whole, indent, main, at) =>
      /\w\s*$/.test(source.slice(0, at).replace(/\/\/.*|^[ \t]*#.*/gm, '')) ? whole : `${indent}int ${main}`,
    )
    .replace(/(%\d*)I64/g, '$1ll'),
  taken: [],
});

export const macrosOf = ({ taken }: Draft): string =>
  taken.map((name) => `#undef ${name}\n#define ${name} ${name}${OWN}\n`).join('');

export const asWritten = (message: string): string => message.replaceAll(OWN, '');

/** Rewrites the names that the errors show to clash with the library. Returns undefined if there are none. */
export function nextDraft({ text, taken }: Draft, errors: Diagnostic[]): Draft | undefined {
  const lines = text.split('\n');
  const renamed = new Set(taken);
  const places = new Map(errors.map((error) => [`${error.line}:${error.column}`, error]));
  for (const { line, column, message } of [...places.values()].sort((one, other) => other.column - one.column)) {
    const ambiguous = /^reference to '(\w+)' is ambiguous/.exec(message)?.[1];
    const clashing = /^(?:redefinition of|conflicting types for|static declaration of) '(\w+)'/.exec(message)?.[1];
    const written = lines[line - 1] ?? '';
    const before = new TextDecoder().decode(new TextEncoder().encode(written).subarray(0, column - 1));
    // A macro would rename `queue.end()` too. A qualified name finds the program's own, one use at a time.
    const isAlsoLibrarys = new RegExp(`(?:\\.|->)\\s*${ambiguous}\\s*\\(|std::${ambiguous}\\b`).test(text);
    if (ambiguous && isAlsoLibrarys && written.startsWith(ambiguous, before.length))
      lines[line - 1] = `${before} ::${written.slice(before.length)}`;
    else for (const name of [ambiguous, clashing]) if (name && !name.endsWith(OWN)) renamed.add(name);
  }
  const next = { text: lines.join('\n'), taken: [...renamed] };
  return next.text !== text || renamed.size > taken.length ? next : undefined;
}
