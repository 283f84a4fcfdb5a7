import type { ArgumentFault } from '../../engine/playground';
import { type Phrases, pluralise } from '../../words';

const argumentFaults: Phrases<ArgumentFault> = {
  syntax: ({ line }) =>
    `Line ${line} of the input is not a value as LeetCode prints one, such as grid = [[0,1],[1,0]].`,
  count: ({ method, wanted, found }) => `${method} takes ${pluralise(wanted, 'argument')}, and the input has ${found}.`,
};

export const any = {
  input: 'Input',
  expected: 'Expected output',
  optional: 'optional',
  inputHint: 'The sample input',
  invitation: 'Paste a program in C, C++ or Python, and its sample input. A LeetCode class Solution works too.',
  start:
    'Run shows the output. Debug shows the program’s arrays, step by step. Find a bug looks for a small input on which it fails.',
  tooLong: (characters: number): string => `An input may have at most ${characters.toLocaleString('en')} characters.`,
  argumentFaults,
  passed: 'The output is the expected one.',
  nothingExpected: 'It ran to its end. Enter the expected output to have it compared.',
  differs: (line: number, found: string, expected: string): string =>
    !found
      ? `The output ends where “${expected}” is expected.`
      : expected
        ? `Line ${line} of the output has “${found}” where “${expected}” is expected.`
        : `Line ${line} of the output has an extra “${found}”.`,
  outOfStack: 'It ran out of stack, on an input so small that its recursion seems to have no end.',
  noInput: 'The input is empty.',
  toPrinting: 'Click a word to go to the step that printed it',
  offer: (judge: string): string => `It fails even the example of ${judge}.`,
  useAny: 'Is it for another problem? Open it in Any problem',
  paintWith: 'Paint with',
  gridNumber: 'Grid',
  otherSymbol: 'Another symbol',
  gridLabel: 'The input’s grid. The arrows move, Enter paints, and a character is typed into the cell.',
  cell: (row: number, col: number, symbol: string): string => `Row ${row}, column ${col}: ${symbol}`,
};
