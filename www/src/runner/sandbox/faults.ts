// Names the cause of a compiled program's crash.

import type { CrashCause, IndexFault } from '../program';

/** Decodes the data from clang's bounds check: a source location, two types, and the index. */
export function indexFault(
  { buffer }: WebAssembly.Memory,
  data: number,
  passed: number,
): IndexFault & { column: number } {
  const view = new DataView(buffer);
  const word = (at: number): number => view.getUint32(at, true);
  const isWide = view.getUint16(word(data + 16) + 2, true) >> 1 > 5;
  const name = new Uint8Array(buffer, word(data + 12) + 4);
  const type = new TextDecoder().decode(name.subarray(0, name.indexOf(0))).split("'")[1] ?? '';
  const file = new Uint8Array(buffer, word(data), 5);
  const line = new TextDecoder().decode(file) === 'main.' ? word(data + 4) : undefined;
  return { kind: 'index', line, column: word(data + 8), index: isWide ? word(passed) | 0 : passed, type };
}

/**
 * Classifies an index that is out of bounds, by the source at its place. Two kinds work on every judge:
 * - `flat` treats a whole table as one row, as `a[0] + n * n` or `a[0][i]`, perhaps in a macro;
 * - `adjacent` looks at the element before the first or after the last, and only then tests whether it is inside.
 */
export function kindOfAccess(
  text: string,
  { line, index, type }: IndexFault,
  column: number,
): 'flat' | 'adjacent' | 'wild' {
  if (index === -1) return 'adjacent';
  if (index < 0 || !line) return 'wild';
  const bytes = new TextEncoder().encode(text.split('\n', line)[line - 1]);
  const [before = '', rest = ''] = [bytes.subarray(0, column - 1), bytes.subarray(column - 1)].map((part) =>
    new TextDecoder().decode(part),
  );
  const macro = /^(\w+)\s*\(/.exec(rest)?.[1];
  const body = macro && new RegExp(`#\\s*define\\s+${macro}\\(.*`).exec(text)?.[0];
  if (/^[-+]|^\w+(?:\[0\])+\[[^\]]*\](?!\[)/.test(rest) || /(?:\[0\]\)?|\*\(?\w+\)?)\s*\+/.test(body ?? ''))
    return 'flat';
  const element = /^\w+(?:\[(?:[^[\]]|\[[^[\]]*\])*\]|\.\w+)+\s*/.exec(rest)?.[0];
  const isInCondition = /\b(?:if|while|return)\b|&&|\|\|/.test(before) || /&&|\|\|/.test(rest);
  const isWritten =
    /^(?:[-+*/%|&^]?=(?!=)|\+\+|--)/.test(rest.slice(element?.length)) || /(?:\+\+|--|>>|(?<!&)&)\s*$/.test(before);
  return element && isInCondition && !isWritten && index === Number(/\[(\d+)/.exec(type)?.[1]) ? 'adjacent' : 'wild';
}

/** `thrown` is the message of the latest C++ exception. */
export function faultOf(error: unknown, stderr: string, thrown: string | undefined): CrashCause {
  const message = error instanceof Error ? error.message : '';
  const assertion = /(?:assertion .* failed: |Assertion failed: )(.*)\s*$/.exec(stderr)?.[1];
  const container = /^(\w+)(?:\[\]|<.*>| ).*(?:out of bounds|out-of-bounds)/.exec(assertion ?? '')?.[1];
  if (container) return { kind: 'container-index', container };
  if (/called on (?:an )?empty/.test(assertion ?? '')) return { kind: 'empty-container' };
  if (assertion) return { kind: 'message', message: assertion.replace(/ \(main\..*/, '') };
  if (/thread constructor/.test(stderr + thrown))
    return { kind: 'unsupported', feature: 'threads', name: 'std::thread' };
  if (/by zero/i.test(message)) return { kind: 'division' };
  if (/out of bounds/i.test(message)) return { kind: 'address' };
  if (thrown !== undefined && !(error instanceof Error)) return { kind: 'exception', message: thrown };
  return { kind: 'message', message: stderr.trim().split('\n').pop() || message };
}
