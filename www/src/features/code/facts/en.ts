import type { Phrases } from '../../../words';
import type { LocatedFact } from '../state';

const listed = (names: string[]): string => new Intl.ListFormat('en-GB').format(names);

const checked: Phrases<LocatedFact> = {
  'extra-lines': ({ count, text }) =>
    `The output is right without ${count > 1 ? `${count} extra lines, such as` : 'the extra line'} “${text.slice(0, 60)}”.`,
  exchanged: ({ sizes, numbers, names }) =>
    `The answer becomes right when ${sizes ? 'the two sizes' : 'row and column'} (${listed(numbers)}) are exchanged in the input.${names ? ` This line puts them in ${listed(names)}.` : ''}`,
  'same-output': ({ inputs }) => `The output was the same for ${inputs} different inputs.`,
  'after-another': ({ case: number, names }) =>
    `Case ${number} is right alone, and wrong after ${number > 2 ? 'the earlier cases' : 'case 1'}.${names ? ` This line uses ${listed(names)}, left over from before.` : ''}`,
};

export const facts = {
  checked,
  heat: 'Heat map',
  heatNote: 'How often each cell has been read or written',
  accesses: (count: number): string => `${count.toLocaleString('en')} ${count === 1 ? 'time' : 'times'}`,
  whereTimeGoes: 'See where the time goes',
  neverRan: 'Never ran on this input:',
  lines: (first: number, last: number): string => `Lines ${first}–${last}`,
  repeated: (count: number, hasEnded: boolean): string =>
    `This line runs most often, ${count.toLocaleString('en')} times${hasEnded ? '' : ' in the part that was recorded'}.`,
};
