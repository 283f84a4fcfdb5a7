import type { Judge, Mistake, Verdict } from '../../engine';
import { counted, type Phrases } from '../../words';

const verdicts: Phrases<Verdict> = {
  right: 'Every answer is right.',
  'letter-case': 'A formatting slip: the answers are right, but the judge wants yes and no in lower case.',
  layout:
    'A formatting slip: the answers are right, but the judge wants one line per maze, single spaces, and nothing else.',
  count: ({ expected, found }) =>
    `${counted(found, 'answer')} for ${counted(expected, 'maze')}: ${found < expected ? 'a line is missing, or the program stopped early' : 'there are lines too many'}.`,
  wrong: ({ index, wrong }) => `Wrong on ${counted(wrong, 'maze')}. The first is maze ${index + 1}.`,
};

const mistakes: Record<Mistake, [string, string]> = {
  'axes-exchanged': ['x and y exchanged.', 'In “k x1 y1 x2 y2”, x is the column and y is the row.'],
  'skips-equal': [
    'Equal counts skipped.',
    'Two routes can reach a cell with equal turns but different headings, and only one may go on without turning. Skip a cell only when its stored count is lower.',
  ],
  'one-visit': [
    'One visited flag per cell.',
    'The first route to a cell may not have the best turns and heading. Keep the fewest turns for each cell and heading.',
  ],
  'ray-stops': [
    'A ray stops at a visited cell.',
    'Cells beyond it may still be new. Pass over visited cells, and stop only at a wall.',
  ],
  'first-move-counts': [
    'The first move counted as a turn.',
    'The first heading is free, so a straight route has 0 turns.',
  ],
  'fewer-than-k': ['Fewer than k in place of at most k.', 'A route with exactly k turns is allowed.'],
  'hands-exchanged': [
    'Hands exchanged.',
    'Left is the walker’s own left, and its count is printed first. Check whether your directions run clockwise.',
  ],
  'end-not-counted': ['An end not counted.', 'S and E both count, so the squares are the moves plus one.'],
  'revisits-not-counted': ['Revisits not counted.', 'A square counts each time that it is entered.'],
  'avoids-visited': [
    'Visited cells avoided while following.',
    'A follower has no memory. It walks back out of a dead end, and those squares count.',
  ],
  'depth-first-shortest': [
    'Depth-first length as the shortest.',
    'The first route found need not be the shortest. Search breadth first.',
  ],
};

const tested: Record<Judge, string> = {
  poj3083: 'The probe tests the five classic mistakes, on small mazes with dead ends and loops.',
  hdu1728: 'The probe tests the six classic mistakes, start equal to end, and k = 10, on small mazes.',
};

export const check = {
  title: 'Check my answer',
  run: '1. Run your program on this input',
  paste: '2. Paste what it printed',
  source: 'Input to check',
  probe: (judge: string): string => `Probe for ${judge}`,
  own: 'The playground’s input',
  copyInput: 'Copy the input',
  verdicts,
  mistakes,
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
