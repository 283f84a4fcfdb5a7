// Each example teaches one thing.

import type { View } from '../engine';
import { blank, exampleInput, problemNamed, viewOf } from '../engine/playground';
import { fromLink, type Work, withText } from './work';

const lines = (text: string): string => `${text.replace(/\s*\|\s*/g, '\n')}\n`;
const HDU_SAMPLE_GRID = '5 5|...**|*.**.|.....|.....|*....';
const TIE = lines('1|3 3|...|...|*..|1 1 1 2 3');

/** Each example is a maze text, or the id of a problem whose example input is used. */
export const EXAMPLES = {
  threeWays: 'poj3083',
  pojSample: lines(`2|8 8|########|#......#|#.####.#|#.####.#|#.####.#|#.####.#|#...#..#|#S#E####|
    9 5|#########|#.#.#.#.#|S.......E|#.#.#.#.#|#########`),
  lopsided: lines(`1|13 9|#############|#...#...#...#|#.#.#.#.#.#.#|#.#...#...#.#|#.#########.#|#.#...#...#.#|
    #.#.#.#.#.#.#|#...#...#...#|#S#E#########`),
  island: lines('1|9 7|#########|S.......#|#.......#|#...#E..#|#...##..#|#.......#|#########'),
  hduSample: lines(`2|${HDU_SAMPLE_GRID}|1 1 1 1 3|${HDU_SAMPLE_GRID}|2 1 1 1 3`),
  tie: TIE,
  straighter: 'hdu1728',
  breadthOrDepth: lines('S.......|..##....|...#....|...#...E|........'),
  cellOrHeading: TIE,
};

export type Example = keyof typeof EXAMPLES;

const VIEWS: Partial<Record<Example, Partial<View>>> = {
  tie: { lesson: 'depth-first' },
  breadthOrDepth: { show: ['shortest'], lesson: 'queue', versus: 'stack' },
  cellOrHeading: { lesson: 'one-flag', versus: 'headings' },
};

function fromText(text: string): Work {
  return withText({ mazes: [], index: 0, view: viewOf('poj3083'), writing: 'grid' }, text);
}

export function example(name: Example): Work {
  const source = EXAMPLES[name];
  const work = fromText(problemNamed(source) ? exampleInput(source) : source);
  return { ...work, view: { ...work.view, ...VIEWS[name] } };
}

export const blankWork = ({ problem }: View): Work =>
  fromLink({ mazes: [blank(problem)], index: 0, view: viewOf(problem) });
