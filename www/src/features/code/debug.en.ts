import type { DivergenceKind } from '../../engine/sandbox';
import { type Phrases, pluralise, WORDS } from '../../words';

const { place } = WORDS.en;

const seen: Phrases<DivergenceKind> = {
  begins: ({ at }) => `The search begins at ${place(at)}, which is not the start.`,
  wall: ({ at }) => `The search goes on from ${place(at)}, which is a wall.`,
  impossible: ({ at, value, least }) => `It counts ${value} for ${place(at)}, where no route has less than ${least}.`,
  'too-high': ({ at, value, least }) => `It counts ${value} for ${place(at)}, where a correct route has ${least}.`,
  passes: ({ at }) => `It comes to the end, ${place(at)}, by a correct route.`,
  'over-limit': ({ at, turns }) => `Its route to ${place(at)} has ${pluralise(turns, 'turn')}, which is more than k.`,
  rejected: ({ at }) => `A correct route goes on to ${place(at)}.`,
  'equal-skipped': ({ at, value }) =>
    `Equal counts are skipped: ${place(at)} already has ${value}, but a correct route enters it from another direction.`,
  unseen: ({ at, from }) => `A correct route goes from ${place(from)} to ${place(at)}.`,
  waits: ({ at }) => `A correct route goes by ${place(at)}, which stays in the queue.`,
  strays: ({ hand, from, right, taken }) =>
    `From ${place(from)} the ${hand} hand goes to ${place(right)}, and the program to ${place(taken)}.`,
  stops: ({ hand, at }) => `The ${hand} hand goes on from ${place(at)}.`,
};

const at =
  (what: string) =>
  (line: number, step: number): string =>
    `Line ${line} ${what}, at step ${step}.`;

export const debug = {
  title: 'Debug',
  stop: 'Stop debugging',
  edit: 'Edit the input on the picture',
  seen,
  where: {
    begins: at('begins there'),
    wall: at('accepts it'),
    impossible: at('gives that count'),
    'too-high': at('gives that count'),
    passes: at('does not stop there'),
    'over-limit': at('accepts it'),
    rejected: at('rejects it'),
    'equal-skipped': at('rejects it'),
    unseen: at('moves on without checking it'),
    waits: at('takes a later entry'),
    strays: at('is where they diverge'),
    stops: at('is where the program stops'),
  },
  noDivergence: 'No step was found at which the run leaves a correct route. Step through it, and watch its counts.',
  base: 'Counted from',
  outside: (count: number): string => `Counted so, the maze has no cell for ${pluralise(count, 'trace line')}.`,
  howToTrace: 'To step through it, also print “@ row column” and any remark on a line, whenever it comes to a cell.',
  trace: (maze: number): string => `Step through the trace of maze ${maze}`,
  unseparated:
    'The trace lines are not among the answers, so they may be of any of these mazes. Print them to standard output, or run the program on one maze.',
  runAlone: (maze: number): string => `Use maze ${maze} alone as the input`,
  noTrace: (maze: number): string => `The output has no trace line, such as “@ 2 3”, for maze ${maze}.`,
};
