import { pluralise } from '../../words';

/** Labels for the checkbox that switches a lesson to its mistaken variant. */
const mistakes: Record<string, string> = { 'skip-equal': 'Also skip equal counts' };

const directions: Record<string, string> = { N: 'N', E: 'E', S: 'S', W: 'W' };

export const en = {
  mistakes,
  directions,
  lesson: 'What to play',
  noPlayback: 'Too large for playback',
  showCode: 'Show the code',
  compare: 'Compare with',
  nothing: 'Nothing',
  order: 'Order of directions',
  squaresWalked: (count: number): string => `${pluralise(count, 'square')} walked`,
  finished: (count: string): string => `finished, ${count}`,
  speed: 'Speed',
  walk: 'Walk it yourself',
  walkRule: 'The rule to walk by',
  stopWalking: 'Done',
};

export type Words = typeof en;
