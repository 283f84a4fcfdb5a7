import { expect, press, test } from './support/index.mjs';

/** For each link that sets a step, in turn: what the figure must then say, in English and in Chinese. */
const STEPS = {
  poj3083: [
    /turn left|左转/,
    /turn right|右转/,
    /turn back|掉头/,
    /facing east|面朝东/,
    /start goes in first|先放入起点/,
    /add it at the back|加到队尾/,
    /seen already|已经访问过/,
    /which is wrong|这是错的/,
  ],
  hdu1728: [
    /Rays with 0|转弯 0 次的射线/,
    /Rays with 1|转弯 1 次的射线/,
    /stop at k = 2|到 k = 2 为止/,
    /row 2, column 2.*add it|第 2 行第 2 列.*加到/,
    /row 2, column 2.*skip it|第 2 行第 2 列.*跳过/,
    /answers no|答案是 no/,
    /row 2, column 2.*south: store|第 2 行第 2 列.*面朝南：记下/,
    /row 2, column 2.*east: store|第 2 行第 2 列.*面朝东：记下/,
    /add it at the front|加到队首/,
    /row 2, column 2.*go deeper|第 2 行第 2 列.*继续深入/,
    /row 2, column 2.*equal|第 2 行第 2 列.*相等/,
    /answers no|答案是 no/,
  ],
};

for (const name of ['poj3083', 'poj3083.zh', 'hdu1728', 'hdu1728.zh']) {
  test(`in the article ${name} every figure is drawn, and shows what its link says`, async ({ page, site }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await page.goto(`${site.url}${name}.html`);
    const figures = await page.locator('maze-walk').all();
    expect(figures.length).toBeGreaterThan(12);
    for (const figure of figures) {
      await figure.scrollIntoViewIfNeeded();
      await expect(figure.locator('canvas')).toBeVisible();
    }
    await expect(page.locator('a[href*="value="], code:text("mazewalk")')).toHaveCount(0);
    await expect(figures.at(-1).locator('.code li')).toHaveText(
      (await page.locator('code.language-cpp').textContent()).trimEnd().split('\n'),
    );
    const said = [];
    for (const link of await page.locator('a[href^="#mazewalk"]').all()) {
      const keys = new URLSearchParams((await link.getAttribute('href')).split('?')[1]);
      await link.click();
      if (keys.has('step') && !keys.has('play'))
        said.push(await page.locator(`#${keys.get('figure')} .narration`).textContent());
    }
    expect(said).toEqual(STEPS[name.split('.')[0]].map((pattern) => expect.stringMatching(pattern)));
    await expect(page.locator('main a[title]:not(maze-walk *)')).toHaveCount(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
}

test('the playground leads to its article at first sight, and theme and language go both ways', async ({
  playground: page,
}) => {
  const way = page.getByRole('link', { name: 'How it works' });
  await expect(way).toBeInViewport();
  await press(page, 'Dark theme');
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
