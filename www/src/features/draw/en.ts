import type { Pattern } from '../../engine/playground';

const patterns: Record<Pattern, string> = {
  perfect: 'Perfect maze',
  braided: 'Braided maze',
  rooms: 'Rooms',
  scattered: 'Scattered walls',
  spiral: 'Spiral',
};

export const en = {
  patterns,
  tools: { wall: 'Wall', erase: 'Erase', start: 'Start', end: 'End', line: 'Line', rectangle: 'Rectangle', pan: 'Pan' },
  toolGroup: 'Tools',
  fit: 'Zoom to fit',
  moreTools: 'More tools',
  empty: 'Empty maze',
  keepRules: (judge: string): string => `Keep within ${judge}’s rules`,
  sizeKept: 'The size was changed to keep within the judge’s rules.',
  generateAt: (size: string): string => `Generate at ${size}`,
  seed: 'Seed',
  randomSeed: (last: string): string => (last ? `random (was ${last})` : 'random'),
  rows: 'Rows',
  cols: 'Columns',
  resize: 'Resize',
  clear: 'Clear the walls',
  border: 'Wall the border',
};

export type Words = typeof en;
