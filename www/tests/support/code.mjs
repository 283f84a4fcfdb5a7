import { readFileSync } from 'node:fs';
import { test as base, expect, fromMenu, press } from './index.mjs';
import { program } from './programs.mjs';

export * from './programs.mjs';

/** A recording of version 1. */
export const RUN = readFileSync(
  new URL('../../../crates/catalog/tests/fixtures/run-v1.txt', import.meta.url),
  'utf8',
).trim();
export const verdict = (page) => page.locator('#verdict');
export const editor = (page) => page.locator('.cm-content');
export const SLOW = { timeout: 100_000 };

export async function openSource(page, name, text) {
  await page
    .locator('#code-file')
    .setInputFiles({ name: name.split('/').pop(), mimeType: 'text/plain', buffer: Buffer.from(text) });
  await expect(editor(page)).toBeVisible();
  await expect(verdict(page)).toBeEmpty();
}

/** Returns the verdict's kind. */
export async function judge(page, name, text = program(name)) {
  await openSource(page, name, text);
  await page.locator('#judge').click();
  await expect(page.locator('#verdict[data-kind], .code-card [role=alert]')).toBeVisible(SLOW);
  expect(await page.locator('.code-card [role=alert]').allTextContents()).toEqual([]);
  return verdict(page).getAttribute('data-kind');
}

export async function runElsewhere(page) {
  await press(page, 'Your code');
  await fromMenu(page, 'More', /Run it elsewhere/);
}

/** `codePage` is one page for many tests, as starting a compiler takes seconds. */
export const test = base.extend({
  sharedPage: [
    async ({ browser, site }, use) => {
      const page = await browser.newPage({ viewport: { width: 1320, height: 830 }, locale: 'en' });
      await page.goto(`${site.url}index.html`);
      await use(page);
      await page.close();
    },
    { scope: 'worker' },
  ],
  codePage: async ({ sharedPage: page }, use) => {
    const faults = [];
    const note = (error) => faults.push(error.stack);
    page.on('pageerror', note);
    await use(page);
    page.off('pageerror', note);
    expect(faults).toEqual([]);
  },
});
