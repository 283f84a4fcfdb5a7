// The verdicts of "Your code".

import {
  editor,
  example,
  judge,
  lineOf,
  openSource,
  program,
  programsIn,
  SLOW,
  test,
  verdict,
} from './support/code.mjs';
import { expect, input, press } from './support/index.mjs';

const DEPTH_FIRST = example('hdu1728-depth-first.cpp');
const RAYS = example('hdu1728-rays.py');
const link = (page) => verdict(page).locator('[data-line]').first();

for (const path of programsIn('right')) {
  test(`${path} is accepted`, async ({ codePage: page }) => {
    expect(await judge(page, path), await verdict(page).textContent()).toBe('accepted');
    await expect(verdict(page)).toContainText(/Right on [\d,]+ mazes.*Not tested/s);
    await expect(verdict(page)).not.toContainText(/opens the file|skipped/);
    expect(/Index −1/.test(await verdict(page).textContent())).toBe(path.includes('old-school'));
  });
}

test('a wrong answer is shrunk, named, and put in the text box, and Undo brings the maze back', async ({
  codePage: page,
}) => {
  await openSource(page, 'a.cpp', DEPTH_FIRST);
  await input(page).fill('1\n1 7\n.......\n2 1 1 7 1\n');
  await page.locator('#judge').click();
  await expect(verdict(page)).toHaveAttribute('data-kind', 'wrong', SLOW);
  await expect(verdict(page)).toContainText(/You print “no”; the answer is “yes”.*Equal counts skipped/s);
  await expect(input(page)).toHaveValue(/^1\n[23] [23]\n/);
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await press(verdict(page), 'Copy the input');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(await input(page).inputValue());
  await expect(page.locator('#state')).toBeVisible(SLOW);
  await press(page, 'Undo');
  await expect(input(page)).toHaveValue(/^1\n1 7\n/);
  await expect(verdict(page)).toContainText('That was on another maze');
  await press(page, 'Show it');
  await expect(input(page)).toHaveValue(/^1\n[23] [23]\n/);
});

