import {
  COLOURS,
  chooseInMenu,
  colourAt,
  expect,
  fromMenu,
  hideRoute,
  paste,
  press,
  ROOM,
  survey,
  test,
} from './support/index.mjs';

const narration = (page) => page.locator('.narration');
const position = (page) => page.getByLabel('Playback position');

test('followers step both ways, scrub and play', async ({ playground: page }) => {
  await paste(page, ROOM);
  const at = await survey(page);
  await page.getByLabel('What to play').selectOption('left');
  await press(page, 'Step');
  await expect(narration(page)).toHaveText('Left hand: facing east. Left is a wall, ahead is open: go straight.');
  await page.keyboard.press('ArrowRight');
  await expect(narration(page)).toHaveText('Left hand: facing east. Left is open: turn left.');
  expect(await colourAt(page, at(1.72, 4))).toBe(COLOURS.floor);
  await position(page).fill('7');
  expect(await colourAt(page, at(1.72, 4))).toBe(COLOURS.left);
  await press(page, 'Back');
  await expect(page.locator('.position')).toHaveText('6 / 9');
  await position(page).fill('8');
  await expect(narration(page)).toHaveText('Left hand: reaches the end with 4 turns, 9 squares.');
  expect(await colourAt(page, at(3, 4))).toBe(COLOURS.floor);
  await page.keyboard.press('Escape');
  expect(await colourAt(page, at(3, 4))).toBe(COLOURS.shortest);
  await position(page).fill('6');
  await press(page, 'Play');
  await expect(page.locator('.position')).toHaveText('9 / 9');
  await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeVisible();
  expect(await colourAt(page, at(3, 4))).toBe(COLOURS.shortest);
});

test('keys play, pause and change the speed', async ({ playground: page }) => {
  await page.keyboard.press('<');
  await expect(page.locator('select[aria-label=Speed]')).toHaveValue('0.5×');
  await page.keyboard.press('Space');
  await expect(narration(page)).toContainText('Right hand: facing');
  await page.keyboard.press('p');
  const paused = await position(page).inputValue();
  await page.waitForTimeout(600);
  await expect(position(page)).toHaveValue(paused);
});

test('a loop is explained, and the first heading can be set', async ({ playground: page }) => {
  await fromMenu(page, 'New maze', /The island/);
  await position(page).press('End');
  await press(page, 'Back');
  await expect(narration(page)).toContainText('so it loops. Its wall never passes the end.');
  await paste(page, '...\n.SE\n...');
  await expect(page.locator('[data-route=left]')).toHaveText('loops');
  await chooseInMenu(page, 'Learn', 'First heading', 'south');
  await expect(page.locator('[data-route=left]')).toHaveText('2');
});

test('the searches spread and trace back, and show what was reached', async ({ playground: page }) => {
  await paste(page, ROOM);
  await page.getByLabel('What to play').selectOption('shortest');
  await position(page).fill('2');
  await expect(narration(page)).toHaveText('Distance 2: 3 new cells.');
  await position(page).fill('7');
  await expect(narration(page)).toHaveText('Trace back to row 3, column 6, at distance 5.');
  await paste(page, 'S.#.E\n..#..');
  await hideRoute(page, 'Left hand');
  await hideRoute(page, 'Right hand');
  const at = await survey(page);
  await expect(narration(page)).toContainText('The end is walled off');
  expect(await colourAt(page, at(2, 2))).not.toBe(COLOURS.floor);
  expect(await colourAt(page, at(2, 4))).toBe(COLOURS.floor);
});

test('the tint follows k', async ({ playground: page }) => {
  await fromMenu(page, 'New maze', /Longer but straighter/);
  const at = await survey(page);
  expect(await colourAt(page, at(6, 4))).toBe(COLOURS.floor);
  await page.getByLabel('Most turns allowed').fill('4');
  expect(await colourAt(page, at(6, 4))).not.toBe(COLOURS.floor);
  await position(page).fill('1');
  await expect(narration(page)).toHaveText('Rays with 1 turn: 11 new cells.');
});

test('skipping equal counts loses the route on the tie', async ({ playground: page }) => {
  await fromMenu(page, 'New maze', /The tie/);
  await position(page).fill('9');
  await expect(narration(page)).toContainText('row 2, column 2 with 1 turn, facing south: store the count');
  await press(page, 'Step');
  await expect(narration(page)).toContainText('this is the end, so yes');
  await press(page, 'Back');
  await page.getByLabel('Also skip equal counts').check();
  await expect(narration(page)).toContainText('the stored count is equal, so skip it');
  await position(page).press('End');
  await expect(narration(page)).toHaveText('This search answers no, which is wrong.The right answer is yes.');
});

test('the switch changes the picture at the last step too, and the legend is the frame’s', async ({
  playground: page,
}) => {
  await fromMenu(page, 'New maze', /The tie/);
  const at = await survey(page);
  const legend = page.locator('.legend span');
  await expect(legend).toHaveText(['Turns from S', 'Within k turns']);
  expect(await colourAt(page, at(1, 1.5))).toBe(COLOURS.turns);
  await page.getByLabel('Also skip equal counts').check();
  await expect(legend).toHaveText(['Turns from S', 'The route that it missed']);
  expect(await colourAt(page, at(1, 1.5))).not.toBe(COLOURS.turns);
  await position(page).fill('9');
  await expect(legend).toHaveText(['Turns from S', 'An earlier route', 'The search’s route']);
  await expect(narration(page)).toContainText('An earlier route came here facing east.');
  await fromMenu(page, 'New maze', /Three ways/);
  await expect(page.locator('.swatch')).toHaveCount(3);
  await press(page, 'Back');
  await expect(page.locator('.swatch')).toHaveCount(2);
  await expect(legend).toHaveText(['Left hand', 'Right hand']);
});

test('the rays stop at k, and no route reaches the end unnamed', async ({ playground: page }) => {
  await fromMenu(page, 'New maze', /HDU 1728 sample/);
  await expect(page.locator('.legend span')).toHaveText(['Turns from S', 'Needs more than k turns']);
  await press(page, 'Back');
  await expect(narration(page)).toHaveText('The rays stop at k = 1 without touching the end, so no.');
  await expect(page.locator('.legend span')).toHaveText(['Turns from S']);
});

test('on the island both hands’ lines are seen', async ({ playground: page }) => {
  await fromMenu(page, 'New maze', /The island/);
  const at = await survey(page);
  const along = async (row) =>
    new Set(await Promise.all([5, 5.06, 5.12, 5.18].map((col) => colourAt(page, at(row, col + 1)))));
  expect([...(await along(1.72))]).toEqual([COLOURS.left]);
  expect(await along(1.59)).toContain('#d55e00');
});
