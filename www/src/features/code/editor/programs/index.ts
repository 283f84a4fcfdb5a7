// Programs to begin with, by problem.

import type { SourceLanguage } from '../../../../runner/program';
import hduDepthFirst from './hdu1728-depth-first.cpp';
import hduRays from './hdu1728-rays.py';
import hduSmallArray from './hdu1728-small-array.c';
import hduStarterC from './hdu1728-starter.c';
import hduStarterPython from './hdu1728-starter.py';
import pojFollower from './poj3083-follower.cpp';
import pojStack from './poj3083-stack.py';
import pojStarterC from './poj3083-starter.c';
import pojStarterPython from './poj3083-starter.py';

export type ExampleName = 'depthFirst' | 'rays' | 'smallArray' | 'follower' | 'stack';

interface Programs {
  /** That in C is C++ as well. */
  starter: { c: string; python: string };
  /** Each has a bug. */
  examples: [ExampleName, SourceLanguage, string][];
}

export const PROGRAMS: Record<string, Programs> = {
  hdu1728: {
    starter: { c: hduStarterC, python: hduStarterPython },
    examples: [
      ['depthFirst', 'cpp', hduDepthFirst],
      ['rays', 'python', hduRays],
      ['smallArray', 'c', hduSmallArray],
    ],
  },
  poj3083: {
    starter: { c: pojStarterC, python: pojStarterPython },
    examples: [
      ['follower', 'cpp', pojFollower],
      ['stack', 'python', pojStack],
    ],
  },
};
