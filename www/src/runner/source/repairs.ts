// Repairs of pasted code that do not depend on its language.

import { halfWidth, plainSpaces } from '../../engine/playground';
import { splitAtNumbers, withoutNumbers } from './numbers';

export type RepairKind =
  'entities' | 'spaces' | 'lines' | 'numbers' | 'post' | 'lastOfPost' | 'punctuation' | 'headers' | 'indent';

const ENTITIES: Record<string, string> = { lt: '<', gt: '>', amp: '&', quot: '"', apos: "'", nbsp: ' ' };
/** The characters that blog editors and Chinese keyboards substitute for ASCII ones. */
const TYPOGRAPHY: Record<string, string> = {
  '“': '"',
  '”': '"',
  '″': '"',
  '‘': "'",
  '’': "'",
  '′': "'",
  '–': '--',
  '—': '--',
  '−': '-',
};

function withoutEntities(text: string): string {
  // `a&lt;b` could be valid code, so the text must contain an entity that no program would.
  if (!/&(?:lt;[\w/+.]+&gt|quot|nbsp|#39|#x27|amp;(?:&amp|lt)|lt;=|gt;=);?|&[lg]t; /.test(text)) return text;
  const decoded = text
    .replace(/<br ?\/?>\n?/gi, '\n')
    .replace(/<\/?(?:span|pre|code|p|div|font)(?: [^<>\n]*)?>/gi, '')
    .replace(/&(?:#(\d{1,5})|#x([\da-f]{1,4})|(lt|gt|amp|quot|apos|nbsp));/gi, (_, decimal, hex, name) =>
      name ? (ENTITIES[name.toLowerCase()] ?? '') : String.fromCharCode(hex ? Number.parseInt(hex, 16) : decimal),
    );
  // Some posts are escaped twice.
  return /&lt;[\w/+.]+&gt;/.test(decoded) && decoded !== text ? withoutEntities(decoded) : decoded;
}

const plain = (code: string): string => halfWidth(code).replace(/[^\0-\x7f]/g, (sign) => TYPOGRAPHY[sign] ?? sign);

const withPlainQuotes = (string: string): string => string.replace(/^.|.$/g, plain);

/** Restores lost line breaks. Only directives need their own line, so a listing without numbers is split at those. */
const withLines = (line: string): string =>
  line.length < 60 ? line : splitAtNumbers(line).replace(/(#include ?[<"][\w/+.]+[>"])[ \t]*(?=[#a-z])/g, '$1\n');

const fencedIn = (text: string): string[] =>
  [...text.matchAll(/^[ \t]*(```|~~~).*\n([\s\S]*?)^[ \t]*\1/gm)].map(([, , code = '']) => code);

/** The text as an editor holds it. */
export const normalised = (text: string): string => text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');

/** A text that is being repaired, and the repairs that have changed it. */
export class Repairs {
  text: string;
  readonly applied: RepairKind[] = [];

  constructor(
    original: string,
    private readonly isSource: (text: string) => boolean,
  ) {
    this.text = normalised(original);
  }

  apply(name: RepairKind, text: string): void {
    if (text.trim() === this.text.trim()) return;
    this.applied.push(name);
    this.text = text;
  }

  /** Keeps only the last program, if the text is a post that has any. `find` looks for those that are in no fence. */
  extractFromPost(
    find: (text: string, isSource: (text: string) => boolean) => string[],
    tidy = (text: string): string => text,
  ): void {
    const fenced = fencedIn(this.text).filter(this.isSource);
    const programs = fenced.length ? fenced : find(this.text, this.isSource);
    const last = programs
      .at(-1)
      ?.replace(/^\s*\n/, '')
      .trimEnd();
    if (last) this.apply(programs.length > 1 ? 'lastOfPost' : 'post', `${tidy(last)}\n`);
  }

  /** Converts punctuation to ASCII. Text that `literals` matches is kept, except for curly quotes around it. */
  normalisePunctuation(literals: RegExp): void {
    const parts = this.text.split(literals);
    const plainParts = parts.map((part, index) =>
      index % 2 ? part.replace(/^[“”″‘’′].*/, withPlainQuotes) : plain(part),
    );
    this.apply('punctuation', plainParts.join(''));
  }
}

export function repairCommon(repairs: Repairs): void {
  repairs.apply('entities', withoutEntities(repairs.text));
  repairs.apply('spaces', plainSpaces(repairs.text));
  repairs.apply('lines', repairs.text.split('\n').map(withLines).join('\n'));
  repairs.apply('numbers', withoutNumbers(repairs.text));
}
