// Finding a Python program in a post.

import { masked, STRING } from '../../source/tokens';

export const LITERALS = new RegExp(`(#.*|"""[^]*?"""|'''[^]*?'''|${STRING})`);

const STATEMENT =
  /^(?:[\s)\]}@_]|$|(?:def|class|import|from|if|elif|else|for|while|try|except|finally|with|print|assert|del|global|pass)\b|[([]?[\w.*]+(?:\s*,\s*[\w*]+)*[\],)]?\s*(?:[-+*/%|&]*=|\(|\[|: ?\w[\w[\], ]*=))/;

/** Finds the runs of lines that could all be Python. */
export function programsIn(text: string, isSource: (text: string) => boolean): string[] {
  const lines = text.split('\n');
  const stretches = [[]] as string[][];
  let depth = 0;
  for (const [index, code] of masked(text, LITERALS).split('\n').entries()) {
    const isCode = depth > 0 || (STATEMENT.test(code) && !/^\s*[^\0-\x7f]/.test(code));
    if (isCode) stretches.at(-1)?.push(lines[index] ?? '');
    else stretches.push([]);
    depth = isCode ? Math.max(0, depth + code.split(/[([{]/).length - code.split(/[)\]}]/).length) : 0;
  }
  const programs = stretches.map((stretch) => stretch.join('\n'));
  // A typo in the middle of a program must not split it in two.
  const isPart = (program: string): boolean =>
    /^\n*[ \t]+\w.*[=(:]/.test(program) || (!isSource(program) && /^(?:def|import|from|for) .*[^.\s]$/m.test(program));
  const isCut = programs.some(isPart);
  return isCut ? [] : programs.filter(isSource);
}
