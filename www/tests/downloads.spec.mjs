// The compiler's files and the editor, when the network or the cache fails.

import { editor, example, judge, openSource, SLOW, test, verdict } from './support/code.mjs';
import { expect, press } from './support/index.mjs';

const PYTHON = example('hdu1728-rays.py');

test('each failed download has its true message, and can be tried again', async ({ playground: page }) => {
  await page.clock.install();
  let answer;
  await page.route('**/run/sandbox.js*', (route) =>
    route.request().method() === 'GET' && answer ? answer(route) : route.continue(),
  );
  await openSource(page, 'a.py', PYTHON);
  const html = '<!DOCTYPE html><title>Log in</title>';
  for (const [index, [respond, said]] of [
    [(route) => route.fulfill({ status: 429 }), 'too many requests'],
    [(route) => route.fulfill({ contentType: 'text/html', body: html }), 'log in'],
    [(route) => route.fulfill({ status: 503 }), 'server reported an error'],
    [(route) => route.fulfill({ contentType: 'application/octet-stream', body: html }), 'log in'],
    [(route) => route.fulfill({ body: 'other bytes' }), 'arrived damaged'],
    [(route) => route.abort(), 'was interrupted'],
    [() => page.clock.fastForward(21_000), 'stalled'],
  ].entries()) {
    answer = respond;
    await press(page, index ? 'Try again' : 'Judge');
    await expect(page.getByRole('alert')).toContainText(said);
  }
  answer = undefined;
  await press(page, 'Try again');
  await expect(verdict(page)).toHaveAttribute('data-kind', 'wrong', SLOW);
});

test('a damaged file in the cache is fetched again', async ({ playground: page }) => {
  expect(await judge(page, 'a.py', PYTHON)).toBe('wrong');
  const damaged = await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    for (const request of await cache.keys()) {
      const bytes = new Uint8Array(await (await cache.match(request)).arrayBuffer());
      bytes[bytes.length >> 1] ^= 1;
      await cache.put(request, new Response(bytes));
    }
    return (await cache.keys()).length;
  });
  expect(damaged).toBeGreaterThan(3);
  await page.reload();
  expect(await judge(page, 'b.py', PYTHON)).toBe('wrong');
});

test('an editor that did not load can be loaded again', async ({ playground: page }) => {
  await page.route('**/editor.js', (route) => route.abort(), { times: 1 });
  await press(page, 'Your code');
  await expect(page.getByRole('alert')).toContainText('editor could not be loaded');
  await press(page, 'Try again');
  await expect(editor(page)).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
});
