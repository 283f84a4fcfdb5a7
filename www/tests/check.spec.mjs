import { execFileSync } from 'node:child_process';
import { built } from './support/built.mjs';
import { runElsewhere } from './support/code.mjs';
import { expect, fromMenu, HDU, input, paste, press, TIE, test } from './support/index.mjs';

const finding = (page) => page.locator('#finding');

async function submit(page, judge, bug) {
  await page.getByLabel('Input to check').selectOption(judge);
  const probe = await page.locator('#probe').textContent();
  await page
    .getByLabel('Paste what it printed')
    .fill(execFileSync(built('examples/student'), [judge, bug], { input: probe, encoding: 'utf8' }));
}

test('a listed mistake is named, and its maze drawn with both answers', async ({ playground: page }) => {
  await runElsewhere(page);
  await submit(page, 'poj3083', 'depth-first');
  await expect(finding(page)).toContainText('Depth-first length as the shortest.');
  await expect(finding(page).getByRole('status')).toHaveText(/^Right answer: Shortest \d+\s*$/);
  await submit(page, 'hdu1728', 'one-visit');
  await expect(finding(page).locator('.mistake')).toHaveText(/^One visited flag per cell/);
  await expect(finding(page).locator('dd')).toHaveText(['yes', 'no']);
  await expect(finding(page).getByRole('status')).toHaveText(/^Right answer: yes/);
  await expect(finding(page).locator('.narration')).toContainText('This search answers no, which is wrong');
  await press(page, 'Open this maze in the playground');
  await expect(input(page)).toHaveValue(/^1\n\d \d\n/);
  await expect(page.locator('.verdict')).toHaveText(/^yes/);
});

test('an unlisted mistake is not named, and a pass says what was tested', async ({ playground: page }) => {
  await runElsewhere(page);
  await submit(page, 'hdu1728', 'same-cell');
  await expect(finding(page)).toContainText('No known mistake fits');
  await submit(page, 'hdu1728', 'right');
  await expect(finding(page)).toHaveText(/Every answer is right.*This input tests.*Not tested/s);
});

test('for the user’s own input, a formatting error is told from a wrong answer', async ({ playground: page }) => {
  await paste(page, HDU);
  await runElsewhere(page);
  await page.getByLabel('Input to check').selectOption('own');
  for (const [printed, words] of [
    ['NO\nYES', 'lower case'],
    ['no', 'a line is missing'],
    ['yes\nyes', 'Wrong on 1 maze'],
  ]) {
    await page.getByLabel('Paste what it printed').fill(printed);
    await expect(finding(page)).toContainText(words);
  }
});

test('source is not taken for output, nor an earlier maze for a refused text', async ({ playground: page }) => {
  await input(page).fill('1\n3 3\n#S#\nE?');
  await runElsewhere(page);
  await page.getByLabel('Input to check').selectOption('own');
  await expect(page.getByLabel('Paste what it printed')).toBeDisabled();
  await expect(page.locator('dialog')).toContainText('not a maze yet');
  await expect(finding(page)).toBeEmpty();
  await page.getByLabel('Input to check').selectOption('hdu1728');
  await page.getByLabel('Paste what it printed').fill('#include <stdio.h>\nint main() { puts("yes"); }');
  await expect(finding(page)).toContainText('This is a program');
  await press(page, 'Open it in Your code');
  await expect(page.locator('.cm-content')).toContainText('puts("yes")');
});

test('a program that stops early gets its first wrong maze', async ({ playground: page }) => {
  await paste(page, HDU);
  await runElsewhere(page);
  await page.getByLabel('Input to check').selectOption('own');
  await page.getByLabel('Paste what it printed').fill('li@pc:~/acm$ ./a.out < 1.in\nyes\nli@pc:~/acm$');
  await expect(finding(page)).toContainText(/The first is maze 1.*ends 1 answer early/s);
  await expect(finding(page).locator('dd')).toHaveText(['no', 'yes']);
});

test('a pasted output belongs to its input, and one block of trace lines to no maze of several', async ({
  playground: page,
}) => {
  const printed = page.getByLabel('Paste what it printed');
  const reopen = async (text) => {
    await press(page, 'Close');
    await input(page).fill(text);
    await fromMenu(page, 'More', /Run it elsewhere/);
    await page.getByLabel('Input to check').selectOption('own');
  };
  await runElsewhere(page);
  await reopen(HDU);
  await printed.fill('@ 1 1 exit\nno\n@ 1 1 process finished\nyes\n');
  await expect(finding(page)).toContainText('Every answer is right');
  await reopen(TIE);
  await expect(printed).toBeEmpty();
  await expect(finding(page)).toBeEmpty();
  await reopen(HDU);
  await expect(finding(page)).toContainText('Every answer is right');
  await printed.fill('no\nyes\n@ 1 1\n@ 1 2\n');
  await expect(page.getByText('may be of any of these mazes')).toBeVisible();
  await press(page, 'Use maze 1 alone as the input');
  await expect(page.locator('#probe')).toHaveText(/^1\n5 5/);
  await printed.fill('no\n@ 1 1\n@ 1 2\n');
  await press(page, 'Step through the trace of maze 1');
  await expect(page.getByLabel('Counted from')).toHaveValue('1');
});
