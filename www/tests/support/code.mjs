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

/** Opens a program in Any problem, with its sample. */
export async function bring(page, name, source, sample) {
  await fromMenu(page, /More problems/, /^Any problem/);
  await openSource(page, name, source);
  await page.locator('#input').fill(sample.input);
  await page.locator('#expected').fill(sample.expected ?? '');
}

/** Returns the verdict's kind. */
export async function judge(page, name, text = program(name)) {
  await openSource(page, name, text);
  await page.locator('#judge').click();
  await expect(page.locator('#verdict[data-kind], .code-card [role=alert]')).toBeVisible(SLOW);
  expect(await page.locator('.code-card [role=alert]').allTextContents()).toEqual([]);
  return verdict(page).getAttribute('data-kind');
}

export const narration = (scope) => scope.locator('.debugger .narration');
export const seek = (scope, step) => scope.locator('#step').fill(String(step));
export const currentLine = (page) => page.locator('.cm-line[aria-current]');
export const codeLine = (page, part) => page.locator('.cm-line', { hasText: part });

/** The texts of the rows of a table, or of the tables in an element, with their cells joined by spaces. */
export const rowsOf = (element, cells = 'th, td') =>
  element
    .locator('tr')
    .evaluateAll(
      (rows, cells) => rows.map((row) => [...row.querySelectorAll(cells)].map((cell) => cell.textContent).join(' ')),
      cells,
    );

/** An array's values as a screen reader has them, a string for each row. */
export const valuesOf = async (scope, name) =>
  (await rowsOf(scope.locator(`table[data-values=${name}]`), 'td')).filter(Boolean);

export async function startDebugging(page) {
  await page.locator('#debug').click();
  await expect(page.locator('#state')).toBeVisible(SLOW);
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
      await page.goto(`${site.url}index.html?problem=poj3083`);
      await use(page);
      await page.close();
    },
    { scope: 'worker' },
  ],
  codePage: async ({ sharedPage: page }, use) => {
    // Any problem keeps every program that is pasted into it, so the next test must not begin there.
    if (await page.locator('#expected').count()) await press(page, /POJ 3083$/);
    const faults = [];
    const note = (error) => faults.push(error.stack);
    page.on('pageerror', note);
    await use(page);
    page.off('pageerror', note);
    expect(faults).toEqual([]);
  },
});
