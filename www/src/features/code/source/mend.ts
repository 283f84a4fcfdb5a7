// Source as people have it, made into source as it was written.

import { isLikeC, languageOf } from './detect';
import { splitAtNumbers, withoutNumbers } from './numbers';
import { programsIn } from './post';
import { pieces } from './tokens';

export type Mend =
  'entities' | 'spaces' | 'lines' | 'numbers' | 'post' | 'lastOfPost' | 'punctuation' | 'headers' | 'indent';

const ENTITIES: Record<string, string> = { lt: '<', gt: '>', amp: '&', quot: '"', apos: "'", nbsp: ' ' };
/** What blog editors and Chinese keyboards put in the place of plain characters. */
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
  // `a&lt;b` could be a program's own, so one that no program would write must be there.
  if (!/&(?:lt;[\w/+.]+&gt|quot|nbsp|#39|#x27|amp;(?:&amp|lt)|lt;=|gt;=);?|&[lg]t; /.test(text)) return text;
  const decoded = text
    .replace(/<br ?\/?>\n?/gi, '\n')
    .replace(/<\/?(?:span|pre|code|p|div|font)(?: [^<>\n]*)?>/gi, '')
    .replace(/&(?:#(\d{1,5})|#x([\da-f]{1,4})|(lt|gt|amp|quot|apos|nbsp));/gi, (_, decimal, hex, name) =>
      name ? (ENTITIES[name.toLowerCase()] ?? '') : String.fromCharCode(hex ? Number.parseInt(hex, 16) : decimal),
    );
  // Some were escaped twice.
  return /&lt;[\w/+.]+&gt;/.test(decoded) && decoded !== text ? withoutEntities(decoded) : decoded;
}

const plain = (code: string): string =>
  code.replace(/[^\0-\x7f]/g, (sign) => TYPOGRAPHY[sign] ?? (/[！-～]/.test(sign) ? sign.normalize('NFKC') : sign));

const withPlainQuotes = (string: string): string => string.replace(/^.|.$/g, plain);

const withPlainSigns = (text: string, isPython: boolean): string =>
  pieces(text, isPython)
    .map((piece, index) => (index % 2 ? piece.replace(/^[“”″‘’′].*/, withPlainQuotes) : plain(piece)))
    .join('');

/** Only a directive needs its line, so a listing with no numbers either can be parted at those. */
const withLines = (line: string): string =>
  line.length < 60 ? line : splitAtNumbers(line).replace(/(#include ?[<"][\w/+.]+[>"])[ \t]*(?=[#a-z])/g, '$1\n');

function dedented(text: string): string {
  const margin = /^[ \t]+(?=\S)/.exec(text)?.[0] ?? '';
  const lines = text.split('\n');
  const isShared = lines.every((line) => !line.trim() || line.startsWith(margin));
  return isShared ? lines.map((line) => line.slice(margin.length)).join('\n') : text;
}

export function mend(given: string): { text: string; mends: Mend[] } {
  let text = given.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  const mends: Mend[] = [];
  const apply = (name: Mend, next: string): void => {
    if (next.trim() === text.trim()) return;
    mends.push(name);
    text = next;
  };
  apply('entities', withoutEntities(text));
  apply('spaces', text.replace(/[\u00a0\u2000-\u200a\u202f\u3000]/g, ' ').replace(/[\u200b-\u200d\u2060\ufeff]/g, ''));
  apply('lines', text.split('\n').map(withLines).join('\n'));
  apply('numbers', withoutNumbers(text));
  const isPython = !isLikeC(text) && languageOf(text) === 'python';
  if (isPython) apply('indent', dedented(text));
  const programs = programsIn(text, isPython);
  const program = programs
    .at(-1)
    ?.replace(/^\s*\n/, '')
    .trimEnd();
  if (program) apply(programs.length > 1 ? 'lastOfPost' : 'post', `${isPython ? dedented(program) : program}\n`);
  apply('punctuation', withPlainSigns(text, isPython));
  // A browser has taken `<stdio.h>` for a tag. The usual headers are always there.
  if (!isPython) apply('headers', text.replace(/^([ \t]*#[ \t]*include)[ \t]*$/gm, '$1 <stdio.h>'));
  return { text, mends };
}
