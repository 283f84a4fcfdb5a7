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
  order: 'Order of trying',
  stepOf: (step: number, steps: number): string => `step ${step} of ${steps}`,
  walk: 'Walk it yourself',
  walkRule: 'The rule to walk by',
  stopWalking: 'Done',
};

export type Words = typeof en;
