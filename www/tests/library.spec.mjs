import { solve } from '../dist/mazewalk.mjs';
import { expect, TIE, test } from './support/index.mjs';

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
  expect(await solve(TIE)).toStrictEqual({ format: 'hdu1728', warnings: [], mazes: [{ ...maze, ...routes }] });
});

test('options choose the marks and the routes', async () => {
  const { mazes } = await solve('...\n.#.', {
    start: { row: 2, col: 1 },
    end: { row: 2, col: 3 },
    k: 1,
    routes: ['withinK'],
  });
  expect(mazes[0]).toMatchObject({ left: null, shortest: null, withinK: { outcome: 'too-many-turns', squares: null } });
});

test('a problem that is named gets its judge’s output, and is never guessed', async () => {
  const text = '2 3\nA#B\n...\n';
  expect(await solve(text, { problem: 'cses1193' })).toMatchObject({ format: 'cses1193', output: 'YES\n4\nDRRU\n' });
  expect(Object.keys(await solve(text))).toEqual(['format', 'warnings', 'mazes']);
  expect((await solve(text)).format).toBe('grid');
});

test('bad input is rejected, and the next call still works', async () => {
  await expect(solve('S..\n#?.')).rejects.toMatchObject({
    line: 2,
    column: 2,
    message: expect.stringContaining('Line 2'),
  });
  await expect(solve(' '.repeat(2 ** 26 + 1))).rejects.toThrow('64 MiB');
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
    await expect(solve('SE', options)).rejects.toThrow(TypeError);
  }
  await expect(solve()).rejects.toThrow(TypeError);
  expect((await solve('SE', null)).mazes[0].shortest.moves).toBe('E');
});

test('it is a module for browsers too', async ({ page, site }) => {
  await page.goto(`${site.url}embed.html`);
  const format = await page.evaluate(async (text) => (await (await import('./mazewalk.mjs')).solve(text)).format, TIE);
  expect(format).toBe('hdu1728');
});
