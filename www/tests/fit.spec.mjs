// A figure in whatever place a page gives it.

import { COLOURS, colourAt, expect, ROOM, survey, TIE, test } from './support/index.mjs';

const figure = (attributes = '', maze = TIE) => `<maze-walk ${attributes}><pre>${maze}</pre></maze-walk>`;
const SPACE = '<div style="height: 3000px"></div>';

for (const [place, before, after] of [
  ['a flex row', '<div style="display:flex">text', `${figure()}</div>`],
  ['a centred column', '<div style="display:flex;flex-direction:column;align-items:center">', '</div>'],
  ['a table cell', '<table><tr><td>text<td>', '</table>'],
  ['a float', '<div style="float:right">', '</div>'],
  ['a grid', '<div style="display:grid;grid-template-columns:1fr 1fr">', '</div>'],
]) {
  test(`it has room in ${place}, and does not widen the page`, async ({ page, blog, script }) => {
    await page.goto(blog.publish(`${script}${before}${figure()}${after}`));
    for (const [width, least] of [
      [1320, 560],
      [375, 130],
    ]) {
      await page.setViewportSize({ width, height: 830 });
      await expect.poll(async () => (await page.locator('canvas').first().boundingBox()).width).toBeGreaterThan(least);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
  });
}

test('as the room shrinks the controls give way, and the maze does not', async ({ page, blog, script }) => {
  await page.setViewportSize({ width: 1600, height: 900 });
  await page.goto(
    blog.publish(
      `${script}<body style="display:flex">${[figure(), figure('', ROOM), figure('walk'), figure('code')].join('')}`,
    ),
  );
  for (const width of [120, 160, 200, 240, 280, 320, 380]) {
    for (const element of await page.locator('maze-walk').all()) {
      await element.evaluate((element, width) => (element.style.cssText = `width:${width}px;align-self:start`), width);
      const box = await element.boundingBox();
      const maze = await element.locator('canvas').boundingBox();
      // The code, and a walk's words, are what their figures are for.
      const sharesRoom = await element.locator('.code, .walk .narration').isVisible();
      expect((maze.width * maze.height) / (box.width * box.height), `${width}`).toBeGreaterThan(sharesRoom ? 0.2 : 0.4);
      for (const control of await element.locator('button:visible, input:visible, a:visible').all()) {
        const { x, y, width: across, height } = await control.boundingBox();
        expect([x >= box.x, x + across <= box.x + box.width, y + height <= box.y + box.height]).toEqual([
          true,
          true,
          true,
        ]);
      }
    }
  }
});

test.describe('under a finger', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 375, height: 740 } });
  test('a swipe that starts on a slider scrolls, and a drag or a tap slides', async ({ page, blog, script }) => {
    await page.goto(
      blog.publish(
        `<meta name="viewport" content="width=device-width">${script}<div style="height:200px"></div>${figure()}${SPACE}`,
      ),
    );
    await expect(page.getByRole('status')).toBeVisible();
    await page.evaluate(() => {
      window.changes = 0;
      for (const type of ['solve', 'step']) addEventListener(type, () => window.changes++);
    });
    const session = await page.context().newCDPSession(page);
    const stroke = async (slider, right, down) => {
      const { x, y, width, height } = await slider.boundingBox();
      for (const share of [0, 0.2, 0.5, 1]) {
        const touchPoints = [{ x: x + width / 2 + right * share, y: y + height / 2 + down * share }];
        await session.send('Input.dispatchTouchEvent', { type: share ? 'touchMove' : 'touchStart', touchPoints });
      }
      await page.waitForTimeout(200);
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    };
    const [k, position] = await page.getByRole('slider').all();
    for (const [slider, value] of [
      [k, '1'],
      [position, '4'],
    ]) {
      await stroke(slider, 0, -100);
      await page.waitForFunction(() => scrollY > 40);
      await expect(slider).toHaveValue(value);
      await page.evaluate(() => scrollTo(0, 0));
    }
    expect(await page.evaluate(() => window.changes)).toBe(0);
    await stroke(k, 70, 0);
    await expect(page.locator('label')).toContainText('k = 10');
    await k.tap();
    await expect(page.locator('label')).toContainText('k = 5');
  });
});

test('printing draws every figure, though none was seen', async ({ page, blog, script }) => {
  await page.goto(blog.publish(`${script}${SPACE}${figure()}${SPACE}${figure('bare')}`));
  await page.evaluate(() => {
    const isDrawn = ({ shadowRoot }) =>
      shadowRoot.querySelector('canvas')?.getContext('2d').getImageData(9, 9, 1, 1).data[3] > 0;
    addEventListener('afterprint', () => (window.drawn = [...document.querySelectorAll('maze-walk')].map(isDrawn)));
  });
  await page.pdf();
  expect(await page.evaluate(() => window.drawn)).toEqual([true, true]);
});

test('a theme that comes by another stylesheet is noticed', async ({ page, blog, script }) => {
  await page.goto(blog.publish(`<link rel="stylesheet" href="data:text/css,">${script}${figure('', ROOM)}`));
  const at = await survey(page);
  const swap = (css) => page.locator('link').evaluate((link, css) => (link.href = `data:text/css,${css}`), css);
  await swap('body{color:white}');
  await expect.poll(() => colourAt(page, at(2, 4))).toBe('#10141c');
  await swap('body{color:white;--maze-walk-wall:teal}');
  await expect.poll(() => colourAt(page, at(1, 4))).toBe('#008080');
  await swap('');
  await expect.poll(() => colourAt(page, at(2, 4))).toBe(COLOURS.floor);
});

test('a large maze is solved in a worker, or without one where that is forbidden', async ({ page, blog, script }) => {
  const body = `${script}${figure('k=1', `${'.'.repeat(300)}\n`.repeat(300))}`;
  await page.goto(blog.publish(body));
  await expect(page.getByRole('status')).toHaveText('yes 1 turn, 599 squares');
  const [worker] = page.workers();
  await Promise.all([worker.waitForEvent('close'), page.locator('maze-walk').evaluate((element) => element.remove())]);
  await page.goto(blog.publish(body, { 'content-security-policy': "worker-src 'none'" }));
  await expect(page.getByRole('status')).toHaveText('yes 1 turn, 599 squares');
  expect(page.workers()).toHaveLength(0);
});
