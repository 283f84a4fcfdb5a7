import { COLOURS, colourAt, expect, ROOM, survey, test, wasmBytes } from './support/index.mjs';

const figure = (attributes = '') => `<maze-walk ${attributes}><pre>${ROOM}</pre></maze-walk>`;
const SPACE = '<div style="height: 3000px"></div>';

test('it starts when scrolled into view, and keeps its height', async ({ page, blog, script }) => {
  await page.goto(blog.publish(`${script}${SPACE}${figure()}`));
  const element = page.locator('maze-walk');
  const { height } = await element.boundingBox();
  await page.waitForTimeout(300);
  expect(await page.evaluate(() => window.memories.length)).toBe(0);
  await element.scrollIntoViewIfNeeded();
  await element.getByRole('button', { name: 'Step' }).click();
  await element.evaluate((element) => element.setAttribute('maze', '?'));
  await expect(page.getByRole('alert')).toBeVisible();
  expect((await element.boundingBox()).height).toBe(height);
});

test('it never takes the page’s scroll, keys or address', async ({ page, blog, script }) => {
  const address = blog.publish(`${script}${figure('editable')}${SPACE}`);
  await page.goto(address);
  const at = await survey(page);
  await page.keyboard.press('p');
  await expect(page.getByRole('button', { name: 'Play' })).toBeVisible();
  for (const scroll of [() => page.mouse.wheel(0, 100), () => page.keyboard.press('ArrowDown')]) {
    await scroll();
    await page.waitForFunction(() => scrollY >= 40);
    await page.waitForTimeout(300);
    await page.evaluate(() => scrollTo(0, 0));
  }
  await page.mouse.click(...at(3, 4));
  await expect(page.getByRole('status')).toContainText('Shortest 9');
  expect([page.url(), await page.evaluate(() => localStorage.length)]).toEqual([address, 0]);
});

test.describe('under a finger', () => {
  test.use({ hasTouch: true });
  test('an editable figure lets the page scroll', async ({ page, blog, script }) => {
    await page.goto(blog.publish(`${script}${figure('editable')}${SPACE}`));
    const [x, y] = (await survey(page))(3, 4);
    const session = await page.context().newCDPSession(page);
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
    for (const up of [10, 30, 60, 120])
      await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x, y: y - up }] });
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await page.waitForFunction(() => scrollY > 0);
    await expect(page.getByRole('status')).toContainText('Shortest 7');
  });
});

test('it is proof against the host’s CSS, yet can be themed', async ({ page, blog, script }) => {
  await page.goto(blog.publish(`${script}<body>${figure()}`));
  await expect(page.getByRole('status')).toBeVisible();
  const before = await page.locator('.frame').screenshot();
  await page.addStyleTag({
    content: `* { font: italic 40px/3 serif !important; letter-spacing: 9px; text-transform: uppercase; box-sizing: border-box }
      html { font-size: 5px } maze-walk { display: inline; padding: 30px } canvas, button, p { display: none !important }`,
  });
  expect((await page.locator('.frame').screenshot()).equals(before)).toBe(true);
  const at = await survey(page);
  await page.evaluate(() => document.body.style.setProperty('--maze-walk-wall', 'teal'));
  expect(await colourAt(page, at(1, 3))).toBe('#008080');
});

test('it follows the host’s language and colours, not the browser’s', async ({ page, blog, script }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto(
    blog.publish(`<html lang="zh-CN"><style>.night { background: #111; color: #eee }</style>${script}${figure()}`),
  );
  await expect(page.getByRole('status')).toContainText('最短路');
  const at = await survey(page);
  expect(await colourAt(page, at(2, 4))).toBe(COLOURS.floor);
  await page.evaluate(() => Object.assign(document.documentElement, { lang: 'fr', className: 'night' }));
  await expect(page.getByRole('status')).toContainText('Shortest');
  expect(await colourAt(page, at(2, 4))).toBe('#10141c');
});

test('autoplay respects reduced motion', async ({ page, blog, script }) => {
  const address = blog.publish(`${script}${figure('autoplay')}`);
  await page.goto(address);
  await expect(page.locator('.narration')).toContainText('Left hand');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(address);
  await expect(page.getByRole('button', { name: 'Play' })).toBeVisible();
  await expect(page.locator('.narration')).toHaveText('');
});

test('thirty, with the script included twice, share one instance and are idle', async ({ page, blog, script }) => {
  await page.goto(blog.publish(`${script}${figure().repeat(30)}${script}`));
  for (const element of await page.locator('maze-walk').all()) {
    await element.scrollIntoViewIfNeeded();
    await expect(element.getByRole('status')).toContainText('Shortest 7');
  }
  await page.waitForTimeout(200);
  await page.evaluate(() => {
    window.calls = 0;
    for (const name of ['requestAnimationFrame', 'setTimeout', 'setInterval', 'queueMicrotask'])
      window[name] = () => window.calls++;
  });
  await page.waitForTimeout(500);
  expect(await page.evaluate(() => [window.memories.length, window.calls])).toEqual([1, 0]);
});

test('it frees its memory when removed', async ({ page, blog, script }) => {
  await page.goto(blog.publish(`${script}<body>`));
  const cycle = (times) =>
    page.evaluate(async (times) => {
      for (let round = 0; round < times; round++) {
        const element = document.createElement('maze-walk');
        element.setAttribute('k', '2');
        element.textContent = `${'.'.repeat(150)}\n`.repeat(150);
        await new Promise((resolve) => document.body.appendChild(element).addEventListener('solve', resolve));
        element.remove();
      }
    }, times);
  await cycle(5);
  const before = await wasmBytes(page);
  await cycle(40);
  expect(await wasmBytes(page)).toBe(before);
});
