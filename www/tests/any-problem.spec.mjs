// A program for a problem outside the catalog: running it, debugging it, and sharing its run.

import { readFileSync } from 'node:fs';
import MarkdownIt from 'markdown-it';
import { GifReader } from 'omggif';
import { expectAccessible } from './support/accessible.mjs';
import {
  bring,
  codeLine,
  currentLine,
  editor,
  narration,
  program,
  rowsOf,
  SLOW,
  seek,
  startDebugging,
  test,
  valuesOf,
  verdict,
} from './support/code.mjs';
import { downloaded, expect, input, LAKES, NEAREST, paste, press } from './support/index.mjs';

const SOURCE = program('any/lakes.cpp');
const LABELS = ['1 1 0 2', '0 1 0 2', '3 0 0 0'];
const step = (page) => page.locator('#step').inputValue().then(Number);

async function run(page, kind) {
  await page.locator('#run').click();
  await expect(verdict(page)).toHaveAttribute('data-kind', kind, SLOW);
}

test('a pasted post is run on its sample, debugged, edited on the picture and kept', async ({ playground: page }) => {
  await paste(
    page,
    `Lakes\n\nSample Input\n${LAKES.input}\nSample Output\n${LAKES.expected}\n\`\`\`cpp\n${SOURCE}\`\`\`\n`,
  );
  await expect(input(page)).toHaveValue(LAKES.input);
  await expect(page.locator('#expected')).toHaveValue(LAKES.expected);
  await run(page, 'passed');
  await startDebugging(page);
  await expect(page.locator('[data-array][aria-pressed=true]')).toHaveText(['label']);
  expect(await valuesOf(page, 'label')).toEqual(LABELS);
  await expectAccessible(page);
  for (const part of ['.cm-editor', '.panels', '#state', '#step'])
    await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(830);

  await press(page, 'Edit the input on the picture');
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight', 'W']) await page.locator('canvas.editing').press(key);
  await expect(input(page)).toHaveValue(LAKES.input.replace('WW.W', 'WWWW'));
  await expect.poll(() => valuesOf(page, 'label'), SLOW).toEqual(['1 1 1 1', '0 1 0 1', '2 0 0 0']);
  await expect(verdict(page)).toContainText('Line 1 of the output has “2” where “3” is expected.');
  await expect(page.locator('#own-output mark')).toHaveText('2');
  await expect(currentLine(page)).toContainText('printf("%d\\n", lakes)');
  await press(page, 'Undo');
  await expect(verdict(page)).toHaveAttribute('data-kind', 'passed', SLOW);

  await page.reload();
  await expect(editor(page)).toContainText('int flood');
  await expect(input(page)).toHaveValue(LAKES.input);
  await expect(page.locator('#expected')).toHaveValue(LAKES.expected);
});

test('keys, breakpoints, a cell’s history and the output all move in time', async ({ codePage: page }) => {
  await bring(page, 'a.cpp', SOURCE, LAKES);
  await startDebugging(page);
  await codeLine(page, 'lakes++').click();
  const line = () => currentLine(page);
  for (const [key, part] of [
    ['F10', 'int size = flood'],
    ['F11', 'int flood('],
    ['Shift+F11', 'int size = flood'],
    ['Alt+F10', 'int size = flood'],
    ['Alt+F10', 'lakes++'],
  ]) {
    await page.keyboard.press(key);
    await expect(line()).toContainText(part);
  }
  await page.locator('.cm-lineNumbers .cm-gutterElement', { hasText: /^24$/ }).click();
  for (const [key, said] of [
    ['F8', 'label[0][1] = 1'],
    ['F8', 'label[1][1] = 1'],
    ['Alt+F8', 'label[0][1] = 1'],
  ]) {
    await page.keyboard.press(key);
    await expect(narration(page)).toContainText(said);
  }
  await expect(page.locator('#variables')).toContainText('{r: 0, c: 0}');
  await page.locator('.cm-lineNumbers .cm-gutterElement', { hasText: /^24$/ }).click();

  const canvas = page.locator('.array canvas');
  for (const key of ['Shift+ArrowDown', 'Shift+ArrowDown', 'Shift+ArrowDown']) await canvas.press(key);
  await expect(page.locator('#history h3')).toContainText('label[2][0]');
  expect((await rowsOf(page.locator('#history'))).at(-1)).toMatch(/^3 line 14 step \d+$/);
  await page.locator('#history .jump').last().click();
  await expect(narration(page)).toHaveText('Line 14 sets label[2][0] = 3.');
  const written = await step(page);
  await page.getByLabel('Break on read or write').check();
  await page.keyboard.press('Alt+F8');
  await expect(narration(page)).toContainText('label[2][0] = 0');
  await page.keyboard.press('F8');
  expect(await step(page)).toBe(written);

  await page.locator('#own-output span', { hasText: '3' }).first().click();
  await expect(line()).toContainText('lakes)');
});

