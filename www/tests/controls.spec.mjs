// Pointer, touch and keys do what the hand meant.

import {
  clickCell,
  drag,
  expect,
  fromMenu,
  generate,
  HDU,
  input,
  mazeOfSize,
  output,
  paste,
  press,
  ROOM,
  resize,
  survey,
  test,
} from './support/index.mjs';

const where = async (page) => (await page.locator('.where').textContent()).match(/\d+/g).slice(0, 2).map(Number);

async function expectKeysPlay(page) {
  await page.keyboard.press('Space');
  await expect(page.getByRole('button', { name: 'Pause' })).toBeVisible();
  await page.keyboard.press('Space');
  await page.keyboard.press('Escape');
  await page.keyboard.press('ArrowRight');
  await expect(page.locator('.position')).toHaveText(/^0 /);
}

test('after a click keys play, and they edit only while the cursor shows', async ({ playground: page }) => {
  await paste(page, ROOM);
  const drawn = await clickCell(page, 2, 3);
  await page.keyboard.press('e');
  await expectKeysPlay(page);
  await expect(input(page)).toHaveValue(drawn);
  await page.mouse.move(0, 0);
  await expect(page.locator('.cursor')).toBeHidden();
  await page.getByLabel('New maze', { exact: true }).focus();
  await page.keyboard.press('Tab');
  await expect(page.locator('.cursor')).toBeVisible();
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowUp']) await page.keyboard.press(key);
  await press(page, 'Erase');
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Tab');
  expect(await where(page)).toEqual([2, 3]);
  await page.keyboard.press('Space');
  await expect(input(page)).toHaveValue(ROOM);
});

test('Enter, an example and a lesson leave the focus where keys play', async ({ playground: page }) => {
  await fromMenu(page, 'New maze', /HDU 1728 sample/);
  await expectKeysPlay(page);
  await page.getByLabel('What to play').focus();
  await page.getByLabel('What to play').selectOption('depth-first');
  await expectKeysPlay(page);
  await page.getByLabel('What to play').press('ArrowDown');
  await expect(page.getByLabel('What to play')).toBeFocused();
  await page.keyboard.press('Enter');
  await expectKeysPlay(page);
  for (const name of ['k', 'Maze']) {
    await page.getByLabel(name, { exact: true }).press('Enter');
    await expectKeysPlay(page);
  }
  await page.getByLabel('More tools').click();
  await page.getByLabel('Rows', { exact: true }).press('Enter');
  await expectKeysPlay(page);
});

test('the wheel keeps the point under the pointer', async ({ playground: page }) => {
  await generate(page, 'Rooms', 1024, 1024);
  for (const cell of [
    [2, 1],
    [300, 900],
    [1000, 1000],
  ]) {
    await fromMenu(page, 'More tools', 'Zoom to fit');
    const [x, y] = (await survey(page))(...cell).map(Math.ceil);
    await page.mouse.move(x - 1, y);
    await page.mouse.move(x, y);
    const before = await where(page);
    for (let notch = 0; notch < 14; notch++) await page.mouse.wheel(0, -100);
    const [left, top] = (await survey(page))(...before);
    expect(Math.hypot(left - x, top - y)).toBeLessThan(cell[0] === 2 ? 50 : 20);
  }
});

test('zoomed playback follows the walker', async ({ playground: page }) => {
  await paste(page, `S${'.'.repeat(98)}E`);
  for (let count = 0; count < 6; count++) await page.keyboard.press('+');
  const { x, width } = await page.locator('canvas').boundingBox();
  for (const step of [1, 90, 40]) {
    await page.getByLabel('Playback position').fill(String(step));
    const [left] = (await survey(page))(1, step + 1);
    expect(Math.abs(left - x - width / 2)).toBeLessThan(width / 3);
  }
});

test('S and E slide along a walled border, and close the hole behind them', async ({ playground: page }) => {
  await paste(page, ROOM);
  const at = await survey(page);
  await drag(page, at(3, 1), at(2, 1), at(1, 1), at(1, 2), at(2, 3), at(1, 3));
  await drag(page, at(3, 7), at(4, 7));
  await expect(input(page)).toHaveValue('1\n7 5\n##S####\n#.....#\n#.....#\n#.....E\n#######\n');
  await expect(page.locator('#reading')).toContainText('within the judge’s limits');
});

