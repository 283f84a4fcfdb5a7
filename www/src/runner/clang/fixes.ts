// Changes a program at clang's own diagnostics, where GCC or an old judge would accept it or run it differently. Line
// numbers are kept.

import type { Diagnostic } from './diagnostics';
import { sizeChecksFor, withoutInitialValues } from './global-arrays';
import { withPortableCalls, withWideLong } from './rewrites';

export interface RewrittenSource {
  text: string;
  /** Macros and prototypes that go before the text. */
  header: string[];
  /** Checks that go after it. */
  footer: string;
  /** The lines with a 32-bit `long`, to go back to where a wider one does not compile. */
  narrowLines: (string | undefined)[];
}

/** The suffix for a name that clashes with the library. The tracer removes it again. */
const RENAME_SUFFIX = '__own';

export const withOriginalNames = (message: string): string => message.replaceAll(RENAME_SUFFIX, '');

export function rewrite(source: string): RewrittenSource {
  const portable = withoutInitialValues(withPortableCalls(source));
  const text = withWideLong(portable);
  const wideLines = text.split('\n');
  const narrowLines = portable.split('\n').map((line, index) => (line === wideLines[index] ? undefined : line));
  return { text, header: [], footer: sizeChecksFor(source), narrowLines };
}

/** A diagnostic's place in its line. */
interface Place extends Diagnostic {
  source: string;
  before: string;
  /** The rest of the line. */
  after: string;
  /** The expression at the start of `after`, if clang gave its extent. */
  expression: string | undefined;
}

/** Returns a replacement for `after`, a line for the header, or undefined if the fix does not apply. */
type Fix = (place: Place) => { after: string } | { header: string } | undefined;

