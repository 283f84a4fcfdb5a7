// Making a figure in Share.

import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import MarkdownIt from 'markdown-it';
import { GifReader } from 'omggif';
import { www } from '../tools/paths.mjs';
import { built } from './support/built.mjs';
import {
  bareCells,
  COLOURS,
  downloaded,
  drag,
  expect,
  fromMenu,
  generate,
  input,
  openTab,
  paste,
  postOn,
  press,
  ROOM,
  shareFigure,
  TIE,
  test,
} from './support/index.mjs';
import { serveFolder } from './support/servers.mjs';

const snippet = (page) => page.locator('#snippet');
const preview = (page) => page.locator('dialog maze-walk').first();
const choose = (page, label, value) => page.getByRole('combobox', { name: label }).selectOption(value);
const CAPTION = `<b>"It's" {{ 1 }} \\ \`two\` & 三</b>`;

async function drawTheTie(page) {
  await paste(page, TIE);
  await shareFigure(page);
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
  await shareFigure(page);
  await expect(preview(page).locator('canvas')).toBeInViewport();
  await expect(snippet(page)).toContainText('bare cell="60" paths="red:SES;blue@1,2:SS" marks="2,2:&#60;i&#62;"');
  const reader = await context.newPage();
  const wanted = await pixels(preview(page));
  for (const [host, form] of [['scripts', 'html'], ['scripts', 'markdown'], ['iframes']]) {
    await postOn(page, host, form);
    await reader.goto(
      blog.publish(
        script + new MarkdownIt({ html: true, typographer: true }).render(await snippet(page).textContent()),
      ),
    );
    const scope = host === 'iframes' ? reader.frameLocator('iframe') : reader;
    await expect(scope.locator('.caption')).toHaveText(CAPTION);
    await expect.poll(() => pixels(scope), host).toBe(wanted);
  }
  await postOn(page, 'scripts', 'markdown');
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

test('trying the preview changes neither the snippet, the downloads nor the work', async ({ playground: page }) => {
  await paste(page, TIE);
  await shareFigure(page);
  await choose(page, 'Kind of figure', 'code');
  await choose(page, 'Code in', 'python');
  await page.getByLabel('Readers can edit').check();
  await expect(snippet(page)).toContainText(/^<maze-walk code="python" editable>.*1 1 1 2 3/s);
  const made = async () => [await snippet(page).textContent(), String(await downloaded(page, 'SVG'))];
  const before = await made();
  await preview(page).getByLabel('k', { exact: true }).fill('4');
  await preview(page).getByLabel('Playback position').fill('1');
  await press(preview(page), 'C++');
  await expect(preview(page).locator('.position')).toHaveText('1 / 4');
  expect(await made()).toEqual(before);
  await press(page, 'Close');
  await expect(input(page)).toHaveValue(TIE);
});

test('routes, marks and a caption outlast an edit and a reload', async ({ playground: page }) => {
  await drawTheTie(page);
  const made = await snippet(page).textContent();
  await press(page, 'Close');
  await page.getByLabel('Most turns allowed').fill('2');
  await page.reload();
  await shareFigure(page);
  await expect(snippet(page)).toHaveText(made.replace('1 1 1 2 3', '2 1 1 2 3'));
});

test('marks that are added in two tabs are all kept', async ({ playground: page, context, site }) => {
  await drawTheTie(page);
  const other = await openTab(context, site);
  await shareFigure(other);
  await choose(other, 'Draw on it', 'mark');
  await page.getByRole('textbox', { name: 'Marks' }).fill('1,2:door');
  await expect(other.getByRole('textbox', { name: 'Marks' })).toHaveValue('1,2:door');
  await other.mouse.click(...(await bareCells(preview(other), 3, 3))(2, 2));
  await expect(snippet(page)).toContainText('1,2:door;2,2');
});

test('Share says so if the text box has something other than the maze', async ({ playground: page }) => {
  await input(page).fill('S?E');
  await shareFigure(page);
  await expect(page.getByRole('dialog')).toContainText('cannot be read, so this shares the maze that is shown');
});

test('with a wrong field there is no snippet and no picture', async ({ playground: page }) => {
  await drawTheTie(page);
  for (const [name, wrong] of Object.entries({ 'Cell size': '0', Routes: 'red:NN', Marks: '9,9' })) {
    const field = page.getByRole('textbox', { name });
    const right = await field.inputValue();
    await field.fill(wrong);
    await expect(preview(page).getByRole('alert')).toContainText(wrong);
    await expect(snippet(page)).toHaveCount(0);
    for (const name of ['SVG', 'Animated SVG', 'PNG', 'GIF', 'One HTML file'])
      await expect(page.getByRole('button', { name, exact: true })).toBeDisabled();
    await field.fill(right);
    await expect(page.getByRole('button', { name: 'GIF' })).toBeEnabled();
  }
});

test('an animation of the author’s routes draws those, and no follower', async ({ playground: page }) => {
  await paste(page, ROOM);
  await shareFigure(page);
  await choose(page, 'Kind of figure', 'bare');
  await page.getByLabel('Play at once').check();
  await choose(page, 'Draw on it', 'red');
  const at = await bareCells(preview(page), 5, 7);
  await drag(page, at(3, 1), at(3, 4));
  await expect(page.getByLabel('Play at once')).toHaveCount(0);
  await expect(snippet(page)).not.toContainText(/autoplay|lesson/);
  expect(new GifReader(await downloaded(page, 'GIF')).numFrames()).toBe(4);
  const drawn = execFileSync(built('mazewalk'), ['render', '--animate', '--bare', '--paths=red:EEE'], { input: ROOM });
  expect(String(await downloaded(page, 'Animated SVG'))).toBe(String(drawn));
  expect([COLOURS.red, COLOURS.left].map((colour) => drawn.includes(colour))).toEqual([true, false]);
});

test('an iframe that plays at once begins at the start, and has room for its caption', async ({
  playground: page,
  context,
  blog,
}) => {
  await paste(page, ROOM);
  await press(page, 'Step');
  await press(page, 'Step');
  await shareFigure(page);
  await postOn(page, 'iframes');
  await page
    .getByLabel('Caption')
    .fill('A caption that is long enough to take several lines, 也有一些中文在里面。'.repeat(2));
  await page.getByLabel('Play at once').check();
  await expect(preview(page).locator('.position')).toHaveText(/^[1-8] /);
  const reader = await context.newPage();
  await reader.setViewportSize({ width: 340, height: 900 });
  await reader.addInitScript(() => addEventListener('step', ({ detail }) => (window.firstStep ??= detail.step)));
  for (const [kind, cell] of [
    ['player', ''],
    ['code', ''],
    ['bare', ''],
    ['bare', '14'],
    ['player', '70'],
  ]) {
    await choose(page, 'Kind of figure', kind);
    await page.getByLabel('Cell size').fill(cell);
    await reader.goto(blog.publish(await snippet(page).textContent()));
    const frame = reader.frameLocator('iframe');
    await expect(frame.locator('canvas')).toBeVisible();
    await expect(frame.locator('.caption')).toBeInViewport({ ratio: 1 });
    await expect.poll(() => frame.locator('body').evaluate(() => window.firstStep)).toBeLessThan(2);
  }
});

test('following the advice to upload the script alone leads to no missing page', async ({ playground: page }, info) => {
  await shareFigure(page);
  mkdirSync(info.outputPath('post/js'), { recursive: true });
  writeFileSync(info.outputPath('post/js/mazewalk.js'), await downloaded(page, 'Download mazewalk.js'));
  const host = await serveFolder(info.outputPath());
  const reader = await page.context().newPage();
  for (const address of [`${host.origin}/post/js/`, '/post/js', 'js/mazewalk.js']) {
    await page.getByLabel('Public address').fill(address);
    await expect(page.locator('#link')).not.toContainText('/post/');
    await postOn(page, 'scripts', 'markdown');
    const [listed] = (await page.locator('#setting').textContent()).match(/\S+mazewalk\.js\S*/);
    await postOn(page, 'scripts', 'html');
    const html = await snippet(page).textContent();
    await expect(preview(page).locator('a')).toHaveCSS('display', 'none');
    for (const post of [html, html.replace(/<script.*/, `<script src="${listed}"></script>`)]) {
      writeFileSync(info.outputPath('post/index.html'), post);
      await reader.goto(`${host.origin}/post/index.html`);
      await expect(reader.getByRole('status')).toContainText('Left hand 35');
      await expect(reader.getByRole('link')).toHaveCount(0);
    }
  }
  host.close();
});

test('a comparison is shared as a group, and a second one as another', async ({ playground: page, context, blog }) => {
  await fromMenu(page, 'New maze', /Per cell against/);
  await shareFigure(page);
  await expect(page.locator('dialog canvas')).toHaveCount(2);
  const reader = await context.newPage();
  const first = await snippet(page).textContent();
  await press(page, 'Close');
  await shareFigure(page);
  await reader.setViewportSize({ width: 800, height: 2200 });
  await reader.goto(blog.publish(first + (await snippet(page).textContent())));
  await expect(reader.locator('.caption')).toHaveText(
    Array(2).fill(['One flag per cell', 'A count per heading']).flat(),
  );
  await expect(reader.locator('canvas')).toHaveCount(4);
  await reader.getByLabel('Playback position').first().fill('7');
  await expect(reader.locator('.narration')).toHaveText([
    /already visited/,
    /take it from the front/,
    /which is wrong/,
    '',
  ]);
});

test('a path stays a path, a frame keeps theme and language, and the script is handed over', async ({
  playground: page,
  context,
  blog,
}) => {
  await fromMenu(page, 'Menu', 'Dark theme');
  await press(page, '中文');
  await press(page, '分享');
  await postOn(page, 'iframes');
  const reader = await context.newPage();
  await reader.goto(blog.publish(await snippet(page).textContent()));
  await expect(reader.frameLocator('iframe').locator('.frame.dark')).toContainText('左手扶墙');
  await postOn(page, 'scripts', 'html');
  for (const [address, folder] of [
    ['/mazewalk/', '/mazewalk/'],
    ['/js/mazewalk.js', '/js/'],
    ['//cdn.example.org/m', 'https://cdn.example.org/m/'],
  ]) {
    await page.getByLabel('公开网址').fill(address);
    await expect(snippet(page)).toContainText(`src="${folder}mazewalk.js"`);
  }
  expect((await downloaded(page, '下载 mazewalk.js')).equals(readFileSync(`${www}dist/mazewalk.js`))).toBe(true);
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
  await shareFigure(page);
  await expect(page.getByText('only the current maze')).toBeVisible();
  await expect(snippet(page)).toContainText(TIE);
});

test('an animated SVG stays under 5 MB, and says what that cost', async ({ playground: page }) => {
  await generate(page, 'Braided maze', 99, 99);
  await page.getByLabel('What to play').selectOption('queue');
  await shareFigure(page);
  const { length } = await downloaded(page, 'Animated SVG');
  expect([length > 2_000_000, length <= 5_000_000]).toEqual([true, true]);
  await expect(page.getByRole('alert')).toHaveText(/under 5 MB, the animation has \d+ frames and not 121/);
});
