import { expect, TIE, test } from './support/index.mjs';

test('mazewalk.mjs is a module for browsers too', async ({ page, site }) => {
  await page.goto(`${site.url}embed.html`);
  const format = await page.evaluate(async (text) => (await (await import('./mazewalk.mjs')).solve(text)).format, TIE);
  expect(format).toBe('hdu1728');
});
