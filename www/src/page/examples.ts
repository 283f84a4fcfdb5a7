// Each example teaches one thing.

import { type Judge, type Lesson, viewOf } from '../engine';
import { type Work, withText } from './state';

const lines = (text: string): string => `${text.replace(/\s*\|\s*/g, '\n')}\n`;
const HDU_SAMPLE_GRID = '5 5|...**|*.**.|.....|.....|*....';

export const EXAMPLES = {
  threeWays: lines(`1|17 11|#################|#.....#.....#...#|#.###.#.###.#.#.#|#.#.#...#.....#.#|#.#.#######.###.#|
    S...#.....#...#.#|#.#.#.###.###.#.#|#.#...#.........E|#.#####.###.###.#|#.....#...#.....#|#################`),
  pojSample: lines(`2|8 8|########|#......#|#.####.#|#.####.#|#.####.#|#.####.#|#...#..#|#S#E####|
    9 5|#########|#.#.#.#.#|S.......E|#.#.#.#.#|#########`),
  lopsided: lines(`1|13 9|#############|#...#...#...#|#.#.#.#.#.#.#|#.#...#...#.#|#.#########.#|#.#...#...#.#|
    #.#.#.#.#.#.#|#...#...#...#|#S#E#########`),
  island: lines('1|9 7|#########|S.......#|#.......#|#...#E..#|#...##..#|#.......#|#########'),
  hduSample: lines(`2|${HDU_SAMPLE_GRID}|1 1 1 1 3|${HDU_SAMPLE_GRID}|2 1 1 1 3`),
  tie: lines('1|3 3|...|...|*..|1 1 1 2 3'),
  straighter: lines('1|6 10|..........|.********.|...******.|**..*****.|***.......|..*.****.*|3 1 2 6 5'),
};

export type Example = keyof typeof EXAMPLES;

const LESSONS: Partial<Record<Example, Lesson>> = { tie: 'depth-first' };

function fromText(text: string): Work {
  return withText({ mazes: [], index: 0, view: viewOf('poj3083'), writing: 'poj3083' }, text);
}

export function example(name: Example): Work {
  const work = fromText(EXAMPLES[name]);
  return { ...work, view: { ...work.view, lesson: LESSONS[name] ?? work.view.lesson } };
}

const rows = (count: number, row: string): string => `${row}|`.repeat(count);

/** Room to draw in, within each judge's rules. */
const BLANKS: Record<Judge, string> = {
  poj3083: `1|13 9|#############|${rows(3, '#...........#')}S...........E|${rows(3, '#...........#')}#############`,
  hdu1728: `1|9 13|${rows(9, '.............')}3 1 1 13 9`,
};

export const blank = (mode: Judge): Work => fromText(lines(BLANKS[mode]));
