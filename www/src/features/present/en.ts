import type { Mode } from '../../engine';
import { pluralise } from '../../words';

const ask: Record<Mode, (k: number) => string> = {
  follow: () => 'How many squares?',
  turns: (k) => `At most ${pluralise(k, 'turn')}?`,
  shortest: () => 'How many moves, at the least?',
  straightest: () => 'How many turns, at the least?',
};

export const en = {
  present: 'Present',
  presentHint: 'Full screen. PageDown steps, and R reveals',
  ask,
  reveal: 'Reveal',
  hide: 'Hide',
  leave: 'Stop presenting',
};

export type Words = typeof en;
