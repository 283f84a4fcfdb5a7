import { execFileSync, spawnSync } from 'node:child_process';
import {
  COLOURS,
  colourAt,
  downloaded,
  expect,
  fromMenu,
  HDU,
  input,
  paste,
  press,
  ROOM,
  skipWithout,
  survey,
  TIE,
  test,
} from './support/index.mjs';

const narration = (page) => page.locator('.narration');
const position = (page) => page.getByLabel('Playback position');
const lit = (page) => page.locator('.code [aria-current]');
const entries = (page) => page.locator('.workings li');

async function learn(page, act) {
  await page.getByLabel('Learn', { exact: true }).click();
  await act();
  await page.keyboard.press('Escape');
}

const showCode = (page) => learn(page, () => page.getByLabel('Show the code').check());

test('the code, the queue and the cells go together, and last through a reload', async ({ playground: page }) => {
  await paste(page, ROOM);
  await page.getByLabel('What to play').selectOption('queue');
  await showCode(page);
  await position(page).fill('6');
  await expect(narration(page)).toHaveText('At row 3, column 3 with 2 moves: store the count and add it at the back.');
  await expect(lit(page)).toHaveText('q.push(to);');
  await expect(entries(page)).toHaveText(['4,2', '2,2', '3,3']);
  await expect(page.locator('.workings')).toContainText(/Queue 3.*5 cells seen/s);
  await entries(page).nth(1).hover();
  await expect(page.locator('.lit .where')).toHaveText('row 2, column 2 · 2 moves, not yet expanded');
  await page.mouse.move(0, 0);
  await entries(page).first().focus();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  await expect(page.locator('.lit .where')).toContainText('row 3, column 3');
  await expect(position(page)).toHaveValue('6');
  await press(page, 'Python');
  await learn(page, () => page.getByLabel('Order of directions').last().selectOption({ label: 'E S W N' }));
  await expect(page.locator('.code li').first()).toHaveText('ORDER = E, S, W, N');
  await position(page).fill('4');
  await expect(page).toHaveURL(/#v2\./);
  await page.waitForTimeout(500);
  await page.reload();
  await expect(lit(page)).toHaveText('q.append(to)');
  await expect(entries(page)).toHaveText(['3,3']);
});

test('the listing or a full solution is copied, or shown where the clipboard is closed', async ({
  playground: page,
}) => {
  skipWithout('Python', !spawnSync('python3', ['--version']).error);
  await paste(page, TIE);
  await showCode(page);
  await press(page, 'Python');
  await press(page.locator('.code'), 'Copy a full solution');
  await expect(page.locator('.code').getByRole('button', { name: 'Copied' })).toBeVisible();
  const program = await page.evaluate(() => navigator.clipboard.readText());
  expect(execFileSync('python3', ['-c', program], { input: TIE, encoding: 'utf8' })).toBe('yes\n');
  // This search does not solve HDU 1728, so it has only its listing.
  await page.getByLabel('What to play').selectOption('shortest');
  await expect(page.locator('.code p button')).toHaveText(['C++', 'Python', 'Copy']);
  const listing = `${(await page.locator('.code li').allTextContents()).join('\n')}\n`;
  await press(page.locator('.code'), 'Copy');
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(listing);
  await page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject()));
  await press(page.locator('.code'), 'Copy');
  await expect(page.locator('.code textarea')).toHaveValue(listing);
  await expect(page.locator('.code textarea')).toBeFocused();
});

test('a follower’s compass shows the sums that it tries', async ({ playground: page }) => {
  await paste(page, ROOM);
  await page.getByLabel('What to play').selectOption('left');
  await showCode(page);
  await position(page).fill('0');
  await expect(page.locator('.rose .facing')).toHaveText('1');
  await expect(page.locator('.walled')).toHaveText(['(1+3)%4=0↑']);
  await expect(page.locator('.chosen')).toHaveText('(1+0)%4=1→');
  await expect(lit(page)).toHaveText('facing = way;');
});

