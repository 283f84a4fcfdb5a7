import type { InputDescription, NumberRole, PartFact, RegularityFact, Tried } from '../../../engine/playground';
import { type Phrases, pluralise, sentence } from '../../../words';

const listed = (items: string[]): string => new Intl.ListFormat('en-GB').format(items);
export const code = (symbol: string): string => `\`${symbol}\``;

const ROLES: Record<NumberRole, string> = {
  layers: 'layers',
  rows: 'rows',
  cols: 'columns',
  side: 'the side',
  length: 'a count',
  row: 'a row',
  col: 'a column',
  other: 'a number',
};

function shape({ framing, parts, fixedSize, base }: InputDescription): string {
  const grid = fixedSize ? `a ${fixedSize.join(' × ')} grid` : 'a grid';
  const ofPart = (part: PartFact): string => {
    if (part.kind === 'word') return 'a word';
    if (part.kind === 'number-grid') return `${grid} of numbers from ${part.low} to ${part.high}`;
    if (part.kind !== 'grid')
      return `${part.kind === 'list' ? 'a list, each with ' : ''}${listed(part.roles.map((role) => ROLES[role]))}`;
    const marks = listed(part.marks.map((mark) => `one ${code(mark)}`));
    return `${grid} of ${listed(part.symbols.map(code))}${marks && ` with ${marks}`}`;
  };
  const own = parts.map(ofPart).join(', then ') + (base === undefined ? '' : `; coordinates count from ${base}`);
  if (framing.kind === 'counted') return `a count of cases, each with ${own}`;
  if (framing.kind === 'terminated') return `cases up to ${code(framing.line)}, each with ${own}`;
  return framing.kind === 'until-end' ? `cases up to the end, each with ${own}` : own;
}

const regularities: Phrases<RegularityFact> = {
  border: ({ symbol }) => `the border is all ${code(symbol)}`,
  'all-symbols': 'every symbol occurs',
  once: ({ symbol }) => `there is exactly one ${code(symbol)}`,
  'once-on-edge': ({ symbol }) => `there is exactly one ${code(symbol)}, on the border`,
  square: 'the grid is square',
  ordered: 'the first cell of a line is neither below nor right of the second',
  connected: ({ symbol }) => `there is a route that avoids every ${code(symbol)}`,
  'two-wide': 'there are at least two rows and two columns',
  inner: 'the coordinates would also do if counted from 0',
  range: 'the other numbers are in the sample’s range',
  corners: ({ first, last }) => `the first cell is ${code(first)} and the last is ${code(last)}`,
  'points-on': ({ symbol }) => `the coordinates are of cells with ${code(symbol)}`,
  distinct: 'no coordinates are repeated',
};

const prints = (output: string): string => (output ? `prints “${output}”` : 'prints nothing');

export const search = {
  title: 'Find a bug',
  reference: 'Reference solution',
  addReference: 'Add a reference solution',
  referenceIs: (language: string, lines: number): string => `Reference: ${language}, ${pluralise(lines, 'line')}`,
  backToSample: 'Back to my sample',
  inputs: 'Inputs to try',
  more: 'Another sample, or a generator',
  otherSample: 'Another sample input',
  generator: 'Generator',
  hints: {
    reference: 'Paste any accepted solution, in C, C++ or Python',
    otherSample: 'A second sample narrows the guess',
    generator: 'A program that reads a seed from standard input, and prints an input',
  },
  chooseShape: 'The input is:',
  guarantees: 'These hold in the sample. Tick those that the problem guarantees:',
  shape,
  regularities,
  generatedAs: (own: string): string => sentence(`generated as: ${own}`),
  byGenerator: 'The inputs come from your generator.',
  edit: 'Edit',

  differs: (own: string, other: string): string => `Yours ${prints(own)} here. The reference ${prints(other)}.`,
  differsAlone: (own: string, other: string): string =>
    `It ${prints(own)} here. Given one case at a time, it ${prints(other)}.`,
  transposeDiffers: 'It answers differently when rows and columns are exchanged.',
  thisInput: 'This input',
  transposed: 'Its transpose',
  mayHaveDirection: 'If the problem treats rows and columns alike, one of these answers is wrong.',
  useTranspose: 'Debug the transpose',
  mayBothBeRight: 'If the problem has several right answers, this difference may be no fault.',
  slow: (seconds: number): string =>
    `It ran out of time on a larger input. Even on this small one, it had not ended after ${pluralise(seconds, 'second')}.`,
  slowOnLarger: (rows: number, cols: number): string =>
    `It ran out of time on a ${rows} × ${cols} grid. That is a fault if the problem allows that size.`,
  relaxed: (facts: string[]): string =>
    `In the sample, ${listed(facts)}. That is not so here: check that the problem allows it.`,
  nothing: (inputs: number): string =>
    `No failure on ${pluralise(inputs, 'input')}. That does not show the program to be right.`,
  tried: ({ rejected, transposed, split, longestSide, isOutOfTime }: Tried): string =>
    [
      longestSide && `The grids had sides of up to ${pluralise(longestSide, 'cell')}.`,
      transposed && `${pluralise(transposed, 'input')} also ran transposed.`,
      split && `${pluralise(split, 'input')} also ran one case at a time.`,
      rejected && `The reference failed on ${pluralise(rejected, 'other input')}.`,
      isOutOfTime && 'The search ran out of time.',
    ]
      .filter(Boolean)
      .join(' '),
  unchecked: 'With nothing to compare with, the answers were not checked.',
  showStray: 'Show the input on which that happens',

  noSample: 'The sample input is empty. Enter it, so that inputs like it can be made.',
  longSample: (bytes: number): string => `A sample may have at most ${bytes.toLocaleString('en')} bytes.`,
  noShape: 'No known shape of input fits the sample. Add a generator: a program that prints inputs.',
  setUp: 'Reference and inputs',
  doesNotCompile: { reference: 'The reference does not compile.', generator: 'The generator does not compile.' },
  fails: { reference: 'The reference fails the sample.', generator: 'The generator gives no input.' },
  itPrints: (output: string): string => `It ${prints(output)}.`,
};
