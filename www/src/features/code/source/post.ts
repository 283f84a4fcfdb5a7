// Finding the program in a post.

import { hasMain, isSource } from './detect';
import { masked } from './tokens';

/** What may begin at the top level of a C program. Prose has no way to end like this. */
const DECLARATION = /^\s*(?:#(?:.*\\\n)*.*|;|[A-Za-z_][\w \t\n*&:<>,[\]()=+\-/%|^~!.?]*[;{])/;
const PROSE = /[^\0-\x7f]|(?:\b[A-Za-z]+,? ){7}|[a-z][.?:] *\n/;

function closingOf(code: string, opening: number): number | undefined {
  for (let [at, depth] = [opening, 0]; at < code.length; at++) {
    depth += Number(code[at] === '{') - Number(code[at] === '}');
    if (!depth) return at + 1;
  }
  return undefined;
}

/** Where the program ends. What is not understood before `main` is left for the compiler to speak of. */
function endOfC(text: string): number {
  const code = masked(text, false);
  const main = /\b(?:_t)?main\s*\([^)]*\)\s*\{/.exec(code);
  let end = main ? closingOf(code, main.index + main[0].length - 1) : undefined;
  while (end !== undefined) {
    const [rest, next] = [code.slice(end), DECLARATION.exec(code.slice(end, end + 2000))?.[0]];
    // A brace too many ends `main` early, and the rest of it is no prose.
    if (!rest.trim() || /^\s*(?:\}|(?:return|if|else|for|while)\b[^\n]*[;{(])/.test(rest)) break;
    if (!next || PROSE.test(next) || /^\s*#(?:include|[#\s])/.test(next)) return end;
    end = next.endsWith('{') ? closingOf(code, end + next.length - 1) : end + next.length;
  }
  return text.length;
}

function programsInC(text: string): string[] {
  const programs: string[] = [];
  for (let rest = text; hasMain(rest); ) {
    const first = rest.search(/#[ \t]*(?:include|pragma|define)\b/);
    if (first < 0) break;
    const opening = masked(rest.slice(0, first), false).split('\n');
    const isLedIn = opening.every((line) => /^(?:#\w.*|[ -~]*[;{})]|)$/.test(line.trim()));
    const remarks = rest.slice(Math.max(0, first - 2000), first).match(/(?<=^|\n)(?:[ \t]*\/\/.*\n)*$/)?.[0] ?? '';
    const from = isLedIn && !programs.length ? 0 : first - remarks.length;
    const to = from + endOfC(rest.slice(from));
    if (hasMain(rest.slice(from, to))) programs.push(rest.slice(from, to));
    rest = rest.slice(to);
  }
  return programs;
}

const STATEMENT =
  /^(?:[\s)\]}@_]|$|(?:def|class|import|from|if|elif|else|for|while|try|except|finally|with|print|assert|del|global|pass)\b|[([]?[\w.*]+(?:\s*,\s*[\w*]+)*[\],)]?\s*(?:[-+*/%|&]*=|\(|\[|: ?\w[\w[\], ]*=))/;

/** Stretches of lines that could all be Python. */
function programsInPython(text: string): string[] {
  const [lines, stretches] = [text.split('\n'), [[]] as string[][]];
  let depth = 0;
  for (const [index, code] of masked(text, true).split('\n').entries()) {
    const isCode = depth > 0 || (STATEMENT.test(code) && !/^\s*[^\0-\x7f]/.test(code));
    if (isCode) stretches.at(-1)?.push(lines[index] ?? '');
    else stretches.push([]);
    depth = isCode ? Math.max(0, depth + code.split(/[([{]/).length - code.split(/[)\]}]/).length) : 0;
  }
  const programs = stretches.map((stretch) => stretch.join('\n'));
  // A slip in the middle of a program must not cut it in two.
  const isPart = (program: string): boolean =>
    /^\n*[ \t]+\w.*[=(:]/.test(program) || (!isSource(program) && /^(?:def|import|from|for) .*[^.\s]$/m.test(program));
  const isCut = programs.some(isPart);
  return isCut ? [] : programs.filter(isSource);
}

/** Every program in the text. With none, it should be left as it is. */
export function programsIn(text: string, isPython: boolean): string[] {
  const fenced = [...text.matchAll(/^[ \t]*(```|~~~).*\n([\s\S]*?)^[ \t]*\1/gm)]
    .map(([, , code = '']) => code)
    .filter(isSource);
  return fenced.length ? fenced : isPython ? programsInPython(text) : programsInC(text);
}