test('an input that is replaced at one go begins one item', async ({ playground: page }) => {
  await bring(page, 'a.cpp', SOURCE, LAKES);
  const count = async () => {
    await page.locator('#open-drafts').click();
    await expect(page.locator('#drafts [data-draft]').first()).toBeVisible();
    const items = await page.locator('#drafts [data-draft]').count();
    await page.keyboard.press('Escape');
    return items;
  };
  const before = await count();
  await input(page).fill('3 2\nW.\n.W\nW.\n');
  expect(await count()).toBe(before + 1);
  await expect(input(page)).toHaveValue('3 2\nW.\n.W\nW.\n');
});

test('a LeetCode solution takes its arguments, and names what is wrong with them', async ({ codePage: page }) => {
  await bring(page, 'a.py', program('any/nearest.py'), { ...NEAREST, expected: '[[0, 1, 2],\n [1, 2, 3]]' });
  await run(page, 'passed');
  await startDebugging(page);
  expect(await valuesOf(page, 'dist')).toEqual(['0 1 2', '1 2 3']);
  await page.locator('[data-array=grid]').click();
  expect(await valuesOf(page, 'grid')).toEqual(['0 1 1', '1 1 1']);
  await input(page).fill('grid = [[0,1]], k = 2');
  await expect(page.locator('.code-card [role=alert]')).toHaveText(
    'nearestZero takes 1 argument, and the input has 2.',
  );
});

for (const [name, source, kind, ending] of [
  ['empty.py', 'g = [[0] * 2 for _ in range(2)]\nn = int(input())\n', 'crash', 'It crashes at this step'],
  [
    'long.c',
    '#include <stdio.h>\nint main() {\n  int sum = 0;\n  for (int i = 0; i < 9000000; i++)\n    sum += i % 3;\n  puts("1");\n}',
    'inconclusive',
    'too long to record',
  ],
  ['endless.c', 'int g[2][2];\nint main() {\n  for (;;)\n    g[1][1]++;\n}', 'timeout', 'with the run unfinished'],
]) {
  test(`${name} shows what was recorded, and why it ends`, async ({ codePage: page }) => {
    await bring(page, name, source, { input: '' });
    await startDebugging(page);
    await expect(verdict(page)).toHaveAttribute('data-kind', kind);
    await expect(verdict(page)).toContainText('The input is empty.');
    await page.locator('#last-step').click({ force: true });
    await expect(narration(page)).toContainText(ending);
    if (name !== 'long.c') return;
    await expect(page.locator('.stage')).toContainText('no array to show');
    await seek(page, 123_457);
    expect(await rowsOf(page.locator('#variables'))).toEqual([
      expect.stringMatching(/^sum \d+$/),
      expect.stringMatching(/^i 6172\d$/),
    ]);
  });
}

test('a link and a post open at the same step, with the same arrays', async ({
  codePage: page,
  page: reader,
  blog,
  script,
}) => {
  await bring(page, 'a.cpp', SOURCE, LAKES);
  await startDebugging(page);
  await page.locator('[data-array=field]').click();
  await seek(page, 40);
  const said = await narration(page).textContent();
  const labels = await valuesOf(page, 'label');
  await press(page, 'Share');
  const link = await page.locator('#link').textContent();
  const markdown = await page.locator('#snippet').textContent();
  await page.getByLabel('First step of the GIF').fill('10');
  await page.getByLabel('Last step of the GIF').fill('19');
  const gif = new GifReader(await downloaded(page, 'GIF'));
  const png = await downloaded(page, 'PNG');
  await page.keyboard.press('Escape');
  expect([gif.numFrames(), png.subarray(1, 4).toString()]).toEqual([10, 'PNG']);

  for (const address of [blog.publish(new MarkdownIt({ html: true }).render(markdown + script)), link]) {
    await reader.goto(address);
    await expect(narration(reader)).toHaveText(said);
    await expect(reader.locator('[data-array][aria-pressed=true]')).toHaveText(['label', 'field']);
    expect(await valuesOf(reader, 'label')).toEqual(labels);
  }
  await expect(input(reader)).toHaveValue(LAKES.input);
  await expect(reader.locator('#expected')).toHaveValue(LAKES.expected);
});

test('a recording of version 2 opens whole', async ({ page, site }) => {
  const fragment = readFileSync(new URL('../../crates/watch/tests/fixtures/run-v2.txt', import.meta.url), 'utf8');
  await page.goto(`${site.url}index.html#${fragment.trim()}`);
  await expect(editor(page)).toContainText('int flood');
  await expect(input(page)).toHaveValue(LAKES.input);
  await expect(page.locator('#step')).toHaveValue('40');
  await page.locator('#last-step').click();
  expect(await valuesOf(page, 'label')).toEqual(LABELS);
});
