import { pathToFileURL } from 'node:url';
import {
  COLOURS,
  colourAt,
  drag,
  expect,
  fromMenu,
  HDU,
  INPUT_MENU,
  input,
  output,
  POJ,
  paste,
  press,
  ROOM,
  resize,
  survey,
  test,
} from './support/index.mjs';
import { dist } from './support/servers.mjs';

test('it opens on a solved example, from a file too', async ({ page }) => {
  await page.goto(pathToFileURL(`${dist}/index.html`).href);
  await expect(output(page)).toHaveText('35 55 23');
  await expect(page.getByText('Read as POJ 3083, one maze, within the judge’s limits.')).toBeVisible();
});

test('pasted samples pick the mode, and editing one maze keeps the others', async ({ playground: page }) => {
  await paste(page, HDU);
  await expect(output(page)).toHaveText('no\nyes');
  await expect(page.locator('.verdict')).toHaveText('no: needs 2 turns');
  await paste(page, POJ);
  await expect(output(page)).toHaveText('37 5 5\n17 17 9');
  await press(page, 'Next maze');
  const at = await survey(page);
  await page.mouse.click(...at(2, 2));
  await expect(output(page)).toHaveText('37 5 5\n15 17 9');
  await expect(input(page)).toHaveValue(POJ.replace('#.#.#.#.#', '###.#.#.#'));
  await fromMenu(page, INPUT_MENU, 'Copy the output');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('37 5 5\n15 17 9\n');
  await press(page, /Limit the turns/);
  await expect(output(page)).toHaveText('yes\nyes');
});

for (const deviceScaleFactor of [1, 1.5, 3]) {
  test.describe(`at a pixel ratio of ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor });
    test('the routes are drawn where they run, and a wall moves them', async ({ playground: page }) => {
      await paste(page, ROOM);
      const at = await survey(page);
      for (const col of [2, 3, 4, 5, 6]) expect(await colourAt(page, at(3, col))).toBe(COLOURS.shortest);
      expect(await colourAt(page, at(1.72, 3))).toBe(COLOURS.left);
      expect([await colourAt(page, at(1, 3)), await colourAt(page, at(2, 3))]).toEqual([COLOURS.wall, COLOURS.floor]);
      const sharpness = await page
        .locator('canvas')
        .evaluate((canvas) => canvas.width - canvas.getBoundingClientRect().width * devicePixelRatio);
      expect(Math.abs(sharpness)).toBeLessThanOrEqual(1);
      await drag(page, at(2, 4), at(3, 4));
      await expect(output(page)).toHaveText('13 9 9');
      expect([await colourAt(page, at(3, 4)), await colourAt(page, at(4, 4))]).toEqual([
        COLOURS.wall,
        COLOURS.shortest,
      ]);
    });
  });
}

test('a fast stroke has no gaps, and ends when released outside', async ({ playground: page }) => {
  await paste(page, ROOM);
  const at = await survey(page);
  await drag(page, at(2, 2), [1310, at(2, 2)[1]]);
  await page.mouse.move(...at(4, 4));
  await expect(input(page)).toHaveValue(ROOM.replace('#.....#', '#######'));
  await press(page, 'Erase');
  await drag(page, at(2, 6), at(2, 2));
  await expect(input(page)).toHaveValue(ROOM);
});

test('undo and redo cover a drag, k, a resize and a paste', async ({ playground: page }) => {
  const texts = [await input(page).inputValue()];
  const changed = async () => {
    await expect(input(page)).not.toHaveValue(texts.at(-1));
    texts.push(await input(page).inputValue());
  };
  await paste(page, HDU);
  await changed();
  const at = await survey(page);
  await drag(page, at(3, 1), at(3, 2), at(4, 2));
  await expect(page.locator('.where')).toHaveText('row 4, column 2 (x = 2, y = 4) · 1 turn');
  await expect(output(page)).toHaveText('yes\nyes');
  expect(await colourAt(page, at(3, 2))).toBe(COLOURS.turns);
  await changed();
  await page.getByLabel('Most turns allowed').fill('0');
  await expect(page.locator('.verdict')).toHaveText('no: needs 1 turn');
  await changed();
  await resize(page, 6, 9);
  await changed();
  for (const text of texts.toReversed().slice(1)) {
    await page.keyboard.press('ControlOrMeta+Z');
    await expect(input(page)).toHaveValue(text);
  }
  for (const text of texts.slice(1)) {
    await press(page, 'Redo');
    await expect(input(page)).toHaveValue(text);
  }
});

test('the number box takes any k, and a point of the chart sets it', async ({ playground: page }) => {
  await fromMenu(page, 'New maze', /Longer but straighter/);
  await expect(page.locator('.verdict')).toHaveText('yes 3 turns, 19 squares');
  await press(page, '5 turns, 9 squares');
  await expect(page.getByLabel('k', { exact: true })).toHaveValue('5');
  await expect(page.locator('.verdict')).toHaveText('yes 5 turns, 9 squares');
  await page.getByLabel('k', { exact: true }).fill('4294967295');
  await page.getByLabel('k', { exact: true }).fill('-1');
  await expect(input(page)).toHaveValue(/\n4294967295 1 2 6 5\n$/);
});

test('shapes, clear and border', async ({ playground: page }) => {
  await paste(page, 'S....\n.....\n.....\n.....\n....E');
  const at = await survey(page);
  await fromMenu(page, 'More tools', 'Rectangle');
  await drag(page, at(2, 2), at(5, 5), at(4, 4));
  await expect(input(page)).toHaveValue('S....\n.###.\n.#.#.\n.###.\n....E\n');
  await fromMenu(page, 'More tools', 'Clear the walls');
  await fromMenu(page, 'More tools', 'Line');
  await drag(page, at(3, 2), at(1, 4), at(3, 4));
  await fromMenu(page, 'More tools', 'Wall the border');
  await expect(input(page)).toHaveValue('S####\n#...#\n#####\n#...#\n####E\n');
  await expect(page.locator('[data-route=left]')).toHaveText('stuck');
});

test('generators keep the judge’s rules, and a seed repeats', async ({ playground: page }) => {
  await page.getByLabel('New maze', { exact: true }).click();
  await page.getByLabel('Seed').fill('12');
  await page.keyboard.press('Escape');
  const texts = [];
  for (const pattern of ['Perfect maze', 'Braided maze', 'Rooms', 'Scattered walls', 'Spiral', 'Perfect maze']) {
    await fromMenu(page, 'New maze', pattern);
    await expect(page.locator('#reading')).toHaveText(/within the judge’s limits/);
    texts.push(await input(page).inputValue());
  }
  expect([new Set(texts).size, texts[0]]).toEqual([5, texts[5]]);
});

test('the click that closes a menu draws nothing', async ({ playground: page }) => {
  await paste(page, ROOM);
  const at = await survey(page);
  await page.getByLabel('New maze', { exact: true }).click();
  await page.mouse.click(...at(4, 2));
  await expect(page.getByLabel('Seed')).toBeHidden();
  await expect(input(page)).toHaveValue(ROOM);
});

test('a pen draws', async ({ playground: page }) => {
  await paste(page, ROOM);
  const [x, y] = (await survey(page))(3, 4);
  const session = await page.context().newCDPSession(page);
  for (const type of ['mousePressed', 'mouseReleased']) {
    await session.send('Input.dispatchMouseEvent', { type, x, y, button: 'left', clickCount: 1, pointerType: 'pen' });
  }
  await expect(output(page)).toHaveText('9 9 9');
});
