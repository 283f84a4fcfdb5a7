// Parses clang's errors and warnings.

import type { BuildFacts, CompilerMessage, CompilerWarning } from '../program';

export interface Diagnostic extends CompilerMessage {
  isError: boolean;
  /** The column in bytes, from 1. */
  column: number;
  /** The column just past the expression that starts there, if it ends on the same line. */
  endColumn?: number | undefined;
  /** The notes on the program's own lines. */
  notes: CompilerMessage[];
}

const DIAGNOSTIC = /^(\S+?):(\d+):(\d+):((?:\{[\d:-]+\})*):? ([a-z ]+): (.*)/gm;

/** An error inside a header is attributed to the program's line that led there. */
export function diagnosticsIn(stderr: string): Diagnostic[] {
  const found: Diagnostic[] = [];
  let latest: Diagnostic | undefined;
  for (const [, file = '', row, col, ranges = '', kind = '', message = ''] of stderr.matchAll(DIAGNOSTIC)) {
    const line = file.startsWith('main.') ? Number(row) : 0;
    const column = Number(col);
    if (kind !== 'note') {
      const end = new RegExp(`\\{${row}:${col}-${row}:(\\d+)\\}`).exec(ranges)?.[1];
      latest = { line, column, endColumn: Number(end) || undefined, message, isError: kind !== 'warning', notes: [] };
      found.push(latest);
    } else if (latest?.line && line) {
      latest.notes.push({ line, message });
    } else if (latest?.isError && line) {
      Object.assign(latest, { line, column, endColumn: undefined });
    }
  }
  return found.filter(({ line }) => line);
}

/** Builds a message for an error without a line number, such as the linker's. */
export function messageWithoutLine(stderr: string, source: string): CompilerMessage {
  const missing = /undefined symbol: (\w+)/.exec(stderr)?.[1];
  const message = missing ? `undefined symbol: ${missing}` : (/error: (.*)/.exec(stderr)?.[1] ?? stderr.slice(0, 300));
  const line = missing ? source.split('\n').findIndex((text) => text.includes(missing)) + 1 : 1;
  return { line: Math.max(line, 1), message };
}

export const warningsIn = (diagnostics: Diagnostic[]): CompilerWarning[] =>
  diagnostics.flatMap(({ line, message }): CompilerWarning[] => {
    const name = /'([\w:]+)/.exec(message)?.[1] ?? '';
    if (/-Wreturn-type/.test(message)) return [{ kind: 'no-return', line, message: name }];
    return /uninitialized/.test(message) ? [{ kind: 'uninitialised', line, message: name }] : [];
  });

/** The function with the largest local variables, if they would not fit in a judge's usual stack. */
export function largestFrameIn(stderr: string, source: string): BuildFacts['largestFrame'] {
  const frames = [...stderr.matchAll(/stack frame size \((\d+)\).* in (?:function )?'(?:__original_)?(\w*)/g)];
  const [, bytes, name] = frames.sort((one, other) => Number(other[1]) - Number(one[1]))[0] ?? [];
  const definition = new RegExp(`\\b${name}\\s*\\([^;]*?\\)\\s*\\{`).exec(source);
  const line = definition ? source.slice(0, definition.index).split('\n').length : undefined;
  return bytes ? { line, bytes: Number(bytes) } : undefined;
}
