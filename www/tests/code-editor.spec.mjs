// Bringing code, keeping it, and what is fetched for it.

import { pathToFileURL } from 'node:url';
import { editor, example, judge, openSource, SLOW, verdict } from './support/code.mjs';
import { downloaded, expect, fromMenu, input, openTab, paste, press, test } from './support/index.mjs';
import { dist } from './support/servers.mjs';

const CPP = example('hdu1728-depth-first.cpp');
const PYTHON = example('poj3083-stack.py');
const status = (page) => page.locator('.code-card');

function requestsOf(page) {
  const paths = [];
  page.on(
    'request',
    (request) =>
      request.method() === 'GET' && request.url().startsWith('http') && paths.push(new URL(request.url()).pathname),
  );
  return paths;
}

test('a first visit fetches nothing of it, and opening it fetches only the editor', async ({ page, site }) => {
  const paths = requestsOf(page);
  await page.goto(`${site.url}index.html`);
  await expect(page.locator('#output')).not.toBeEmpty();
  expect(paths.filter((path) => /run\/|editor/.test(path))).toEqual([]);
  await press(page, 'Your code');
  await expect(editor(page)).toContainText('int follow(int hand)');
  await expect(status(page)).toContainText(/downloads the compiler from this site: \d\d MB/);
  await page.getByLabel('Language').selectOption('python');
  await expect(editor(page)).toContainText('def follow');
  await expect(status(page)).toContainText(/downloads Python from this site: \d MB/);
  expect(paths.filter((path) => /run\/|editor/.test(path))).toEqual(['/tools/maze/editor.js']);
});

test('source that is pasted anywhere opens it, with its language and problem', async ({ playground: page }) => {
  await paste(
    page,
    CPP.split('\n')
      .map((line, index) => `${index + 1} ${line}`)
      .join(' '),
  );
  await expect(editor(page)).toContainText('bool go(');
  await expect(page.locator('#repairs')).toContainText('line breaks put back');
  await expect(page.getByLabel('Language')).toHaveValue('cpp');
  await expect(page.getByRole('button', { name: /HDU 1728/ })).toHaveAttribute('aria-pressed', 'true');
  await press(page, 'Use the original');
  await expect(page.locator('.cm-line')).toHaveCount(1);

  await input(page).focus();
  await paste(page, PYTHON);
  await expect(page.getByLabel('Language')).toHaveValue('python');
  await expect(page.getByRole('button', { name: /POJ 3083/ })).toHaveAttribute('aria-pressed', 'true');
  await expect(input(page)).toHaveValue(/^1\n17 11\n/);

  await editor(page).click();
  await page.keyboard.press('ControlOrMeta+A');
  await paste(page, 'public class Main { public static void main(String[] a) {} }');
  await expect(status(page)).toContainText('Only C, C++ and Python run here');
  await expect(editor(page)).toContainText('def is_open');
});

test('a file in GBK keeps its remarks, whichever way it is opened', async ({ playground: page }) => {
  const buffer = Buffer.concat([
    Buffer.from('#include <stdio.h>\n// '),
    Buffer.from([0xc3, 0xd4, 0xb9, 0xac]),
    Buffer.from('\nint main() {}'),
  ]);
  await page.locator('#file').setInputFiles({ name: 'a.c', mimeType: 'text/plain', buffer });
  await expect(editor(page)).toContainText('// 迷宫');
  await page
    .locator('#code-file')
    .setInputFiles({ name: 'a.exe', mimeType: 'text/plain', buffer: Buffer.from('MZ\x01\x02\x03\0\0\0\0') });
  await expect(page.getByRole('alert')).toContainText('a.exe is not a program’s source');
  await expect(editor(page)).toContainText('// 迷宫');
});

test('code is kept with the work: through a reload, another maze, another program and a file', async ({
  playground: page,
  context,
  site,
}) => {
  await openSource(page, 'first.cpp', CPP);
  await editor(page).click();
  await page.keyboard.press('ControlOrMeta+Home');
  await page.keyboard.type('// mine\n');
  await page.reload();
  await expect(editor(page)).toContainText('// mine');
  await fromMenu(page, 'New maze', /HDU 1728 sample/);
  await expect(input(page)).toHaveValue(/^2\n5 5/);
  await expect(editor(page)).toContainText('// mine');
  await openSource(page, 'second.py', PYTHON);
  await expect(editor(page)).not.toContainText('// mine');
  await press(page, 'Undo');
  await expect(editor(page)).toContainText('// mine');

  const tab = await openTab(context, site);
  await expect(editor(tab)).toContainText('def is_open');
  await tab.locator('#open-drafts').click();
  await expect(tab.locator('[data-draft]')).toHaveText([/second\.py.*Python program/s, /first\.cpp.*C\+\+ program/s]);
  const file = JSON.parse(await downloaded(tab, 'Save as a file', tab.locator('#drafts li').last()));
  expect(file).toMatchObject({ mazewalk: 3, code: `// mine\n${CPP}`, language: 'cpp' });
  await tab.locator('[data-draft]').last().click();
  await expect(editor(tab)).toContainText('// mine');
});

test('a saved item of version 3 opens with its code', async ({ playground: page }) => {
  await page.locator('#file').setInputFiles('tests/fixtures/record-v3.json');
  await expect(editor(page)).toContainText('print("no")');
  await expect(page.getByLabel('Language')).toHaveValue('python');
  await expect(input(page)).toHaveValue('1\n3 2\n..\n..\n*.\n1 1 1 2 3\n');
});

test('the download can be cancelled, is made once, and Stop ends a run', async ({ playground: page }) => {
  await page.route('**/run/pyodide.asm.wasm*', () => undefined);
  await press(page, /POJ 3083$/);
  await openSource(
    page,
    'a.py',
    'input()\nwhile True:\n    try:\n        print(sum(range(10**12)))\n    except:\n        pass',
  );
  await page.locator('#judge').click();
  await expect(page.getByRole('progressbar', { name: /^Downloading: .* of \d MB/ })).toBeVisible();
  await press(page, 'Cancel');
  await expect(status(page)).toContainText('Stopped.');
  await page.unrouteAll();
  await page.locator('#judge').click();
  await expect(status(page)).toContainText('Classic mistakes', SLOW);
  const sandbox = await page.locator('iframe').elementHandle();
  await press(page, 'Stop');
  await expect.poll(() => sandbox.evaluate((frame) => frame.isConnected)).toBe(false);
  await expect(verdict(page)).toBeEmpty();

  await page.reload();
  const paths = requestsOf(page);
  expect(await judge(page, 'b.py', PYTHON)).toBe('wrong');
  expect(paths.filter((path) => path.includes('run/'))).toEqual([]);
});

for (const [where, said] of [
  ['a site without run/', 'run/ folder is missing'],
  ['a file', 'opened as a file'],
]) {
  test(`${where} says so, and offers to run it elsewhere`, async ({ page, site }) => {
    await page.route('**/run/*', (route) => route.fulfill({ status: 404 }));
    await page.goto(where === 'a file' ? pathToFileURL(`${dist}/index.html`).href : `${site.url}index.html`);
    await openSource(page, 'a.cpp', CPP);
    await expect(page.getByRole('alert')).toContainText(said);
    await page.locator('#judge').click();
    await expect(page.getByRole('alert')).toContainText(said);
    await press(page.locator('.code-card .notice'), 'Run it elsewhere');
    await expect(page.locator('#probe')).toContainText('...');
  });
}
