import { expectAccessible } from './support/accessible.mjs';
import { example, judge, runElsewhere, SLOW } from './support/code.mjs';
import { expect, fromMenu, input, output, paste, press, ROOM, survey, test } from './support/index.mjs';

for (const colorScheme of ['light', 'dark']) {
  test(`axe finds nothing serious in the ${colorScheme} theme`, async ({ playground: page, site }) => {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
    await fromMenu(page, 'New maze', /Longer but straighter/);
    await input(page).fill('1\n3 5\n#####\nS...E\n#####');
    await page.getByLabel('New maze', { exact: true }).click();
    await expectAccessible(page);
    await press(page, 'Share');
    await expectAccessible(page);
    await press(page, 'Close');
    await runElsewhere(page);
    await page
      .getByLabel('Paste what it printed')
      .fill('no\n'.repeat(Number.parseInt(await page.locator('#probe').textContent(), 10)));
    await expect(page.locator('dialog canvas')).toBeVisible();
    await expectAccessible(page);
    await press(page, 'Close');
    expect(await judge(page, 'a.py', example('hdu1728-rays.py'))).toBe('wrong');
    await page.locator('#verdict [data-line]').click(SLOW);
    await expectAccessible(page);
    await press(page, 'Share');
    await expectAccessible(page);
    await press(page, 'Close');
    await press(page, 'Your code');
    await fromMenu(page, 'New maze', /Per cell against/);
    await page.getByLabel('Learn', { exact: true }).click();
    await page.getByLabel('Show the code').check();
    await page.getByLabel('Playback position').fill('9');
    await expectAccessible(page);
    await press(page, /^Present/);
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await fromMenu(page, 'Learn', /Walk it yourself/);
    await expectAccessible(page);
    await page.goto(`${site.url}hdu1728.html`);
    await expect(page.locator('canvas').first()).toBeVisible();
    await expectAccessible(page);
  });
}

test('a maze is drawn from the keyboard, and its answer announced', async ({ playground: page }) => {
  await paste(page, ROOM);
  await page.getByLabel('New maze', { exact: true }).focus();
  const keys = 'Tab ArrowRight ArrowRight ArrowUp Enter ArrowRight Shift+ArrowDown ArrowRight ArrowRight e';
  for (const key of keys.split(' ')) await page.keyboard.press(key);
  await expect(input(page)).toHaveValue('1\n7 5\n#######\n#.##..#\nS..#.E.\n#.....#\n#######\n');
  await expect(page.locator('.where')).toHaveText(/row 3, column 6\s+· open/);
  await expect(page.getByRole('status')).toHaveText(/Shortest 8$/);
});

test.describe('in a Chinese browser', () => {
  test.use({ locale: 'zh-CN' });
  test('every word follows the browser, and then the switch', async ({ playground: page }) => {
    await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hans');
    await input(page).fill('S?E');
    await press(page, '下一步');
    await expect(page.getByRole('alert')).toHaveText(/^第 1 行/);
    await expect(page.locator('.narration')).toContainText('左手扶墙：面朝东');
    await press(page, 'English');
    await expect(page.getByRole('alert')).toHaveText(/^Line 1/);
    await expect(page.locator('.narration')).toContainText('Left hand: facing east');
    await fromMenu(page, 'Menu', 'Dark theme');
    await page.reload();
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  });
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 });
  test('it fits, one finger draws, and two zoom without drawing', async ({ playground: page }) => {
    await paste(page, ROOM);
    const at = await survey(page);
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...points) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
    await touch('touchStart', at(2, 4));
    await touch('touchMove', at(3, 4));
    await touch('touchEnd');
    await expect(output(page)).toHaveText('13 9 9');
    await touch('touchStart', at(4, 3), at(4, 5));
    await touch('touchMove', at(4, 2), at(4, 6));
    await touch('touchEnd');
    const zoomed = await survey(page);
    expect(zoomed(1, 2)[0] - zoomed(1, 1)[0]).toBeGreaterThan(1.5 * (at(1, 2)[0] - at(1, 1)[0]));
    await expect(output(page)).toHaveText('13 9 9');
    await fromMenu(page, 'More tools', 'Zoom to fit');
    await page.touchscreen.tap(...at(4, 4));
    await expect(output(page)).toHaveText('-1 -1 -1');
    for (const name of [/Limit the turns/, 'Share']) {
      await press(page, name);
      expect(
        await page.evaluate(() =>
          [document.documentElement, ...document.querySelectorAll('dialog')].every((box) => box.scrollWidth <= 360),
        ),
      ).toBe(true);
    }
  });
});
