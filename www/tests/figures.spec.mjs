// What a writer builds an article from.

import MarkdownIt from 'markdown-it';
import { bareCells, COLOURS, colourAt, expect, LINKS_V1, POST, press, ROOM, TIE, test } from './support/index.mjs';

const post = (script, markdown = POST) => `<body style="width:760px">${script}${new MarkdownIt().render(markdown)}`;
const link = (page, name) => page.getByRole('link', { name });
const texts = (page) => page.locator('[group=tie]').evaluateAll((all) => [...new Set(all.map(({ text }) => text))]);

test.use({ viewport: { width: 900, height: 1300 } });

test('bare figures are as large as their cells, and an inline one sits in its line', async ({ page, blog, script }) => {
  await page.goto(blog.publish(post(script)));
  const two = page.locator('#two');
  await expect(two.locator('.caption')).toHaveText('Two routes, "one" cell');
  await expect(two.getByRole('button')).toHaveCount(0);
  expect(await two.locator('canvas').boundingBox()).toMatchObject({ width: 204, height: 204 });
  const at = await bareCells(two, 3, 3);
  const colours = await Promise.all(
    [at(1.55, 0.83), at(1, 1.6), at(2.25, 2.46), at(3, 1)].map((point) => colourAt(two, point)),
  );
  expect(colours).toEqual([COLOURS.red, COLOURS.left, '#e0a100', COLOURS.wall]);
  expect(await page.locator('p > maze-walk').boundingBox()).toMatchObject({ width: 48, height: 48 });
  await page.evaluate(() => (document.body.style.width = '150px'));
  const { width, height } = await two.locator('canvas').boundingBox();
  expect([width <= 150, width > 130, height]).toEqual([true, true, width]);
});

test('a group shares its maze, its edits and k, and the values follow', async ({ page, blog, script }) => {
  await page.goto(blog.publish(post(script)));
  const sentence = page.locator('p').first();
  await expect(sentence).toContainText('k =\n‹1› turn. The answer is yes.');
  const editable = page.locator('[editable]');
  await page.mouse.click(...(await bareCells(editable, 3, 3))(1, 2));
  await expect(sentence).toContainText('The answer is no.');
  await press(page, 'k + 1');
  await expect(sentence).toContainText('‹2› turn. The answer is yes.');
  expect(await texts(page)).toEqual(['1\n3 3\n.*.\n...\n*..\n2 1 1 2 3\n']);
  await page.locator('#four').evaluate((element) => element.setAttribute('lesson', 'turns'));
  expect(await texts(page)).toEqual(['1\n3 3\n.*.\n...\n*..\n2 1 1 2 3\n']);
  await page.locator('[inline]').evaluate((element) => element.setAttribute('k', '1'));
  expect(await texts(page)).toEqual([TIE]);
});

