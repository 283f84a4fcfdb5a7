import { readFileSync } from 'node:fs';

const fixture = (name) =>
  readFileSync(new URL(`../../../crates/catalog/tests/fixtures/${name}`, import.meta.url), 'utf8');

export const POJ = fixture('poj-sample.txt');
export const HDU = fixture('hdu-sample.txt');
export const TIE = fixture('hdu-tie.txt');
export const LINKS_V1 = fixture('links-v1.txt').trim().split('\n');
export const ROOM = '1\n7 5\n#######\n#.....#\nS.....E\n#.....#\n#######\n';
export const COLOURS = {
  wall: '#2b3040',
  floor: '#ffffff',
  left: '#0072b2',
  shortest: '#009e73',
  turns: '#7b3fb8',
  red: '#e53935',
};
export const POST = readFileSync(new URL('../fixtures/post.md', import.meta.url), 'utf8');

/** Samples for `programs/any`. */
export const LAKES = { input: '3 4\nWW.W\n.W.W\nW...\n', expected: '3\n3\n' };
export const NEAREST = { input: 'grid = [[0,1,1],[1,1,1]]', expected: '[[0,1,2],[1,2,3]]' };
