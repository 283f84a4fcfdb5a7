import { readFileSync } from 'node:fs';
import { expect, fromMenu, press, test } from './support/index.mjs';

/** For each link that sets a step, in turn: its words and, unless it plays, what the figure must then say. */
const STEPS = {
  poj3083: [
    [/a left turn|左转/, /turn left|左转/],
    [/a right turn|右转/, /turn right|右转/],
    [/dead end|死胡同/, /turn back|掉头/],
    [/first heading|初始朝向/, /facing east|面朝东/],
    [/begins with S|先放入 S/, /start goes in first|先放入起点/],
    [/at the back|加到队尾/, /add it at the back|加到队尾/],
    [/skips|跳过/, /already visited|已经访问过/],
    [/reach E|到达 E/, /(Shortest|最短路) 10/],
    [/runs on|一条路走到底/],
    [/route that it finds|它找到的路线/, /18 squares, which is wrong|18 格，这是错的/],
  ],
  hdu1728: [
    [/from the start|从起点/, /Rays with 0|转弯 0 次的射线/],
    [/from those cells|从这些格子/, /Rays with 1|转弯 1 次的射线/],
    [/so on|如此继续/],
    [/k is used up|k 次用完/, /stop at k = 2|到 k = 2 为止/],
    [/flags the centre|占住中心格/, /row 2, column 2.*add it|第 2 行第 2 列.*加到/],
    [/other away|拒之门外/, /row 2, column 2.*skip it|第 2 行第 2 列.*跳过/],
    [/says no|最后/, /answers no|答案是 no/],
    [/facing south|朝南/, /row 2, column 2.*south: store|第 2 行第 2 列.*面朝南：记下/],
    [/facing east|朝东/, /row 2, column 2.*east: store|第 2 行第 2 列.*面朝东：记下/],
    [/front|队首/, /add it at the front|加到队首/],
    [/second route in|放第二条/, /row 2, column 2.*go deeper|第 2 行第 2 列.*继续深入/],
    [/throws it away|丢掉/, /row 2, column 2.*equal|第 2 行第 2 列.*相等/],
    [/answers no|回答 no/, /answers no|答案是 no/],
  ],
  'flood-fill': [
    [/is printed|输出错误答案/, /prints “2”|输出“2”/],
    [/became 2|变成 2/, /count = 2/],
    [/writes it|写入它/, /lake\[1\]\[2\] = 1/],
    [/down|下/, /9.*nr = 2, nc = 2/],
    [/right|右/, /9.*nr = 1, nc = 3/],
    [/left|左/, /9.*nc = 1/],
  ],
};
/** What each article's last run prints. */
const OUTPUTS = { poj3083: '17 17 9', hdu1728: 'yes', 'flood-fill': '1' };

for (const name of Object.keys(STEPS).flatMap((own) => [own, `${own}.zh`])) {
  test(`in the article ${name} every figure is drawn, and shows what its link says`, async ({ page, site }) => {
    const [article] = name.split('.');
    await page.setViewportSize({ width: 360, height: 740 });
    await page.goto(`${site.url}${name}.html`);
    const figures = await page.locator('maze-walk').all();
    expect(figures.length).toBeGreaterThan(article === 'flood-fill' ? 2 : 12);
    for (const figure of figures) {
      await figure.scrollIntoViewIfNeeded();
      await expect(figure.locator('canvas')).toBeVisible();
    }
    await expect(page.locator('a[href*="value="], code:text("mazewalk")')).toHaveCount(0);
    const [listing, fix] = await page.locator('code:is(.language-cpp, .language-python)').allTextContents();
    const run = figures.at(-1);
    await expect(run.locator('.code li')).toHaveText(
      (fix ? listing.replace(/^ *for nr.*\n/m, fix) : listing).trimEnd().split('\n'),
    );
    await expect(run.locator('.narration')).toContainText(`“${OUTPUTS[article]}”`);
    // The search is over, so no route of it is left on the picture.
    await expect(run.locator('.marks .route')).toHaveCount(0);
    const steps = [...STEPS[article]];
    for (const link of await page.locator('a[href^="#mazewalk"]').all()) {
      const keys = new URLSearchParams((await link.getAttribute('href')).split('?')[1]);
      await link.click();
      if (!keys.has('step')) continue;
      const [words, shown] = steps.shift();
      const figure = page.locator(`#${keys.get('figure')}`);
      await expect(link).toHaveText(words);
      if (keys.has('play')) await expect(figure.getByRole('button', { name: /Pause|暂停/ })).toBeVisible();
      else
        await expect
          .poll(async () => String(await figure.locator('header, .narration').allTextContents()))
          .toMatch(shown);
    }
    expect(steps).toEqual([]);
    await expect(page.locator('main a[title]:not(maze-walk *)')).toHaveCount(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
}

test('the flood fill’s article is about the playground’s example', async ({ playground: page }) => {
  const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url), 'utf8');
  await press(page, /Try a program with a bug/);
  await page.locator('#judge').click();
  await expect(page.locator('#state')).toBeVisible({ timeout: 100_000 });
  const failing = await page.locator('#input').inputValue();
  for (const article of ['articles/flood-fill.md', 'articles/flood-fill.zh.md'].map(read)) {
    expect(article).toContain(read('src/features/code/flood-fill/lakes.py'));
    expect(article).toContain(`\`\`\`text\n${failing}\`\`\``);
  }
});

test('the playground leads to its article at first sight, and theme and language go both ways', async ({
  playground: page,
}) => {
  const way = page.getByRole('link', { name: 'How it works' });
  await expect(way).toBeInViewport();
  await fromMenu(page, 'Menu', 'Dark theme');
  await way.click();
  await expect(page.locator('h1')).toContainText('POJ 3083');
  await expect(page.locator('.frame').first()).toHaveClass(/dark/);
  await press(page, 'Dark theme');
  await expect(page.locator('.frame').first()).not.toHaveClass(/dark/);
  await page.getByRole('link', { name: '中文' }).click();
  await page.getByRole('link', { name: '演练场' }).first().click();
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hans');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
});
