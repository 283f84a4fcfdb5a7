import type { Mode } from '../../engine';
import { pluralise } from '../../words';

const ask: Record<Mode, (k: number) => string> = {
  follow: () => 'How many squares from S to E?',
  turns: (k) => `At most ${pluralise(k, 'turn')}?`,
  shortest: () => 'How many moves, at the least?',
  straightest: () => 'How many turns, at the least?',
};

export const en = {
  present: 'Present',
  presentHint: 'Full screen. An arrow or a clicker steps, and R reveals',
  way: 'Show it to a class',
  ask,
  reveal: 'Reveal',
  hide: 'Hide',
  leave: 'Stop presenting',
};

export type Words = typeof en;
