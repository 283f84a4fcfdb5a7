import type { Worded } from '../../engine';
import type { Mistake, Verdict } from '../../engine/playground';
import { sentence } from '../../words';

const tested: Record<string, string> = {
  poj3083: 'The probe tests the five classic mistakes, on small mazes with dead ends and loops.',
  hdu1728: 'The probe tests the six classic mistakes, start equal to end, and k = 10, on small mazes.',
};

export const en = {
  title: 'Check my answer',
  run: '1. Run your program on this input',
  paste: '2. Paste what it printed',
  source: 'Input to check',
  probe: (judge: string): string => `Probe for ${judge}`,
  own: 'The playground’s input',
  copyInput: 'Copy the input',
  verdict: ({ english }: Worded<Verdict>): string => sentence(english),
  mistake: ({ name, advice }: Mistake): [string, string] => [sentence(name), sentence(advice)],
  tested,
  testedOwn: 'Only your own input was tested. The probe tests the classic mistakes.',
  notTested:
    'Not tested: full-size mazes, very long walks, time and memory. The command tries large and slow cases too:',
  expected: 'Right answer',
  found: 'Your answer',
  likely: (count: number): string =>
    count > 1 ? 'Each of these gives exactly your output' : 'This mistake gives exactly your output',
  unknown: 'No known mistake fits',
  unknownAdvice:
    'Trace your program on this maze, beside the playback. If it is right on this maze alone, look for state left over from the one before.',
  open: 'Open this maze in the playground',
};

export type Words = typeof en;
