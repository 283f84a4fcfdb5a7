// Detects C and C++, and finds programs in a blog post.

import { masked, STRING } from '../../source/tokens';

export const LITERALS = new RegExp(String.raw`(\/\/.*|\/\*[^]*?(?:\*\/|$)|${STRING})`);

export const hasMain = (text: string): boolean => /\b(?:_t)?main(?:\s|&nbsp;)*\(/.test(text);
export const hasInclude = (text: string): boolean => /#\s*include/.test(text);

export const isProgram = (text: string): boolean =>
  hasMain(text) && /#\s*include|\bscanf\b|\bcin\b|\b(?:int|void|signed)\s+main\b/.test(text);

/** Matches the start of a top-level C declaration. Prose does not end in these characters. */
const DECLARATION = /^\s*(?:#(?:.*\\\n)*.*|;|[A-Za-z_][\w \t\n*&:<>,[\]()=+\-/%|^~!.?]*[;{])/;
const PROSE = /[^\0-\x7f]|(?:\b[A-Za-z]+,? ){7}|[a-z][.?:] *\n/;

function closingBraceOf(code: string, opening: number): number | undefined {
  let depth = 0;
  for (let at = opening; at < code.length; at++) {
    depth += Number(code[at] === '{') - Number(code[at] === '}');
    if (!depth) return at + 1;
  }
  return undefined;
}

/** Finds where the program ends. Anything unrecognised before `main` is left for the compiler to report. */
function endOfC(text: string): number {
  const code = masked(text, LITERALS);
  const main = /\b(?:_t)?main\s*\([^)]*\)\s*\{/.exec(code);
  let end = main ? closingBraceOf(code, main.index + main[0].length - 1) : undefined;
  while (end !== undefined) {
    const rest = code.slice(end);
    const next = DECLARATION.exec(code.slice(end, end + 2000))?.[0];
    // An extra brace ends `main` early, and the code after it must not be taken for prose.
    if (!rest.trim() || /^\s*(?:\}|(?:return|if|else|for|while)\b[^\n]*[;{(])/.test(rest)) break;
    if (!next || PROSE.test(next) || /^\s*#(?:include|[#\s])/.test(next)) return end;
    end = next.endsWith('{') ? closingBraceOf(code, end + next.length - 1) : end + next.length;
  }
  return text.length;
}

export function programsIn(text: string): string[] {
  const programs: string[] = [];
  for (let rest = text; hasMain(rest); ) {
    const first = rest.search(/#[ \t]*(?:include|pragma|define)\b/);
    if (first < 0) break;
    const opening = masked(rest.slice(0, first), LITERALS).split('\n');
    const startsWithCode = opening.every((line) => /^(?:#\w.*|[ -~]*[;{})]|)$/.test(line.trim()));
    const comments = rest.slice(Math.max(0, first - 2000), first).match(/(?<=^|\n)(?:[ \t]*\/\/.*\n)*$/)?.[0] ?? '';
    const from = startsWithCode && !programs.length ? 0 : first - comments.length;
    const to = from + endOfC(rest.slice(from));
    if (hasMain(rest.slice(from, to))) programs.push(rest.slice(from, to));
    rest = rest.slice(to);
  }
  return programs;
}
