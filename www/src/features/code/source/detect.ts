// Telling a program from other text, and its language.

import type { SourceLanguage } from '../../../runner/program';

/** No maze's text is taken for a program, and nothing so long is searched for one. */
export const LONGEST_SOURCE = 300_000;

const ENDINGS: Record<string, SourceLanguage | 'other'> = {
  c: 'c',
  cc: 'cpp',
  cpp: 'cpp',
  cxx: 'cpp',
  py: 'python',
  java: 'other',
  rs: 'other',
  go: 'other',
  pas: 'other',
  cs: 'other',
};

export function languageOfFile(name = ''): SourceLanguage | 'other' | undefined {
  const ending = /\.(\w+)$/.exec(name)?.[1]?.toLowerCase() ?? '';
  return Object.hasOwn(ENDINGS, ending) ? ENDINGS[ending] : undefined;
}

export const hasMain = (text: string): boolean => /\b(?:_t)?main(?:\s|&nbsp;)*\(/.test(text);

export const isLikeC = (text: string): boolean =>
  hasMain(text) && /#\s*include|\bscanf\b|\bcin\b|\b(?:int|void|signed)\s+main\b/.test(text);

export const isForeign = (text: string): boolean =>
  !/#\s*include/.test(text) && /\bstatic\s+void\s+[mM]ain\b|\bf(?:n|unc) main\s*\(/.test(text);

const isLikePython = (text: string): boolean =>
  /\binput\s*\(|\bstdin\b|\bopen\(0\)|\bdef\s+\w+\s*\(/.test(text) && /\bprint\b|\bstdout\b/.test(text);

export const isSource = (text: string): boolean =>
  text.length <= LONGEST_SOURCE && (isLikeC(text) || isLikePython(text) || isForeign(text));

/** Whether it has its own entry point, or in Python both reads the input and prints, and does not begin inside a block. */
export function isWholeProgram(text: string): boolean {
  if (isForeign(text) || (hasMain(text) && !/\bdef\s+main\b|__main__/.test(text))) return true;
  const reads = /\binput\s*\(|\bstdin\b|\bopen\(0\)/.test(text);
  // Text that is copied from a post may be indented as a whole, but then it has imports or functions.
  const isPart = /^(?:[ \t]*\r?\n)*[ \t]+\S/.test(text) && !/^\s*(?:def|import|from)\s/m.test(text);
  return reads && /\bprint\b|\bstdout\b/.test(text) && !isPart;
}

const ONLY_CPP =
  /\b(?:namespace|class|template|operator|bool|true|false|cin|cout)\b|::|#\s*include\s*[<"](?:\w+|bits\/.*)[>"]/;

export function languageOf(text: string): SourceLanguage {
  if (!isLikeC(text) && !/#\s*include/.test(text) && (isLikePython(text) || /^(?:def|import|from|print)\b/m.test(text)))
    return 'python';
  return ONLY_CPP.test(text) || !/#\s*include/.test(text) ? 'cpp' : 'c';
}
