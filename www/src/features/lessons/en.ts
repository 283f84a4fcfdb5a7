/** By id. */
const lessons: Record<string, string> = {
  race: 'Both hands',
  left: 'Left hand',
  right: 'Right hand',
  shortest: 'Breadth-first, by layers',
  queue: 'Breadth-first, by cells',
  stack: 'Depth-first',
  turns: 'Rays',
  'depth-first': 'Depth-first, within k',
  'skip-equal': 'Depth-first, skipping equals',
  headings: 'A count per heading',
  'one-flag': 'One flag per cell',
};

/** A mistaken twin is also a switch beside its lesson. */
const mistakes: Record<string, string> = { 'skip-equal': 'Also skip equal counts' };

const ways: Record<string, string> = { N: 'N', E: 'E', S: 'S', W: 'W' };

export const en = {
  lessons,
  mistakes,
  ways,
  lesson: 'What to play',
  noPlayback: 'Too large for playback',
  showCode: 'Show the code',
  compare: 'Compare with',
  nothing: 'Nothing',
  order: 'Order of trying',
  stepOf: (step: number, steps: number): string => `step ${step} of ${steps}`,
  walk: 'Walk it yourself',
  walkRule: 'The rule to walk by',
  stopWalking: 'Done',
};

export type Words = typeof en;
