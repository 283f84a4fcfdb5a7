import type { TradeOff } from '../../engine';
import { pluralise } from '../../words';

export const en = {
  squaresVisited: 'Squares visited',
  howItWorks: 'How it works →',
  like: (judge: string): string => `See ${judge} →`,
  fixedK: (k: number): string => `In this problem k is always ${k}.`,
  routesDrawn: 'Routes to draw',
  firstHeading: 'First heading',
  autoHeading: 'automatic',
  question: (k: number): string => `At most ${pluralise(k, 'turn')}?`,
  kSlider: 'Most turns allowed',
  unit: (isTurns: boolean, count: number): string => `${isTurns ? 'turn' : 'square'}${count === 1 ? '' : 's'}`,
  tradeOff: 'Fewest squares for each k',
  noChart: 'This maze is too large to chart the fewest squares for each k.',
  noTradeOff: 'More turns would not make the route shorter.',
  wouldTake: ({ turns, squares }: TradeOff): string =>
    `With ${pluralise(turns, 'turn')}, the route would have ${squares} squares.`,
  output: 'Expected output',
  noOutput: 'None, until the input can be read.',
  fits: (judge: string): string => `This text has the layout of another problem: ${judge}.`,
  answerAs: (judge: string): string => `Answer it as ${judge}`,
  sampleAgrees: 'This agrees with the sample’s output.',
  sampleDiffers: (line: number, text: string): string =>
    `The sample’s output differs at line ${line}, where it has ${text || 'nothing'}.`,
  copyOutput: 'Copy the output',
};

export type Words = typeof en;
