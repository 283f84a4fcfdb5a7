// Programs to practise on.

import type { LanguageId } from '../../../../runner/languages';
import hduDepthFirst from './hdu1728-depth-first.cpp';
import hduRays from './hdu1728-rays.py';
import hduSmallArray from './hdu1728-small-array.c';
import pojFollower from './poj3083-follower.cpp';
import pojStack from './poj3083-stack.py';

export type ExampleName = 'depthFirst' | 'rays' | 'smallArray' | 'follower' | 'stack';

/** By problem. Each has a bug. */
export const EXAMPLES: Record<string, [ExampleName, LanguageId, string][]> = {
  hdu1728: [
    ['depthFirst', 'cpp', hduDepthFirst],
    ['rays', 'python', hduRays],
    ['smallArray', 'c', hduSmallArray],
  ],
  poj3083: [
    ['follower', 'cpp', pojFollower],
    ['stack', 'python', pojStack],
  ],
};
