// Detects C and C++, and finds programs in a blog post.

import { masked, STRING } from '../../source/tokens';

export const LITERALS = new RegExp(String.raw`(\/\/.*|\/\*[^]*?(?:\*\/|$)|${STRING})`);

export const hasMain = (text: string): boolean => /\b(?:_t)?main(?:\s|&nbsp;)*\(/.test(text);
export const hasInclude = (text: string): boolean => /#\s*include/.test(text);

/** The start of a LeetCode solution. */
const SOLUTION = /\b(?:class|struct)\s+Solution\s*\{/;
export const hasSolution = (text: string): boolean => SOLUTION.test(text);

export function hasBalancedBraces(text: string): boolean {
  const code = masked(text, LITERALS);
  return code.split('{').length === code.split('}').length;
}

export const isProgram = (text: string): boolean =>
  hasSolution(text) || (hasMain(text) && /#\s*include|\bscanf\b|\bcin\b|\b(?:int|void|signed)\s+main\b/.test(text));

/** Matches a directive, or the start of a top-level C declaration. Prose does not end in these characters. */
const DECLARATION =
  /^\s*(?:#[ \t]*(?:define|undef|if|ifn?def|elif|else|endif|pragma|include|error|line)\b(?:.*\\\n)*.*|;|(?:[A-Za-z_]|\[\[|::)[^;{}#`@]*[;{])/;
const PROSE = /[^\0-\x7f]|(?:\b[A-Za-z]+,? ){7}|[a-z][.?:] *\n/;

/** Parameters and lists of variables have many words in a row too, so they are left out. */
const isProse = (code: string): boolean =>
  !code.trimStart().startsWith('#') &&
  PROSE.test(code.replace(/\([\0-\x7f]*\)|<[\0-\x7f]*>/g, '()').replace(/(?:\w+, )+\w+(?=\s*[;=[])/g, 'a'));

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
    const next = DECLARATION.exec(code.slice(end, end + 20_000))?.[0];
    // An extra brace ends `main` early, and the code after it must not be taken for prose.
    if (!rest.trim() || /^\s*(?:\}|(?:return|if|else|for|while)\b[^\n]*[;{(])/.test(rest)) break;
    const isNextProgram = /^\s*#\s*include/.test(rest) && hasMain(rest);
    if (!next || isProse(next) || isNextProgram) return end;
    end = next.endsWith('{') ? closingBraceOf(code, end + next.length - 1) : end + next.length;
  }
  return text.length;
}

/** Each solution of a post, with the lines of code that stand directly before it. */
function solutionsIn(text: string): string[] {
  return [...text.matchAll(new RegExp(SOLUTION, 'g'))].map(({ index }) => {
    const code = masked(text.slice(index), LITERALS);
    const end = closingBraceOf(code, code.indexOf('{')) ?? code.length;
    const before = text.slice(0, index).split('\n');
    const isCode = (line: string): boolean =>
      /^\s*(?:$|\/[/*]|\*|#\s*(?:include|define|pragma)|template\b|(?:public|private):)|[;{})]\s*(?:\/\/.*)?$/.test(
        line,
      ) && !hasSolution(line);
    const first = before.findLastIndex((line) => !isCode(line)) + 1;
    const opening = before.slice(first).join('\n');
    return (
      (hasBalancedBraces(opening) ? opening : '') +
      text.slice(index, index + end) +
      (/^\s*;/.exec(code.slice(end))?.[0] ?? '')
    );
  });
}

export function programsIn(text: string): string[] {
  if (!hasMain(text)) return solutionsIn(text);
  const programs: string[] = [];
  for (let rest = text; hasMain(rest); ) {
    const first = rest.search(/#[ \t]*(?:include|pragma|define)\b/);
    if (first < 0) break;
    const opening = masked(rest.slice(0, first), LITERALS).replace(/^\s*#\w.*/gm, ';');
    const startsWithCode = /^\s*$|[;{})]\s*$/.test(opening) && !opening.split(/[;{}]/).some(isProse);
    const comments = rest.slice(Math.max(0, first - 2000), first).match(/(?<=^|\n)(?:[ \t]*\/\/.*\n)*$/)?.[0] ?? '';
    const from = startsWithCode && !programs.length ? 0 : first - comments.length;
    const to = from + endOfC(rest.slice(from));
    if (hasMain(rest.slice(from, to))) programs.push(rest.slice(from, to));
    rest = rest.slice(to);
  }
  return programs;
}