test('a group has one clock, and Reset is for all', async ({ page, blog, script }) => {
  await page.goto(
    blog.publish(
      `${script}<maze-walk group="g" lesson="stack" editable><pre>${ROOM}</pre></maze-walk><maze-walk group="g" lesson="queue"></maze-walk>`,
    ),
  );
  const [first, second] = await page.locator('maze-walk').all();
  await first.getByLabel('Playback position').fill('30');
  await expect(page.locator('.position')).toHaveText([/^30 \/ (\d+)$/, /^30 \//]);
  await expect(page.locator('.narration')).toHaveText([/This search answers/, /^At row/]);
  await first.locator('canvas').click();
  await expect(second.getByRole('status')).toHaveText('Shortest 9');
  await press(second, 'Reset');
  await expect(page.getByRole('status')).toHaveText(['Right answer: Shortest 7', 'Shortest 7']);
});

test('links light a cell or a route by hover and by focus, and set the rest by a click', async ({
  page,
  blog,
  script,
}) => {
  const address = blog.publish(post(script));
  await page.goto(address);
  const two = page.locator('#two');
  const queue = page.locator('#queue');
  const beside = async () => colourAt(two, (await bareCells(two, 3, 3))(1.55, 0.71));
  await link(page, 'the centre').hover();
  await expect(page.locator('.board.lit')).toHaveCount(4);
  expect(await beside()).toBe(COLOURS.floor);
  await page.mouse.move(0, 0);
  await link(page, 'the red route').focus();
  await expect(page.locator('.board.lit')).toHaveCount(0);
  expect(await beside()).not.toBe(COLOURS.floor);
  await link(page, 'the first layer fill').click();
  await expect(queue.locator('.position')).toHaveText('3 / 126');
  await link(page, 'jump to the end').click();
  await expect(queue.locator('.position')).toHaveText('126 / 126');
  expect([page.url(), await page.evaluate(() => [scrollY, history.length])]).toEqual([address, [0, 2]]);
});

test('a link reaches a figure out of sight, keeps the reader’s edits, and says what is wrong with it', async ({
  page,
  blog,
  script,
}) => {
  const links = [
    'k=2&lesson=one-flag&step=1',
    'show=shortest&lesson=queue&play',
    'step=many',
    'figure=nobody&step=1',
    'value=size',
  ];
  await page.goto(
    blog.publish(`${script}${links.map((keys) => `<a href="#mazewalk?${keys}">${keys}</a> `).join('')}
    <div style="height:3000px"></div><maze-walk editable><pre>${TIE}</pre></maze-walk>`),
  );
  const figure = page.locator('maze-walk');
  await link(page, links[0]).click();
  await expect(figure).toBeInViewport({ ratio: 0.9 });
  await expect(figure.locator('label')).toContainText('k = 2');
  await expect(figure.locator('.narration')).toContainText('take it from the front');
  await figure.locator('canvas').click();
  await link(page, links[1]).click();
  await expect(figure.getByRole('button', { name: 'Pause' })).toBeVisible();
  await expect(figure.getByRole('status')).toHaveText('Shortest 6');
  for (const [keys, why] of [
    [links[2], 'step="many"'],
    [links[3], 'figure="nobody"'],
    [links[4], 'value="size"'],
  ]) {
    await link(page, keys).click();
    await expect(link(page, keys)).toHaveAttribute('title', `${why} is not valid.`);
  }
});

test('step, play, pause and text serve a page’s own script, and base changes only what is read', async ({
  page,
  blog,
  script,
}) => {
  await page.goto(
    blog.publish(`<script>steps = []; addEventListener('step', ({ detail }) => steps.push(detail))</script>
    ${script}<maze-walk lesson="queue" base="0" maze="S.E"></maze-walk><script>document.querySelector('maze-walk').play()</script>`),
  );
  await page.waitForFunction(() => steps.at(-1)?.step === 7);
  const steps = await page.evaluate(() => window.steps);
  expect([steps.find(({ step }) => step === 2), steps.at(-1)]).toEqual([
    { step: 2, steps: 7, row: 1, col: 2, line: 13 },
    { step: 7, steps: 7, row: null, col: null, line: 8 },
  ]);
  const element = page.locator('maze-walk');
  await element.evaluate((element) => [element.play(), element.pause()]);
  await expect(page.locator('.narration')).toContainText('At row 0, column 0');
  await expect(page.getByRole('button', { name: 'Play' })).toBeVisible();
  expect(await element.evaluate(({ text, result }) => [text, result.start])).toEqual(['S.E\n', { row: 1, col: 1 }]);
});

test('every bad attribute shows its error, in any letter case, and maze takes a link', async ({
  page,
  blog,
  script,
}) => {
  await page.goto(
    blog.publish(`${script}<maze-walk maze="https://example.org/a/index.html#${LINKS_V1[0]}"></maze-walk>`),
  );
  const element = page.locator('maze-walk');
  const set = (name, value) =>
    element.evaluate(
      (element, [name, value]) => (value === null ? element.removeAttribute(name) : element.setAttribute(name, value)),
      [name, value],
    );
  await expect(page.getByRole('status')).toContainText('Left hand 37');
  await set('maze', `#${LINKS_V1[0]}`);
  const bad =
    'theme=blue start=1,1 end=99,1 cell=0 cell=9999 base=2 code=java order=NNEE paths=teal:N paths=red:W paths=red@1,1:S paths=red:NX marks=9,9 marks=a lesson=none walk=right case=3';
  for (const [name, value] of bad.split(' ').map((pair) => pair.split('='))) {
    await set(name, value);
    await expect(page.getByRole('alert')).toContainText(`${name}="${value}" is not valid.`);
    await set(name, null);
  }
  const good = 'theme=DARK heading=North code=Python order=eswn paths=RED:nn lesson=Queue show=SHORTEST editable=FALSE';
  for (const [name, value] of good.split(' ').map((pair) => pair.split('='))) await set(name, value);
  await expect(page.locator('.code li').first()).toHaveText('ORDER = E, S, W, N');
  await expect(page.locator('.frame')).toHaveClass(/dark/);
});

test('a step for a group moves its lessons, and leaves its pictures still', async ({ page, blog, script }) => {
  await page.goto(blog.publish(post(script, `${POST}\n[Go](#mazewalk?figure=tie&step=5)`)));
  await page.evaluate(() => {
    window.moved = [];
    addEventListener('step', ({ target, detail }) =>
      window.moved.push(`${target.getAttribute('lesson')} ${detail.step}`),
    );
  });
  await link(page, 'Go').click();
  await expect.poll(() => page.evaluate(() => window.moved.sort())).toEqual(['headings 5', 'one-flag 5']);
});
