// Debugging a program for a problem of the catalog, and sharing its run.

import MarkdownIt from 'markdown-it';
import { GifReader } from 'omggif';
import {
  codeLine,
  currentLine,
  editor,
  example,
  judge,
  lineOf,
  narration,
  openSource,
  program,
  RUN,
  rowsOf,
  runElsewhere,
  SLOW,
  seek,
  startDebugging,
  test,
  valuesOf,
  verdict,
} from './support/code.mjs';
import { downloaded, expect, fromMenu, HDU, input, press } from './support/index.mjs';

const DEPTH_FIRST = example('hdu1728-depth-first.cpp');
const stage = (page) => page.locator('.stage');
const calls = (page) => page.locator('#calls button');

async function debug(page, name, text, maze) {
  await openSource(page, name, text);
  if (maze) await input(page).fill(maze);
  await startDebugging(page);
}

test('a run is stepped by line, cell and call, and a click finds a line', async ({ codePage: page }) => {
  await debug(page, 'a.cpp', DEPTH_FIRST, '1\n2 3\n...\n.*.\n1 1 1 3 2\n');
  await seek(page, 0);
  await page.getByLabel('Step by').selectOption('call');
  await press(stage(page), 'Step');
  await expect(calls(page)).toHaveText(['go(1, 1, -1, 0)', 'main()']);
  expect((await rowsOf(page.locator('#variables'))).slice(0, 4)).toEqual(['r 1', 'c 1', 'way -1', 'turns 0']);
  await page.getByLabel('Step by').selectOption('cell');
  await press(stage(page), 'Step');
  await expect(narration(page)).toContainText("Line 13 reads g[1][2] = '.'.");
  await page.getByLabel('Step by').selectOption('line');
  await press(stage(page), 'Back');
  await expect(currentLine(page)).toContainText('int t = turns');
  await codeLine(page, 'best[a][b] = t').click();
  await expect(narration(page)).toHaveText('Line 15 sets best[1][2] = 0.');
  expect(await valuesOf(page, 'best')).toContainEqual(expect.stringMatching(/^\d+ 0 \d+$/));
  await expect(stage(page).locator('.marks')).toContainText('Written');
});

test('a line that is clicked at the editor’s edge stays under the pointer', async ({ codePage: page }) => {
  await debug(page, 'a.cpp', `${'\n'.repeat(40)}${DEPTH_FIRST}${'\n'.repeat(40)}`, '1\n2 3\n...\n.*.\n1 1 1 3 2\n');
  const line = page.locator('.cm-line', { hasText: 'best[a][b] = t' });
  const nextFrames = () =>
    page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  await nextFrames();
  await line.evaluate((element) => element.scrollIntoView({ block: 'start' }));
  await nextFrames();
  const { y } = await line.boundingBox();
  await line.click();
  await expect(currentLine(page)).toContainText('best[a][b] = t');
  await nextFrames();
  expect((await line.boundingBox()).y).toBe(y);
});

test('a run is presented from its first step, with its code', async ({ playground: page }) => {
  await debug(page, 'a.py', example('hdu1728-rays.py'), '1\n2 3\n...\n.*.\n1 1 1 3 2\n');
  await fromMenu(page, 'Learn', /^Present/);
  await expect(editor(page)).toBeInViewport();
  await expect(page.locator('#judge')).toBeHidden();
  await expect(narration(page)).not.toContainText('it prints');
  await expect
    .poll(async () => (await stage(page).locator('canvas').first().boundingBox()).height)
    .toBeGreaterThan(300);
  await page.keyboard.press('r');
  await expect(narration(page)).toContainText('it prints “yes”');
  await page.keyboard.press('r');
  await expect(narration(page)).not.toContainText('it prints');
  await page.keyboard.press('Escape');
  await expect(page.locator('#judge')).toBeVisible();
});