test('forms forget abandoned and impossible values', async ({ playground: page }) => {
  await paste(page, HDU);
  await page.getByLabel('More tools').click();
  await page.getByLabel('Rows', { exact: true }).fill('9999');
  await page.keyboard.press('Escape');
  await page.getByLabel('More tools').click();
  await expect(page.getByLabel('Rows', { exact: true })).toHaveValue('5');
  await page.keyboard.press('Escape');
  await page.locator('.picker input').fill('7');
  await page.keyboard.press('Enter');
  await expect(page.locator('.picker input')).toHaveValue('1');
});

test('Generate keeps k and its own switch, and offers the size that it cut', async ({ playground: page }) => {
  await paste(page, HDU);
  await page.getByLabel('k', { exact: true }).fill('7');
  await resize(page, 120, 30);
  await fromMenu(page, 'New maze', 'Perfect maze');
  await expect(mazeOfSize(page, 100, 30)).toBeVisible();
  await press(page, 'Generate at 120 × 30');
  await expect(mazeOfSize(page, 120, 30)).toBeVisible();
  await expect(page.getByLabel('k', { exact: true })).toHaveValue('7');
  await expect(page.getByLabel(/Keep within/)).toBeChecked();
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('the slider’s range and the chart hold still while a worker solves', async ({ playground: page }) => {
  await press(page, /Limit the turns/);
  await generate(page, 'Braided maze', 400, 400);
  await expect(page.locator('.point').nth(1)).toBeVisible();
  await expect(output(page)).not.toHaveText('…');
  const slider = page.getByLabel('Most turns allowed');
  const { x, y, width, height } = await slider.boundingBox();
  const chart = await page.locator('.chart').boundingBox();
  const values = [];
  await page.mouse.move(x + width * 0.3, y + height / 2);
  await page.mouse.down();
  for (const share of [0.4, 0.5, 0.6, 0.7, 0.8]) {
    await page.mouse.move(x + width * share, y + height / 2);
    values.push(Number(await slider.inputValue()));
    expect(await page.locator('.chart').boundingBox()).toEqual(chart);
  }
  await page.mouse.up();
  expect(values).toEqual([...new Set(values)].sort((one, other) => one - other));
  await page.locator('.point').last().press('Enter');
  await expect(output(page)).toHaveText('yes');
  await expect(page.locator('.point').last()).toBeFocused();
});

test('no remark contradicts the answer', async ({ playground: page }) => {
  await paste(page, HDU);
  await expect(page.locator('.trade-off')).toHaveText('With 2 turns, the route would have 5 squares.');
  await press(page, 'Next maze');
  await expect(page.locator('.trade-off')).toHaveText('More turns would not make the route shorter.');
  await resize(page, 600, 600);
  await expect(page.locator('.verdict')).toHaveText('yes 2 turns, 5 squares');
  await expect(page.locator('.narration')).not.toContainText('shorter route');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 });

  test('at 40×40 the cells beside a mark can be hit, and a late second finger leaves no wall', async ({
    playground: page,
  }) => {
    const rows = Array.from({ length: 40 }, () => '.'.repeat(40));
    const text = (around) =>
      `${rows
        .with(9, `${around}${'.'.repeat(37)}`)
        .with(39, `${'.'.repeat(39)}E`)
        .join('\n')}\n`;
    await paste(page, text('.S.'));
    const at = await survey(page);
    for (const col of [1, 3]) await page.touchscreen.tap(...at(10, col));
    await expect(input(page)).toHaveValue(text('#S#'));
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...points) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
    await touch('touchStart', at(20, 20));
    await touch('touchMove', at(20, 15));
    await expect(input(page)).not.toHaveValue(text('#S#'));
    await touch('touchStart', at(20, 15), at(20, 25));
    await touch('touchMove', at(20, 10), at(20, 30));
    await touch('touchEnd');
    await expect(input(page)).toHaveValue(text('#S#'));
    await expect(page.getByRole('button', { name: 'Redo' })).toBeDisabled();
    await press(page, 'Undo');
    await expect(input(page)).toHaveValue(text('#S.'));
  });
});