test('attempts at a fix share one item, until its maze is drawn on', async ({ playground: page }) => {
  const attempt = async (remark) => {
    await editor(page).press('ControlOrMeta+End');
    await page.keyboard.insertText(`# ${remark}\n`);
    await page.locator('#judge').click();
    await expect(verdict(page)).toHaveAttribute('data-kind', 'wrong', SLOW);
    await page.locator('#open-drafts').click();
    const count = await page.locator('#drafts [data-draft]').count();
    await page.keyboard.press('Escape');
    return count;
  };
  await openSource(page, 'a.py', RAYS);
  const first = await attempt('one');
  expect(await attempt('two')).toBe(first);
  await expect(editor(page)).toContainText(/# one.*# two/s);
  await input(page).fill('1\n1 7\n.......\n2 1 1 7 1\n');
  expect(await attempt('three')).toBeGreaterThan(first);
});

for (const [name, kind] of [
  ['hdu1728-rays.py', 'wrong'],
  ['hdu1728-small-array.c', 'crash'],
  ['poj3083-follower.cpp', 'wrong'],
  ['poj3083-stack.py', 'wrong'],
]) {
  test(`our own ${name} is judged ${kind}`, async ({ codePage: page }) => {
    expect(await judge(page, name, example(name))).toBe(kind);
  });
}

for (const path of ['hdu1728/starter.c', 'hdu1728/starter.py', 'poj3083/starter.c', 'poj3083/starter.py']) {
  test(`${path} is judged wrong`, async ({ codePage: page }) => {
    const text = program(`../../../crates/catalog/src/problems/${path}`);
    expect(await judge(page, path.replace('/', '-'), text)).toBe('wrong');
  });
}

test('a missing line break is a formatting error', async ({ codePage: page }) => {
  const unbroken = program('right/poj-recursive.cpp').replace('%d %d %d\\n', '%d %d %d');
  expect(await judge(page, 'a.cpp', unbroken)).toBe('format');
  await expect(verdict(page)).not.toContainText('state left over');
  await expect(verdict(page).locator('pre')).toHaveText([/^\d+ \d+ \d+ \d+ \d+$/, /^\d+ \d+ \d+\n\d+ \d+ \d+\n$/]);
});

for (const [name, source, part, said] of [
  ['a.c', example('hdu1728-small-array.c'), 'if (seen[a][b])', /Index 100 is outside int\[100\]/],
  ['a.py', RAYS.replace('a < rows', 'a <= rows'), 'if grid[a][b]', /IndexError/],
]) {
  test(`a crash of ${name} has its line: ${said}`, async ({ codePage: page }) => {
    expect(await judge(page, name, source)).toBe('crash');
    await expect(verdict(page)).toContainText(said);
    await expect(verdict(page)).not.toContainText('It ran here');
    await expect(link(page)).toHaveAttribute('data-line', lineOf(source, part));
    await expect(page.locator('#state')).toBeVisible(SLOW);
    await expect(page.locator('.cm-line[aria-current]')).toContainText(part);
  });
}

test('recursion without end is a crash, not the browser’s fault', async ({ codePage: page }) => {
  const endless = DEPTH_FIRST.replace('if (best[a][b] <= t) continue;', '').replace('|| t > k', '');
  expect(await judge(page, 'a.cpp', endless)).toBe('crash');
  await expect(verdict(page)).toContainText('recursion seems to have no end');
});

for (const [name, source] of [
  [
    'slow.cpp',
    DEPTH_FIRST.replace(
      /if \(best\[a\].*\n.*\n.*\n/,
      "g[r][c] = '*';\nbool is = go(a, b, d, t);\ng[r][c] = '.';\nif (is) return true;\n",
    ),
  ],
  [
    'hang.py',
    RAYS.replace('a, b = a + dr, b + dc', 'pass')
      .replace(' or (a, b) in turns', '')
      .replace('queue.append((a, b))', ''),
  ],
]) {
  test(`${name} times out on one maze`, async ({ codePage: page }) => {
    expect(await judge(page, name, source)).toBe('timeout');
    await expect(input(page)).toHaveValue(/^1\n/);
  });
}

for (const [name, source, part] of [
  ['a.cpp', DEPTH_FIRST.replace('best[a][b] = t;', 'best[a][b] = turn;'), '= turn;'],
  [
    'b.cpp',
    DEPTH_FIRST.replace('bool go(', 'int lost();\nbool go(').replace('cases--', 'cases-- + lost()'),
    'int lost',
  ],
  ['a.py', RAYS.replace('while queue:', 'while queue'), 'while queue'],
]) {
  test(`a compile error of ${name} is marked in the editor`, async ({ codePage: page }) => {
    expect(await judge(page, name, source)).toBe('compile');
    await expect(link(page)).toHaveAttribute('data-line', lineOf(source, part));
    await expect(page.locator('.cm-line:has(.cm-lintRange-error)').first()).toContainText(part);
  });
}

test('a run on this maze shows both outputs, and a verdict does not outlast an edit', async ({ codePage: page }) => {
  expect(await judge(page, 'a.py', RAYS)).toBe('wrong');
  await link(page).click(SLOW);
  // A line that is in sight: the editor undoes a scroll to its top that comes in the same frame as a click.
  await page.locator('.cm-line[aria-current]', { hasText: 'in turns' }).click();
  await page.keyboard.press('End');
  await page.keyboard.type(' # here');
  await expect(page.locator('.cm-line', { hasText: '# here' })).toContainText('(a, b) in turns: # here');
  await expect(verdict(page)).not.toHaveAttribute('data-kind');
  await expect(verdict(page)).toContainText('has changed');
  await press(page, 'Run');
  await expect(verdict(page).locator('pre')).toHaveText(['no', 'yes']);
});