test('an edit of the maze runs it again, and an edit of the code ends the debugging', async ({ codePage: page }) => {
  await debug(page, 'b.cpp', `${DEPTH_FIRST}\n`, '1\n2 3\n...\n.*.\n1 1 1 3 2\n');
  await expect(narration(page)).toContainText('it prints “yes”');
  await press(page, 'Edit the input on the picture');
  for (const key of ['ArrowRight', 'ArrowRight', 'Enter']) await page.locator('canvas.editing').press(key);
  await expect(narration(page)).toContainText('it prints “no”');
  await press(page, 'Undo');
  await expect(narration(page)).toContainText('it prints “yes”');
  await editor(page).press('x');
  await expect(page.locator('#state')).toHaveCount(0);
  await expect(stage(page).locator('.legend')).toContainText('Within k turns');
});

test('the cells in a queue are listed, and reading and clearing are passed over', async ({ codePage: page }) => {
  await debug(page, 'a.cpp', program('wrong/hdu-last-column.cpp'), '1\n2 4\n....\n....\n1 1 1 3 2\n');
  const queued = async () => (await rowsOf(page.locator('[data-container=q]'), 'td')).filter(Boolean);
  await codeLine(page, 'while (!q.empty())').click();
  await expect.poll(queued).toEqual(['1 1 -1']);
  await codeLine(page, 'while (!q.empty())').click();
  await expect.poll(queued).toEqual(['1 2 0', '1 3 0', '2 1 0']);
  await debug(page, 'a.c', program('wrong/hdu-write-up.c'));
  await seek(page, 12);
  await expect(calls(page)).toContainText(['dfs(0, 0, -1)', 'main']);
});

for (const [name, source, part, said] of [
  ['divide.cpp', DEPTH_FIRST.replace('= t;', '= t / turns;'), 't / turns', 'A division by zero'],
  [
    'vector.cpp',
    program('wrong/hdu-one-flag.cpp').replace('t.r >= rows', 't.r > rows'),
    't.r > rows',
    'index is out of bounds',
  ],
  ['index.py', program('wrong/hdu-three-ways.py').replace('col < cols', 'col <= cols'), 'col <= cols', 'IndexError'],
]) {
  test(`the crash of ${name} has its line, and opens on its last step`, async ({ codePage: page }) => {
    expect(await judge(page, name, source)).toBe('crash');
    await expect(verdict(page)).toContainText(said);
    await expect(verdict(page).locator('[data-line]').first()).toHaveAttribute('data-line', lineOf(source, part));
    await expect(page.locator('.stage')).toContainText('It crashes at this step', SLOW);
    await expect(currentLine(page)).toContainText(part);
  });
}

test('where the routes are right and only a count is wrong, no step is blamed', async ({ codePage: page }) => {
  expect(await judge(page, 'a.py', program('right/poj-sets.py').replace('dist[end])', 'dist[end] + 1)'))).toBe('wrong');
  await expect(verdict(page)).toContainText('No step was found', SLOW);
  await expect(verdict(page).locator('[data-line]')).toHaveCount(0);
});

