import { readFile } from 'node:fs/promises';
import { test as base, expect } from '@playwright/test';
import { serveBlog, serveSite } from './servers.mjs';

export * from './samples.mjs';
export { expect };

const server = (start) => [
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async ({}, use) => {
    const started = await start();
    await use(started);
    started.close();
  },
  { scope: 'worker' },
];

export const test = base.extend({
  site: server(serveSite),
  blog: server(serveBlog),
  // Any uncaught error, and any request that leaves this computer, fails the test.
  page: async ({ page }, use) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.stack));
    page.on('request', (request) => /^https?:\/\/(?!127\.0\.0\.1)/.test(request.url()) && faults.push(request.url()));
    await page.addInitScript(watchWasm);
    await use(page);
    expect(faults).toEqual([]);
  },
  playground: async ({ page, site }, use) => {
    await page.goto(`${site.url}index.html`);
    await expect(page.locator('#output')).not.toBeEmpty();
    await use(page);
  },
  script: ({ site }, use) => use(`<script src="${site.url}mazewalk.js"></script>`),
});

function watchWasm() {
  const { instantiate } = WebAssembly;
  window.memories = [];
  WebAssembly.instantiate = async (...parts) => {
    const instance = await instantiate(...parts);
    window.memories.push(instance.exports.memory);
    return instance;
  };
}

export const wasmBytes = (page) => page.evaluate(() => window.memories[0].buffer.byteLength);
export const press = (scope, name) => scope.getByRole('button', { name, exact: typeof name === 'string' }).click();
export const output = (page) => page.locator('#output');
export const input = (page) => page.locator('#input');

export async function fromMenu(page, menu, item) {
  await page.getByLabel(menu, { exact: true }).click();
  await press(page, item);
}

/** Picks an option of a list that is in a menu. */
export async function chooseInMenu(page, menu, label, value) {
  await page.getByLabel(menu, { exact: true }).click();
  await page.getByRole('combobox', { name: label }).selectOption(value);
  await page.getByLabel(menu, { exact: true }).click();
}

export async function hideRoute(page, name) {
  await page.getByLabel('Learn', { exact: true }).click();
  await page.getByRole('checkbox', { name }).uncheck();
  await page.getByLabel('Learn', { exact: true }).click();
}

export const INPUT_MENU = 'Open, save or convert the input';
export const writeAs = (page, form) => chooseInMenu(page, INPUT_MENU, 'Write as', form);
export const mazeOfSize = (page, rows, cols) => page.getByLabel(`Maze, ${rows} by ${cols}.`);

/** Opens Share with the choices for its figure unfolded. */
export async function shareFigure(page) {
  await press(page, 'Share');
  const choices = page.locator('dialog details:has(.choices)');
  if ((await choices.getAttribute('open')) === null) await choices.locator('summary').click();
}

/** `host` is what the site allows. */
export async function postOn(page, host, form) {
  await page.getByLabel(/What the site allows|网站允许什么/).selectOption(host);
  if (form) await page.getByLabel(/^(Format|格式)$/).selectOption(form);
}

export async function resize(page, rows, cols) {
  await page.getByLabel('More tools').click();
  await page.getByLabel('Rows', { exact: true }).fill(String(rows));
  await page.getByLabel('Columns', { exact: true }).fill(String(cols));
  await press(page, 'Resize');
}

/** Through the real clipboard, to wherever the focus is. */
export async function paste(page, text) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press('ControlOrMeta+V');
}

/** Finds the cells as a user would, by hovering and reading. Returns a cell's middle in the window. */
export async function survey(page, scope = page.locator('maze-walk').first()) {
  await scope.locator('canvas').hover();
  const [row, col] = (await scope.locator('.where').textContent()).match(/\d+/g).map(Number);
  const canvas = await scope.locator('canvas').boundingBox();
  const [left, top, size] = await scope
    .locator('.cursor')
    .evaluate(({ style }) => [style.left, style.top, style.width].map(parseFloat));
  return (r, c) => [canvas.x + left + (c - col + 0.5) * size, canvas.y + top + (r - row + 0.5) * size];
}

export async function drag(page, from, ...rest) {
  await page.mouse.move(...from);
  await page.mouse.down();
  for (const point of rest) await page.mouse.move(...point);
  await page.mouse.up();
}

export function colourAt(scope, point) {
  return scope.locator('canvas').evaluate((canvas, [x, y]) => {
    const box = canvas.getBoundingClientRect();
    const scale = canvas.width / box.width;
    const pixel = canvas.getContext('2d').getImageData((x - box.left) * scale, (y - box.top) * scale, 1, 1).data;
    return `#${[...pixel.slice(0, 3)].map((part) => part.toString(16).padStart(2, '0')).join('')}`;
  }, point);
}

export async function downloaded(page, name, scope = page) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(scope, name)]);
  return readFile(await download.path());
}

/** Another tab of the same browser, on the playground. */
export async function openTab(context, site, fragment = '') {
  const tab = await context.newPage();
  await tab.goto(`${site.url}index.html${fragment && `#${fragment}`}`);
  await expect(output(tab)).not.toBeEmpty();
  return tab;
}

/** As a user closes it, so that the page hears of it. */
export async function closeTab(tab) {
  await Promise.all([tab.waitForEvent('close'), tab.close({ runBeforeUnload: true })]);
}

/** Opens each item of My work in turn, and returns what the text box says, the latest first. */
export async function listedTexts(page) {
  await page.locator('#open-drafts').click();
  await expect(page.locator('dialog')).toBeVisible();
  const ids = await page.locator('#drafts [data-draft]').evaluateAll((all) => all.map(({ dataset }) => dataset.draft));
  await page.keyboard.press('Escape');
  await expect(page.locator('dialog')).toHaveCount(0);
  const texts = [];
  for (const id of ids) {
    await page.locator('#open-drafts').dispatchEvent('click');
    await page.locator(`[data-draft="${id}"]`).dispatchEvent('click');
    await expect(page.locator('dialog')).toHaveCount(0);
    texts.push(await input(page).inputValue());
  }
  return texts;
}

/** Clicks a cell, and returns the text that this makes. */
export async function clickCell(page, row, col) {
  await page.mouse.click(...(await survey(page))(row, col));
  return input(page).inputValue();
}

/** Generates a maze of any size. */
export async function generate(page, pattern, rows, cols) {
  await resize(page, rows, cols);
  await page.getByLabel('New maze', { exact: true }).click();
  await page.getByLabel(/Keep within/).uncheck();
  await page.getByLabel('Seed').fill('1');
  await press(page, pattern);
}

/** The middle of a cell of a bare figure, in the window. */
export async function bareCells(figure, rows, cols) {
  const { x, y, width, height } = await figure.locator('canvas').boundingBox();
  return (row, col) => [x + ((col - 0.5) * width) / cols, y + ((row - 0.5) * height) / rows];
}

/** Says so if a test needs a program that is missing, which CI does not allow. */
export function skipWithout(program, isInstalled) {
  if (isInstalled) return;
  expect(process.env.CI, `${program} is needed in CI`).toBeFalsy();
  console.log(`Skipping a test that needs ${program}, which is not installed.`);
  test.skip();
}
