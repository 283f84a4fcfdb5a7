import type { Example } from '../../app/examples';

const examples: Record<Example, [string, string]> = {
  threeWays: ['Three ways through', 'Each hand keeps to its own wall'],
  pojSample: ['POJ 3083 sample', 'Dead ends count, in and out'],
  lopsided: ['Left far longer than right', 'The wrong hand tours the whole maze'],
  island: ['The island', 'A follower never finds an end off its wall'],
  hduSample: ['HDU 1728 sample', 'One more turn changes no to yes'],
  tie: ['The tie', 'Equal turns, different headings'],
  straighter: ['Longer but straighter', 'Fewest turns is not fewest squares'],
  breadthOrDepth: ['Breadth against depth', 'A queue and a stack, side by side'],
  cellOrHeading: ['Per cell against per heading', 'One flag says no where four counts say yes'],
};

export const en = {
  examples,
  exampleOf: (judge: string): string => `An input of ${judge}`,
  examplesMenu: 'Examples',
};

export type Words = typeof en;