test('a comparison has one maze and one clock, and each side says its own', async ({ playground: page }) => {
  await fromMenu(page, 'New maze', /Per cell against/);
  await expect(narration(page)).toHaveText([/answers no, which is wrong/, /answers yes, which is right/]);
  const [left, right] = await page.locator('canvas').all();
  const { x, y, width, height } = await right.boundingBox();
  expect([y, width]).toEqual([(await left.boundingBox()).y, (await left.boundingBox()).width]);
  await page.mouse.move(x + width / 2 + 10, y + height / 2);
  await expect(page.locator('.where').last()).toHaveText(
    'row 2, column 2 (x = 2, y = 2) · 1 turn facing east, 1 turn facing south, not yet expanded',
  );
  await position(page).fill('17');
  await expect(page.locator('.title')).toHaveText([
    /^One flag per cell \d cells seen$/,
    'A count per heading finished, 7 cells seen',
  ]);
  await page.mouse.click(x + width / 2 + 10, y + height / 2);
  await expect(input(page)).toHaveValue('1\n3 3\n...\n.*.\n*..\n1 1 1 2 3\n');
  await expect(narration(page)).toHaveText([/answers no, which is right/, /answers no, which is right/]);
  await press(page, 'Undo');
  await expect(narration(page).last()).toContainText('answers yes');
  await learn(page, () => page.getByLabel('Compare with').last().selectOption(''));
  await expect(page.locator('canvas')).toHaveCount(1);
  await fromMenu(page, 'New maze', /Breadth against depth/);
  await expect(narration(page)).toHaveText([
    /answers 11 squares, which is right/,
    /squares, which is wrong.The right answer is 11/,
  ]);
  await position(page).fill('40');
  const [queued, stacked] = await page.locator('.title .hint').allTextContents();
  expect([queued, stacked]).toEqual([expect.stringMatching(/^\d+ cells seen$/), queued]);
});