test('a run goes into a post, where it needs no compiler, and Open brings it back', async ({
  codePage: page,
  page: reader,
  blog,
  script,
}) => {
  const source = DEPTH_FIRST.replace('int main', '// </pre><img src=x onerror="alert(1)"> ```\nint main');
  await debug(page, 'a.cpp', source, HDU);
  await press(page, 'Share');
  const markdown = await page.locator('#snippet').textContent();
  await page.locator('dialog').getByLabel('Format').selectOption('html');
  const element = await page.locator('#snippet').textContent();
  const gif = new GifReader(await downloaded(page, 'GIF'));
  await page.keyboard.press('Escape');
  expect(gif.numFrames()).toBeGreaterThan(50);
  expect(markdown.length - source.length).toBeLessThan(20_000);

  const fetched = [];
  reader.on('request', (request) => fetched.push(request.url()));
  const plain = new MarkdownIt({ html: true });
  await reader.goto(blog.publish(plain.render(markdown)));
  await expect(reader.locator('pre')).toHaveText(source);
  await reader.goto(blog.publish(plain.render(element.replace(/<script.*/, ''))));
  await expect(reader.locator('pre')).toHaveText(source);
  for (const post of [element, markdown + script]) {
    await reader.goto(blog.publish(plain.render(post)));
    const figure = reader.locator('maze-walk');
    await expect(figure.locator('.narration')).toContainText('it prints “no”');
    await figure.locator('li', { hasText: 'best[a][b] = t' }).click();
    await expect(figure.locator('li[aria-current]')).toContainText('best[a][b] = t');
    await expect(figure.locator('#state')).toContainText(/t\s*0.*go\(1, 1, -1, 0\)/s);
    await expect(reader.locator('img')).toHaveCount(0);
  }
  const [opened] = await Promise.all([
    reader.context().waitForEvent('page'),
    reader.getByRole('link', { name: 'Open' }).click(),
  ]);
  opened.on('request', (request) => request.method() === 'GET' && fetched.push(request.url()));
  await expect(editor(opened)).toContainText('bool go(');
  await expect(input(opened)).toHaveValue(/^1\n5 5\n/);
  await expect(narration(opened)).toContainText('it prints “no”');
  await seek(opened, 9);
  const ninth = await narration(opened).textContent();
  await opened.reload();
  await seek(opened, 9);
  await expect(narration(opened)).toHaveText(ninth);
  // Code from a link waits to be asked, even when the maze changes.
  await input(opened).fill('1\n1 2\n..\n1 1 1 2 1\n');
  await expect(opened.locator('#state')).toHaveCount(0);
  await expect(opened).toHaveURL(/#v1\./);
  await opened.waitForTimeout(500);
  expect(fetched.filter((url) => url.includes('/run/'))).toEqual([]);
});

test('a link for a friend has the code and the maze', async ({ playground: page, context }) => {
  await openSource(page, 'a.py', example('hdu1728-rays.py'));
  await input(page).fill(HDU);
  await press(page, 'Share');
  const friend = await context.browser().newPage({ locale: 'en' });
  await friend.goto(await page.locator('#link').textContent());
  await expect(editor(friend)).toContainText('def reaches');
  await expect(input(friend)).toHaveValue(HDU);
  await expect(verdict(friend)).toBeEmpty();
  await friend.close();
});

test('a recording of version 1 plays, and a damaged one is refused', async ({ page, blog, script }) => {
  const [, packed] = RUN.split('.');
  const signed = (text) =>
    `r1.${text}.${[...text].reduce((sum, letter) => (Math.imul(sum, 31) + letter.charCodeAt(0)) >>> 0, 0).toString(36)}`;
  const huge = Buffer.from(packed, 'base64url').fill(127, 5, 9).toString('base64url');
  const links = [RUN, RUN.slice(0, -40), RUN.replace('r1', 'r3'), signed(huge), signed(packed.slice(0, 400))];
  await page.goto(
    blog.publish(
      links
        .map((link) => `<maze-walk maze="${link}" step="9" style="height: 150px"><pre>code</pre></maze-walk>`)
        .join('') + script,
    ),
  );
  const figures = page.locator('maze-walk');
  await expect(figures.first().locator('.narration')).toHaveText("Line 13 reads g[1][2] = '.'.");
  for (const [index, said] of [
    'cut off or damaged',
    'newer mazewalk',
    'limits allow',
    'cut off or damaged',
  ].entries()) {
    await figures.nth(index + 1).scrollIntoViewIfNeeded();
    await expect(figures.nth(index + 1).getByRole('alert')).toContainText(said);
  }
});

test('trace lines are stepped through, counted from where the walls say', async ({ playground: page }) => {
  await input(page).fill('1\n2 3\n.*.\n...\n2 1 1 3 1\n');
  await runElsewhere(page);
  await page.getByLabel('Input to check').selectOption('own');
  await page.getByLabel('Paste what it printed').fill('@ 0 0 start\n@ 1 0\n@ 1 1 <b>on</b>\n@ 1 2\n@ 0 2 found\nyes\n');
  await expect(page.locator('#finding')).toContainText('The output is the expected one');
  await press(page, 'Step through the trace of maze 1');
  await expect(page.getByLabel('Counted from')).toHaveValue('0');
  await seek(page, 2);
  await expect(narration(page)).toHaveText('@ 1 1 <b>on</b>');
  await page.getByLabel('Counted from').selectOption('1');
  await expect(page.locator('.stage')).toContainText('no cell for 3 trace lines');
});
