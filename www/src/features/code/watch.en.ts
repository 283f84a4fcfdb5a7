import type { DivergenceKind } from '../../engine/sandbox';
import { type Phrases, pluralise, WORDS } from '../../words';

const { place } = WORDS.en;

const seen: Phrases<DivergenceKind> = {
  begins: ({ at }) => `The search begins at ${place(at)}, which is not the start.`,
  wall: ({ at }) => `The search goes on from ${place(at)}, which is a wall.`,
  impossible: ({ at, value, least }) => `It counts ${value} for ${place(at)}, where no route has less than ${least}.`,
  'too-high': ({ at, value, least }) => `It counts ${value} for ${place(at)}, where a right route has ${least}.`,
  passes: ({ at }) => `It comes to the end, ${place(at)}, by a right route.`,
  'over-limit': ({ at, turns }) => `Its route to ${place(at)} has ${pluralise(turns, 'turn')}, which is more than k.`,
  rejected: ({ at }) => `A right route goes on to ${place(at)}.`,
  unseen: ({ at, from }) => `A right route goes from ${place(from)} to ${place(at)}.`,
  waits: ({ at }) => `A right route goes by ${place(at)}, which is left waiting.`,
  strays: ({ hand, from, right, taken }) =>
    `From ${place(from)} the ${hand} hand goes to ${place(right)}, and the program to ${place(taken)}.`,
  stops: ({ hand, at }) => `The ${hand} hand goes on from ${place(at)}.`,
};

const at =
  (what: string) =>
  (line: number, step: number): string =>
    `Line ${line} ${what}, at step ${step}.`;

export const watch = {
  title: 'Watch',
  stop: 'Stop watching',
  inspect: 'Click a cell to go to the steps that touch it',
  show: 'Show',
  correct: 'Adjust',
  origins: ['The top row is number', 'The left column is number'] as [string, string],
  transposed: 'The column comes first',
  stepUnit: 'Step by',
  stepUnits: { line: 'By line', cell: 'By cell', call: 'By call' },
  variables: 'Variables',
  calls: 'Calls',
  more: (count: number): string => `… ${count} more …`,
  noTable:
    'Nothing is painted, as no array shaped like the maze was found: one with two subscripts of a fixed size, nested vectors or lists, or a Python set or dict keyed by row and column.',
  onlyWalls: 'Only the array with the walls was found. C++’s set and map, and arrays from malloc, are not painted.',
  endings: {
    crashed: 'It crashes at the last step.',
    'timed-out': 'Recording it took too long, so it stops here.',
    'output-limit': 'It prints without end, so the recording stops here.',
    stack: 'The browser’s stack ran out at the last step.',
    memory: 'Its memory ran out at the last step.',
  },
  seen,
  where: {
    begins: at('begins there'),
    wall: at('lets it in'),
    impossible: at('gives that count'),
    'too-high': at('gives that count'),
    passes: at('does not stop there'),
    'over-limit': at('lets it by'),
    rejected: at('turns it away'),
    unseen: at('leaves off without a look at it'),
    waits: at('takes a later entry'),
    strays: at('is where they part'),
    stops: at('is where the program stops'),
  },
  noDivergence: 'No step was found at which the run parts from a right route. Step through it, and watch its counts.',
  base: 'Counted from',
  outside: (count: number): string => `Counted so, the maze has no cell for ${pluralise(count, 'trace line')}.`,
  howToTrace: 'To watch it, also print “@ row column” and any remark on a line, whenever it comes to a cell.',
  trace: (maze: number): string => `Watch the trace of maze ${maze}`,
  unseparated:
    'The trace lines are not among the answers, so they may be of any of these mazes. Print them to standard output, or run the program on one maze.',
  runAlone: (maze: number): string => `Use maze ${maze} alone as the input`,
  noTrace: (maze: number): string => `The output has no trace line, such as “@ 2 3”, for maze ${maze}.`,
};
