import { hasInclude, isProgram as isC } from '../c/syntax';
import type { ProgramLanguage } from '../language';
import { LITERALS, programsIn } from './syntax';

const reads = (text: string): boolean => /\binput\s*\(|\bstdin\b|\bopen\(0\)/.test(text);
const prints = (text: string): boolean => /\bprint\b|\bstdout\b/.test(text);
const isSolution = (text: string): boolean =>
  /^[ \t]*class\s+Solution\b.*:\s*(?:#.*)?$/m.test(text) && /\bdef\s/.test(text);
const isProgram = (text: string): boolean =>
  isSolution(text) || ((reads(text) || /\bdef\s+\w+\s*\(/.test(text)) && prints(text));

/**
 * Whether text starts inside a block. A whole program copied from a post may also be indented, but has imports or
 * functions.
 */
const beginsInBlock = (text: string): boolean =>
  /^(?:[ \t]*\r?\n)*[ \t]+\S/.test(text) && !/^\s*(?:def|import|from)\s/m.test(text);

function dedented(text: string): string {
  const margin = /^[ \t]+(?=\S)/.exec(text)?.[0] ?? '';
  const lines = text.split('\n');
  const isShared = lines.every((line) => !line.trim() || line.startsWith(margin));
  return isShared ? lines.map((line) => line.slice(margin.length)).join('\n') : text;
}

export const python: ProgramLanguage = {
  name: 'Python',
  extensions: ['py'],
  starter: 'python',
  isProgram,
  isComplete: (text) => isSolution(text) || (reads(text) && prints(text) && !beginsInBlock(text)),
  matches: (text) => !isC(text) && !hasInclude(text) && (isProgram(text) || /^(?:def|import|from|print)\b/m.test(text)),
  cleanUp(repairs) {
    repairs.apply('indent', dedented(repairs.text));
    repairs.extractFromPost(programsIn, dedented);
    repairs.normalisePunctuation(LITERALS);
  },
  packs: ['sandbox', 'python'],
  isCompiled: false,
  warmUp: async () => undefined,
  // The Python runtime checks the syntax when it loads the program.
  build: async () => ({ warnings: [] }),
  runtime: 'python',
  // Python is several times slower here than on a judge, where a million cells already take it seconds.
  limits: { run: 8, close: 4, all: 23, shrinking: 6, timedCells: 40_000 },
};