test('a walk is made by keys and clicks, corrected at once, and compared at its end', async ({ playground: page }) => {
  await paste(page, ROOM);
  const at = await survey(page);
  await fromMenu(page, 'Learn', /Walk it yourself/);
  await expect(page.locator('canvas')).toBeFocused();
  await page.keyboard.press('ArrowUp');
  await expect(narration(page)).toHaveText('There is a wall that way.');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  await expect(narration(page)).toHaveText(
    'That move lets go of the wall.Left hand: facing east. Left is open: turn left.',
  );
  await press(page, 'Go north');
  await page.mouse.click(...at(2, 6));
  for (const key of ['Backspace', 'ControlOrMeta+Z', 'ArrowRight', 'ArrowRight', 'ArrowDown', 'ArrowRight'])
    await page.keyboard.press(key);
  await expect(narration(page)).toHaveText(
    'You arrive with 4 turns, 9 squares.The shortest route has 0 turns, 7 squares.',
  );
  await expect(input(page)).toHaveValue(ROOM);
  await expect(page).toHaveURL(/#v3\./);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await expect(narration(other)).toContainText('Keep your left hand on the wall.');
  await press(other, 'Go east');
  await expect.poll(() => other.evaluate(() => history.state?.view.walk.length)).toBe(1);
  await other.reload();
  await expect(other.getByRole('button', { name: 'Start again' })).toBeVisible();
  for (const answer of ['.answer', '#output']) await expect(other.locator(answer)).toBeHidden();
  await other.close();
  await press(page, 'Start again');
  await expect(narration(page)).toContainText('Keep your left hand on the wall. You face east.');
  await press(page, 'Done');
  expect(await colourAt(page, at(3, 4))).toBe(COLOURS.shortest);
});

test.describe('under a finger', () => {
  test.use({ hasTouch: true, viewport: { width: 375, height: 740 } });
  test('a figure is walked by swipes and taps, and a tap tells what a search knows', async ({ page, blog, script }) => {
    await page.goto(
      blog.publish(`<meta name="viewport" content="width=device-width">${script}
      <maze-walk walk><pre>${TIE}</pre></maze-walk><maze-walk lesson="headings" code><pre>${TIE}</pre></maze-walk>`),
    );
    const [walked, searched] = await page.locator('maze-walk').all();
    await expect(narration(walked)).toContainText('Reach E with at most 1 turn');
    const { x, y, width, height } = await walked.locator('canvas').boundingBox();
    const session = await page.context().newCDPSession(page);
    const swipe = async (right, down) => {
      for (const [type, share] of [
        ['touchStart', 0],
        ['touchMove', 0.5],
        ['touchMove', 1],
      ])
        await session.send('Input.dispatchTouchEvent', {
          type,
          touchPoints: [{ x: x + 100 + right * share, y: y + 60 + down * share }],
        });
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    };
    await swipe(0, 60);
    await swipe(60, 0);
    await swipe(0, 60);
    await expect(narration(walked)).toHaveText('That would be turn 2, and k is 1. Go back, and try another way.');
    await press(walked, 'Reset');
    await swipe(60, 0);
    await page.touchscreen.tap(x + width / 2, y + height * 0.85);
    await expect(narration(walked)).toHaveText(
      'You arrive with 1 turn, 4 squares.The shortest route within k is no shorter.',
    );
    await searched.scrollIntoViewIfNeeded();
    await expect(lit(searched)).toContainText('return true');
    await searched.locator('canvas').tap();
    await expect(searched.locator('.where')).toBeVisible();
    await expect(searched.locator('.where')).toContainText('1 turn facing east, 1 turn facing south');
  });
});

test.describe('at a projector', () => {
  test.use({ viewport: { width: 1024, height: 768 } });
  test('Present hides the answer, steps by a clicker, and locks the maze', async ({ playground: page }) => {
    await paste(page, TIE);
    await fromMenu(page, 'Learn', /Present/);
    const headline = page.locator('.headline');
    await expect(headline).toHaveText('At most 1 turn?');
    await expect(page.locator('.side')).toBeHidden();
    expect(await page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
    const at = await survey(page);
    expect(await colourAt(page, at(1, 1.6))).toBe(COLOURS.floor);
    await page.mouse.click(...at(2, 3));
    await page.mouse.move(...at(1, 1));
    await expect(page.locator('.lit .where')).toContainText('row 2, column 3');
    await page.keyboard.press('ControlOrMeta+Z');
    await paste(page, ROOM);
    await page.keyboard.press('PageDown');
    await expect(narration(page)).toHaveText('Rays with 0 turns: 3 new cells.');
    expect(
      await narration(page).evaluate((text) => Number.parseFloat(getComputedStyle(text).fontSize)),
    ).toBeGreaterThanOrEqual(28);
    await page.keyboard.press('PageUp');
    await expect(narration(page)).toHaveText('');
    for (let step = 0; step < 9; step++) await page.keyboard.press('PageDown');
    await expect(headline).toHaveText('At most 1 turn? yes 1 turn, 4 squares');
    await page.keyboard.press('r');
    await page.getByLabel('What to play').selectOption('one-flag');
    await expect(headline).toHaveText('At most 1 turn?');
    await press(page, 'Code');
    await expect(page.locator('.code')).toBeVisible();
    await expect(page).toHaveURL(/#v2\./);
    await page.reload();
    await expect(input(page)).toHaveValue(TIE);
    await expect(narration(page)).toContainText('The right answer is yes');
    await fromMenu(page, 'Learn', /Present/);
    await page.keyboard.press('Escape');
    await expect(page.locator('.side')).toBeVisible();
    await expect(narration(page)).toContainText('The right answer is yes');
  });

  test('Present goes through every maze by the Down arrow, and gives no answer away', async ({ playground: page }) => {
    await paste(page, HDU);
    await fromMenu(page, 'Learn', /Present/);
    const headline = page.locator('.headline');
    await expect(page.locator('.position')).toHaveText('0');
    const seen = new Set();
    for (let presses = 0; presses < 20; presses++) {
      seen.add((await headline.textContent()).replace(/\s+/g, ' ').trim());
      await page.keyboard.press('ArrowDown');
    }
    expect([...seen]).toEqual([
      'At most 1 turn?',
      'At most 1 turn? no: needs 2 turns',
      'At most 2 turns?',
      expect.stringMatching(/^At most 2 turns\? yes/),
    ]);
    await press(page, 'Previous maze');
    await expect(headline).toHaveText('At most 1 turn?');
  });

  test('the player’s buttons stay put past step 100, and the code has room', async ({ playground: page }) => {
    await page.getByLabel('What to play').selectOption('queue');
    await showCode(page);
    const boxes = async (step) => {
      await position(page).fill(step);
      return Promise.all([position(page), page.getByLabel('Learn', { exact: true })].map((own) => own.boundingBox()));
    };
    const [slider, menu] = await boxes('9');
    expect(await boxes('120')).toEqual([slider, menu]);
    expect(Math.abs(slider.y - menu.y)).toBeLessThan(8);
    const list = page.locator('.code ol');
    expect(
      await list.evaluate((own) => own.scrollWidth <= own.clientWidth && own.scrollHeight <= own.clientHeight),
    ).toBe(true);
  });
});

test('a picture is captioned for its own step, and so is each frame of an animation', async ({ playground: page }) => {
  await fromMenu(page, 'New maze', /The tie/);
  await page.getByLabel('Also skip equal counts').check();
  await position(page).fill('9');
  await press(page, 'Share');
  const texts = async (name) =>
    String(await downloaded(page, name))
      .replace(/<title>.*?<\/title>/, '')
      .replace(/(<[^>]*>)+/g, ' ');
  const still = await texts('SVG');
  const moving = await texts('Animated SVG');
  expect(still).toMatch(/An earlier route.*the stored count is equal/);
  expect(still).not.toContain('answer');
  expect(moving).toMatch(/the stored count is equal.*This search answers no, which is wrong. The right answer is yes/);
});
