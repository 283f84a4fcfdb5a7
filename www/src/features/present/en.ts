import { counted } from '../../words';

export const en = {
  present: 'Present',
  presentHint: 'Full screen. PageDown steps, and R reveals',
  askSquares: 'How many squares?',
  askTurns: (k: number): string => `At most ${counted(k, 'turn')}?`,
  reveal: 'Reveal',
  hide: 'Hide',
  leave: 'Stop presenting',
};

export type Words = typeof en;
