import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import MarkdownIt from 'markdown-it';
import { GifReader } from 'omggif';
import { PNG } from 'pngjs';
import {
  COLOURS,
  downloaded,
  expect,
  fromMenu,
  HDU,
  POJ,
  paste,
  postOn,
  press,
  ROOM,
  resize,
  test,
} from './support/index.mjs';

const SAMPLES = [
  ['POJ', POJ, 'Left hand 37 Right hand 5 Shortest 5'],
  ['HDU', HDU, 'no: needs 2 turns'],
];

for (const [name, text, answer] of SAMPLES) {
  test(`the ${name} snippets survive their Markdown processors`, async ({ playground: page, context, blog }) => {
    await paste(page, text);
    await press(page, 'Share');
    const withHtml = (markdown) => new MarkdownIt({ html: true, typographer: true }).render(markdown);
    const withoutHtml = async (markdown) =>
      new MarkdownIt({ typographer: true }).render(markdown) + (await page.locator('#script').textContent());
    const routes = [
      ['scripts', 'html', String],
      ['scripts', 'html', withHtml],
      ['iframes', undefined, withHtml],
      ['scripts', 'markdown', withoutHtml],
    ];
    const reader = await context.newPage();
    for (const [host, form, publish] of routes) {
      await postOn(page, host, form);
      await reader.goto(
        blog.publish(await publish(`Before...\n\n${await page.locator('#snippet').textContent()}\nAfter.`)),
      );
      await expect((host === 'iframes' ? reader.frameLocator('iframe') : reader).getByRole('status')).toHaveText(
        answer,
      );
      await expect(reader.locator('table')).toHaveCount(0);
    }
  });
}

test('a local address is named as such, and the public one stays text', async ({ playground: page }) => {
  await press(page, 'Share');
  await expect(page.getByText('readers cannot open its links')).toBeVisible();
  await page.getByLabel('Public address').fill('javascript:alert(1)');
  await expect(page.getByText('not a web address')).toBeVisible();
  await page.getByLabel('Public address').fill('example.org/a b/(x)"<i>/index.html');
  await page.getByLabel('The whole playground is there').check();
  const folder = 'https://example.org/a%20b/%28x%29%22%3Ci%3E/';
  await expect(page.locator('#link')).toContainText(`${folder}index.html#v1.`);
  await postOn(page, 'images', 'markdown');
  const rendered = new MarkdownIt().render(await page.locator('#snippet').textContent());
  expect(rendered).toContain(
    `<a href="${await page.locator('#link').textContent()}"><img src="maze-animated.svg" alt="Maze · Left hand 35`,
  );
  await expect(page.getByRole('img', { name: 'Preview' })).toBeVisible();
});

/** The colour in the middle of a cell of ROOM's picture, whose cells are 48 pixels. */
function sampler({ data, width }, ratio = 1) {
  return (row, col) => {
    const at = 4 * (Math.round((22 + (row - 0.5) * 48) * ratio) * width + Math.round((17 + (col - 0.5) * 48) * ratio));
    return `#${Buffer.from(data.slice(at, at + 3)).toString('hex')}`;
  };
}

test('the pictures hold the maze, its routes and a legend', async ({ playground: page, context }, info) => {
  await paste(page, ROOM);
  await press(page, 'Share');
  const look = (colour) => [colour(1, 3), colour(2, 3), colour(3, 3), colour(1.72, 3)];
  const finished = [COLOURS.wall, COLOURS.floor, COLOURS.shortest, COLOURS.left];
  const begun = [COLOURS.wall, COLOURS.floor, COLOURS.floor, COLOURS.floor];
  expect(look(sampler(PNG.sync.read(await downloaded(page, 'PNG')), 2))).toEqual(finished);

  const gif = new GifReader(await downloaded(page, 'GIF'));
  const data = new Uint8Array(gif.width * gif.height * 4);
  const frames = Array.from({ length: gif.numFrames() }, (_, frame) => {
    gif.decodeAndBlitFrameRGBA(frame, data);
    return look(sampler({ data, width: gif.width }));
  });
  expect([frames.length, frames[0], frames.at(-1), gif.loopCount()]).toEqual([10, begun, finished, 0]);

  const viewer = await context.newPage();
  for (const [name, seconds, expected, caption] of [
    ['SVG', 0, finished, 'Shortest 7'],
    ['Animated SVG', 0.05, begun, 'Left hand: facing east'],
    ['Animated SVG', 3, finished, 'Shortest 7'],
  ]) {
    writeFileSync(info.outputPath('maze.svg'), await downloaded(page, name));
    await viewer.goto(pathToFileURL(info.outputPath('maze.svg')).href);
    await viewer.evaluate((seconds) => {
      document.documentElement.pauseAnimations();
      document.documentElement.setCurrentTime(seconds);
    }, seconds);
    await expect(viewer.locator('text', { hasText: caption }).first()).toBeVisible();
    expect(look(sampler(PNG.sync.read(await viewer.screenshot())))).toEqual(expected);
  }
});

test('a judge-sized GIF stays under 5 MB, and can be cancelled', async ({ playground: page }) => {
  for (const [mode, side, pattern] of [
    [/Follow the wall/, 40, 'Perfect maze'],
    [/Limit the turns/, 100, 'Scattered walls'],
  ]) {
    await press(page, mode);
    await resize(page, side, side);
    await fromMenu(page, 'New maze', pattern);
    await press(page, 'Share');
    const { length } = await downloaded(page, 'GIF');
    expect(length).toBeLessThan(5_000_000);
    await press(page, 'Close');
  }
  const downloads = [];
  page.on('download', (download) => downloads.push(download));
  await press(page, 'Share');
  // With timers held, the work stops after its first frame.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await press(page, 'GIF');
  await expect(page.getByRole('progressbar')).toBeVisible();
  await press(page, 'Cancel');
  await page.clock.resume();
  await expect(page.getByRole('button', { name: 'GIF' })).toBeEnabled();
  expect(downloads).toEqual([]);
});

test('the one HTML file works offline', async ({ playground: page, context }, info) => {
  await paste(page, HDU);
  await press(page, 'Share');
  writeFileSync(info.outputPath('maze.html'), await downloaded(page, 'One HTML file'));
  await context.setOffline(true);
  await page.goto(pathToFileURL(info.outputPath('maze.html')).href);
  await expect(page.getByRole('status')).toHaveText('no: needs 2 turns');
  await expect(page.getByRole('link')).toHaveCount(0);
});
