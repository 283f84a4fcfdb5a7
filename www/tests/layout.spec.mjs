import { editor, RUN } from './support/code.mjs';
import { expect, generate, HDU, input, output, press, test } from './support/index.mjs';
import { layoutFaults } from './support/layout.mjs';

const SIZES = [
  [1320, 830],
  [1280, 640],
  [1024, 768],
  [860, 600],
  [768, 1024],
  [360, 740],
  [320, 568],
];
const WARNED = 'Title\nS 0 1 #\n0 0 0 0\n1 0 1 1\nThe end';

for (const [width, height] of SIZES) {
  for (const locale of ['en', 'zh-CN']) {
    test.describe(`at ${width}×${height} in ${locale}`, () => {
      test.use({ viewport: { width, height }, locale });
      test('nothing overflows, overlaps or is too small', async ({ playground: page }) => {
        const expectTidy = async (scene) => {
          expect(await page.evaluate(layoutFaults), scene).toEqual([]);
          // A lesson's code takes the side column's place in a narrow window.
          if (width >= ((await page.locator('.code').count()) ? 1200 : 860))
            await expect(output(page), scene).toBeInViewport({ ratio: 1 });
        };
        await expectTidy('the first visit');
        for (const judge of ['POJ 3083', 'HDU 1728'])
          await expect(page.locator('.modes').getByText(judge)).toBeVisible();
        await page.locator('.toolbar').scrollIntoViewIfNeeded();
        const toolbar = await page.locator('.toolbar').boundingBox();
        for (const tool of await page.locator('.toolbar [role=group] button').all()) {
          await tool.click();
          expect(await page.locator('.toolbar').boundingBox()).toEqual(toolbar);
        }
        for (const menu of await page.locator('.menu summary').all()) {
          await menu.click();
          await expectTidy('a menu');
          await page.keyboard.press('Escape');
        }
        await input(page).fill('3 4\n2 2\n2 3\n####\n#..#\n####');
        expect(await page.evaluate(layoutFaults), 'an offer').toEqual([]);
        await page.locator('.offer button').click();
        await expectTidy('a problem of the menu');
        await input(page).fill(WARNED);
        await expectTidy('warnings');
        await input(page).fill(HDU);
        await page.locator('maze-walk > select').selectOption('depth-first');
        await expectTidy('two mazes and the longest row of controls');
        await page.locator('.toolbar summary').last().click();
        await page.locator('.examples .item').nth(8).click();
        await page.locator('maze-walk > .menu summary').click();
        await page.locator('maze-walk > .menu [type=checkbox]').check();
        await expectTidy('the menu of a comparison');
        await page.keyboard.press('Escape');
        await expectTidy('a comparison with its code');
        await page.locator('.toolbar summary').last().click();
        await page.locator('.examples .item').nth(6).click();
        await input(page).fill('1\n3 5\n#####\nS...E\n#####');
        await page.evaluate(() => (location.hash = 'v1.cut'));
        await page.evaluate(() => scrollTo(0, 0));
        await expect(page.locator('.notice')).toBeInViewport({ ratio: 1 });
        await page.locator('.answer').scrollIntoViewIfNeeded();
        await expectTidy('a chart, a refusal and a notice');
        for (const opener of await page.locator('.top .row > .label-wide:not([aria-pressed])').all()) {
          await opener.click();
          await expect(page.locator('dialog')).toBeVisible();
          await expectTidy('a dialog');
          await page.keyboard.press('Escape');
          await expect(page.locator('dialog')).toHaveCount(0);
        }
        await page.locator('.top .row summary').click();
        await page.locator('.top .row .item').nth(1).click();
        await expectTidy('the keys');
        await page.keyboard.press('Escape');
        await page.evaluate((link) => (location.hash = link), RUN);
        await expect(editor(page)).toBeVisible();
        await page.locator('.notice .row button').click();
        expect(await page.evaluate(layoutFaults), 'code and its run').toEqual([]);
        await page.locator('.code-card summary').click();
        expect(await page.evaluate(layoutFaults), 'the menu of the code').toEqual([]);
      });
    });
  }
}

test('the chart’s labels never overprint', async ({ playground: page }) => {
  await press(page, /Limit the turns/);
  await generate(page, 'Braided maze', 501, 501);
  await expect(page.locator('.tick').nth(2)).toBeVisible();
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    expect(await page.evaluate(layoutFaults)).toEqual([]);
  }
});
