// mazewalk.mjs, as the npm package ships it.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { solve } from '../../dist/mazewalk.mjs';
import { TIE } from '../support/samples.mjs';

test('solve gives the released result in Node', async () => {
  const route = (squares, turns, moves) => ({ outcome: 'reached', squares, turns, moves });
  const direct = route(4, 1, 'ESS');
  const maze = { rows: 3, cols: 3, start: { row: 1, col: 1 }, end: { row: 3, col: 2 }, k: 1 };
  const routes = {
    left: route(6, 2, 'EESSW'),
    right: route(4, 2, 'SES'),
    shortest: direct,
    fewestTurns: direct,
    withinK: direct,
  };
  assert.deepEqual(await solve(TIE), { format: 'hdu1728', warnings: [], mazes: [{ ...maze, ...routes }] });
});

test('options choose the marks and the routes', async () => {
  const { mazes } = await solve('...\n.#.', {
    start: { row: 2, col: 1 },
    end: { row: 2, col: 3 },
    k: 1,
    routes: ['withinK'],
  });
  const [{ left, shortest, withinK }] = mazes;
  assert.deepEqual([left, shortest, withinK.outcome, withinK.squares], [null, null, 'too-many-turns', null]);
});

test('a problem that is named gets its judge’s output, and is never guessed', async () => {
  const text = '2 3\nA#B\n...\n';
  const { format, output } = await solve(text, { problem: 'cses1193' });
  assert.deepEqual([format, output], ['cses1193', 'YES\n4\nDRRU\n']);
  assert.deepEqual(Object.keys(await solve(text)), ['format', 'warnings', 'mazes']);
  assert.equal((await solve(text)).format, 'grid');
});

test('bad input is rejected, and the next call still works', async () => {
  await assert.rejects(solve('S..\n#?.'), {
    line: 2,
    column: 2,
    message: /Line 2/,
  });
  await assert.rejects(solve(' '.repeat(2 ** 26 + 1)), /64 MiB/);
  for (const options of [
    { problem: 'cses' },
    { k: -1 },
    { k: 1.5 },
    { k: '2' },
    { start: [1, 1] },
    { routes: ['up'] },
    { routes: 'left' },
    { routes: Array(1) },
    { walls: 1 },
  ]) {
    await assert.rejects(solve('SE', options), TypeError);
  }
  await assert.rejects(solve(), TypeError);
  assert.equal((await solve('SE', null)).mazes[0].shortest.moves, 'E');
});