const implicitInt: Fix = ({ message, after }) =>
  message.startsWith('a type specifier is required') && /^\w+\s*[(=]/.test(after)
    ? { after: `int ${after}` }
    : undefined;

/** A C function that is called before its definition is assumed to return `int`. */
const voidDefinedLater: Fix = ({ message, notes, before }) => {
  const name = /^conflicting types for '(\w+)'/.exec(message)?.[1];
  const isImplicit = notes.some((note) => note.message.includes('implicit declaration'));
  return name && isImplicit && /\bvoid\s*$/.test(before) ? { header: `void ${name}();` } : undefined;
};

/** The error is at the first size that is no constant. */
const initialisedVariableArray: Fix = ({ message, before, after }) => {
  if (!message.startsWith('variable-sized object may not be initialized')) return undefined;
  const [, name, fixedSizes = ''] = /(\w+)\s*((?:\[[^\][]*\])*)\[[^\][]*$/.exec(before) ?? [];
  const [whole, sizes = '', value, rest] = /^([^=;{]*\])\s*=?\s*\{+\s*([-\w.']*)\s*\}+([^;]*;)/.exec(after) ?? [];
  if (!name || !whole || /\bfor\s*\([^;]*$/.test(before)) return undefined;
  const dimensions = `${fixedSizes}[${sizes}`.split('][').length;
  const first = value ? ` ${name}${'[0]'.repeat(dimensions)} = ${value};` : '';
  return {
    after: `${sizes}${rest} __builtin_memset((void *)${name}, 0, sizeof ${name});${first}${after.slice(whole.length)}`,
  };
};

const renaming = (name: string): string => `#undef ${name}\n#define ${name} ${name}${RENAME_SUFFIX}`;

const nameClash: Fix = ({ message, source, after }) => {
  const ambiguous = /^reference to '(\w+)' is ambiguous/.exec(message)?.[1];
  const name =
    ambiguous ?? /^(?:redefinition of|conflicting types for|static declaration of) '(\w+)'/.exec(message)?.[1];
  if (!name || name.endsWith(RENAME_SUFFIX)) return undefined;
  // A macro would rename `queue.end()` too. A qualified name finds the program's own, one use at a time.
  const isAlsoLibraryName = new RegExp(`(?:\\.|->)\\s*${name}\\s*\\(|std::${name}\\b`).test(source);
  if (ambiguous && isAlsoLibraryName && after.startsWith(name)) return { after: ` ::${after}` };
  return { header: renaming(name) };
};

/** An identifier of older C++ that is now a keyword. */
const newKeyword: Fix = ({ isError, after, source }) => {
  const name = /^(?:requires|concept)\b/.exec(after)?.[0];
  return isError && name && !/\btemplate\b/.test(source) ? { header: renaming(name) } : undefined;
};

const GLIBC_TYPES: Record<string, string> = { uint: 'int', ulong: 'long long', ushort: 'short' };

/** These cannot be in the prelude, because programs often define them in other ways. */
const glibcType: Fix = ({ message }) => {
  const name = /^(?:unknown type name|use of undeclared identifier) '(uint|ulong|ushort)'/.exec(message)?.[1];
  return name ? { header: `typedef unsigned ${GLIBC_TYPES[name]} ${name};` } : undefined;
};

/**
 * On x86-64 each argument of `printf` has a register, so a wrong width spoils nothing after it. A cast gives what the
 * format would read there. A value in place of an address makes `scanf` crash there, and would go unnoticed here.
 */
const formatMismatch: Fix = ({ message, before, after, expression, line }) => {
  const types = /^format specifies type (.*) but the argument has type (.*) \[/.exec(message)?.slice(1);
  const [wanted = '', given = ''] = types?.map((type) => /'([^']*)'\)?$/.exec(type)?.[1] ?? '') ?? [];
  const isInteger = (type: string): boolean => /^(?:(?:unsigned|signed|long|int|short|char|bool) ?)+$/.test(type);
  const replaced = (text: string): { after: string } => ({ after: text + after.slice(expression?.length) });
  if (!expression) return undefined;
  if (wanted.endsWith('*') && /scanf/.test(before) && (isInteger(given) || /^(?:float|double)$/.test(given)))
    return replaced(`(${wanted})mazewalk_missing_address(${line})`);
  if (!isInteger(wanted) || !isInteger(given) || wanted.includes('long long') === given.includes('long long'))
    return undefined;
  return replaced(`(${wanted})${given === 'int' ? '(unsigned)' : ''}(${expression})`);
};

const FIXES = [
  implicitInt,
  voidDefinedLater,
  initialisedVariableArray,
  newKeyword,
  glibcType,
  nameClash,
  formatMismatch,
];

function placeOf(diagnostic: Diagnostic, line: string, source: string): Place {
  const bytes = new TextEncoder().encode(line);
  const part = (from: number, to?: number): string => new TextDecoder().decode(bytes.subarray(from - 1, to && to - 1));
  const { column, endColumn } = diagnostic;
  const expression = endColumn ? part(column, endColumn) : undefined;
  return { ...diagnostic, source, before: part(1, column), after: part(column), expression };
}

/** Returns undefined if no diagnostic calls for a change. */
export function fixed(source: RewrittenSource, diagnostics: Diagnostic[]): RewrittenSource | undefined {
  const lines = source.text.split('\n');
  const header = new Set(source.header);
  const narrowLines = [...source.narrowLines];
  const distinct = new Map(diagnostics.toReversed().map((found) => [`${found.line}:${found.column}`, found]));
  // From right to left, so that the other columns stay valid.
  for (const diagnostic of [...distinct.values()].sort((one, other) => other.column - one.column)) {
    const place = placeOf(diagnostic, lines[diagnostic.line - 1] ?? '', source.text);
    const change = FIXES.map((fix) => fix(place)).find(Boolean);
    if (change && 'header' in change) header.add(change.header);
    else if (change) lines[diagnostic.line - 1] = place.before + change.after;
  }
  const isChanged = (): boolean => lines.join('\n') !== source.text || header.size > source.header.length;
  // Overloads for both `long` and `long long` are the usual cause.
  const faulty = diagnostics.filter(({ isError }) => isError).flatMap((error) => [error, ...error.notes]);
  for (const { line } of isChanged() ? [] : faulty) {
    lines[line - 1] = narrowLines[line - 1] ?? lines[line - 1] ?? '';
    narrowLines[line - 1] = undefined;
  }
  return isChanged() ? { ...source, text: lines.join('\n'), header: [...header], narrowLines } : undefined;
}

/**
 * Renames the program's own `read` or `close`, where the linker has found that the C library calls a function of that
 * name. glibc calls its functions by other names. Returns undefined if there is no such clash.
 */
export function withoutSymbolClashes(source: RewrittenSource, linkerMessages: string): RewrittenSource | undefined {
  const clashes = linkerMessages.matchAll(/(?:signature mismatch|symbol type mismatch|duplicate symbol): (\w+)$/gm);
  const added = [...clashes].map(([, name = '']) => renaming(name)).filter((line) => !source.header.includes(line));
  return added.length ? { ...source, header: [...source.header, ...added] } : undefined;
}
