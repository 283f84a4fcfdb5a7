// Making a figure in Share.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import MarkdownIt from 'markdown-it';
import { www } from '../tools/bundle.mjs';
import { built } from './support/built.mjs';
import {
  bareCells,
  downloaded,
  drag,
  expect,
  fromMenu,
  generate,
  input,
  paste,
  press,
  TIE,
  test,
} from './support/index.mjs';

const snippet = (page) => page.locator('#snippet');
const preview = (page) => page.locator('dialog maze-walk').first();
const choose = (page, label, value) => page.getByRole('combobox', { name: label }).selectOption(value);
const CAPTION = `<b>"It's" {{ 1 }} \\ \`two\` & 三</b>`;

async function drawTheTie(page) {
  await paste(page, TIE);
  await press(page, 'Share');
  await choose(page, 'Kind of figure', 'bare');
  await page.getByLabel('Cell size').fill('60');
  await page.getByLabel('Caption').fill(CAPTION);
  await choose(page, 'Draw on it', 'red');
  const at = await bareCells(preview(page), 3, 3);
  await drag(page, at(1, 1), at(2, 1), at(2, 3), at(2, 2), at(3, 2));
  await choose(page, 'Draw on it', 'blue');
  for (const cell of [at(1, 2), at(3, 2)]) await page.mouse.click(...cell);
  await choose(page, 'Draw on it', 'mark');
  for (const cell of [at(1, 3), at(2, 2), at(1, 3)]) await page.mouse.click(...cell);
  await page
    .getByRole('textbox', { name: 'Marks' })
    .fill(`${await page.getByRole('textbox', { name: 'Marks' }).inputValue()}:<i>`);
}

const pixels = (figure) => figure.locator('canvas').evaluate((canvas) => canvas.toDataURL());

test('routes and marks are drawn by pointer, and every snippet is the preview', async ({
  playground: page,
  context,
  blog,
  script,
}) => {
  await drawTheTie(page);
  await page.keyboard.press('Escape');
  await press(page, 'Share');
  await expect(preview(page).locator('canvas')).toBeInViewport();
  await expect(snippet(page)).toContainText('bare cell="60" paths="red:SES;blue@1,2:SS" marks="2,2:&#60;i&#62;"');
  const [reader, wanted] = [await context.newPage(), await pixels(preview(page))];
  for (const platform of ['html', 'hugo', 'iframe']) {
    await choose(page, 'Where does the post live?', platform);
    await reader.goto(
      blog.publish(
        script + new MarkdownIt({ html: true, typographer: true }).render(await snippet(page).textContent()),
      ),
    );
    const scope = platform === 'iframe' ? reader.frameLocator('iframe') : reader;
    await expect(scope.locator('.caption')).toHaveText(CAPTION);
    await expect.poll(() => pixels(scope), platform).toBe(wanted);
  }
  await choose(page, 'Where does the post live?', 'hugo');
  await choose(page, 'Kind of figure', 'inline');
  await reader.goto(blog.publish(script + new MarkdownIt().render(`See ${await snippet(page).textContent()} here.`)));
  await expect(reader.locator('p').getByRole('figure', { name: CAPTION })).toBeVisible();
});

test('the command draws the picture that Share downloads', async ({ playground: page }) => {
  await drawTheTie(page);
  const flags = ['--bare', '--cell=60', '--paths=red:SES;blue@1,2:SS', '--marks=2,2:<i>', `--caption=${CAPTION}`];
  const drawn = execFileSync(built('mazewalk'), ['render', ...flags], { input: TIE, encoding: 'utf8' });
  expect(String(await downloaded(page, 'SVG'))).toBe(drawn);
  expect(drawn).toContain('>&lt;i&gt;</text>');
});

test('what is done in the preview goes into the snippet, and not into the work', async ({ playground: page }) => {
  await paste(page, TIE);
  await press(page, 'Share');
  await preview(page).getByLabel('k', { exact: true }).fill('4');
  await preview(page).getByLabel('Playback position').fill('1');
  await choose(page, 'Kind of figure', 'code');
  await press(preview(page), 'Python');
  await expect(snippet(page)).toContainText(/^<maze-walk step="1" code="python">.*4 1 1 2 3/s);
  await expect(preview(page).locator('.position')).toHaveText('1 / 4');
  await press(preview(page), 'Reset');
  await press(page, 'Close');
  await expect(input(page)).toHaveValue(TIE);
});

test('a comparison is shared as a group', async ({ playground: page, context, blog }) => {
  await fromMenu(page, 'Examples', /Per cell against/);
  await press(page, 'Share');
  await expect(page.locator('dialog canvas')).toHaveCount(2);
  const reader = await context.newPage();
  await reader.goto(blog.publish(await snippet(page).textContent()));
  await expect(reader.locator('.caption')).toHaveText(['One flag per cell', 'A count per heading']);
  await reader.getByLabel('Playback position').first().fill('7');
  await expect(reader.locator('.narration')).toHaveText([/seen already/, /take it from the front/]);
});

test('a path stays a path, a frame keeps theme and language, and the script is handed over', async ({
  playground: page,
  context,
  blog,
}) => {
  await press(page, 'Dark theme');
  await press(page, '中文');
  await press(page, '分享');
  await choose(page, '文章发在哪里？', 'iframe');
  const reader = await context.newPage();
  await reader.goto(blog.publish(await snippet(page).textContent()));
  await expect(reader.frameLocator('iframe').locator('.frame.dark')).toContainText('左手扶墙');
  await choose(page, '文章发在哪里？', 'html');
  for (const [address, folder] of [
    ['/mazewalk/', '/mazewalk/'],
    ['/js/mazewalk.js', '/js/'],
    ['//cdn.example.org/m', 'https://cdn.example.org/m/'],
  ]) {
    await page.getByLabel('公开网址').fill(address);
    await expect(snippet(page)).toContainText(`src="${folder}mazewalk.js"`);
  }
  expect((await downloaded(page, 'mazewalk.js')).equals(readFileSync(`${www}dist/mazewalk.js`))).toBe(true);
});

test('many mazes leave the snippets for the one on show', async ({ playground: page }) => {
  let state = 1;
  const cell = () => {
    state = Math.imul(state, 1664525) + 1013904223;
    return state >>> 30 ? '.' : '*';
  };
  const maze = () =>
    `100 100\n..${Array.from({ length: 10_098 }, (_, at) => (at % 101 === 98 ? '\n' : cell())).join('')}1 1 1 2 1\n`;
  await paste(page, `121\n${TIE.slice(2)}${Array.from({ length: 120 }, maze).join('')}`);
  await press(page, 'Share');
  await expect(page.getByText('only the maze on show')).toBeVisible();
  await expect(snippet(page)).toContainText(TIE);
});

test('an animated SVG stays under 5 MB, and says what that cost', async ({ playground: page }) => {
  await generate(page, 'Braided maze', 99, 99);
  await page.getByLabel('What to play').selectOption('queue');
  await press(page, 'Share');
  const { length } = await downloaded(page, 'Animated SVG');
  expect([length > 2_000_000, length <= 5_000_000]).toEqual([true, true]);
  await expect(page.getByRole('alert')).toHaveText(/under 5 MB, the animation has \d+ frames and not 121/);
});
