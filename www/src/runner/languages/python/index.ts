import { hasInclude, isProgram as isC } from '../c/syntax';
import type { ProgramLanguage } from '../language';
import { LITERALS, programsIn } from './syntax';

const reads = (text: string): boolean => /\binput\s*\(|\bstdin\b|\bopen\(0\)/.test(text);
const prints = (text: string): boolean => /\bprint\b|\bstdout\b/.test(text);
const isProgram = (text: string): boolean => (reads(text) || /\bdef\s+\w+\s*\(/.test(text)) && prints(text);

/** Text that is copied from a post may be indented as a whole, but then it has imports or functions. */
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
  isWhole: (text) => reads(text) && prints(text) && !beginsInBlock(text),
  claims: (text) => !isC(text) && !hasInclude(text) && (isProgram(text) || /^(?:def|import|from|print)\b/m.test(text)),
  cleanUp(repairs) {
    repairs.apply('indent', dedented(repairs.text));
    repairs.takeFromPost(programsIn, dedented);
    repairs.usePlainSigns(LITERALS);
  },
  packs: ['sandbox', 'python'],
  isCompiled: false,
  warmUp: async () => undefined,
  // Its runtime checks the syntax.
  build: async () => ({ warnings: [] }),
  runtime: 'python',
  // Python is several times slower here than on a judge, where a million cells already take it seconds.
  limits: { run: 8, all: 23, shrinking: 6, timedCells: 40_000 },
};
