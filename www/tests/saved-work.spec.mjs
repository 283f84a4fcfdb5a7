import { readFileSync } from 'node:fs';
import {
  chooseInMenu,
  clickCell,
  closeTab,
  downloaded,
  expect,
  fromMenu,
  generate,
  HDU,
  input,
  LINKS_V1,
  listedTexts,
  mazeOfSize,
  openTab,
  output,
  POJ,
  paste,
  press,
  ROOM,
  resize,
  TIE,
  test,
  writeAs,
} from './support/index.mjs';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8');
const openFile = (page, buffer) =>
  page.locator('#file').setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer });

test('what is only looked at is not listed, and a first edit lists it', async ({ playground: page }) => {
  await fromMenu(page, 'New maze', /The tie/);
  await press(page, /Follow the wall/);
  await fromMenu(page, 'New maze', 'Empty maze');
  await press(page, 'Step');
  expect(await listedTexts(page)).toEqual([]);
  const drawn = await clickCell(page, 2, 2);
  expect(await listedTexts(page)).toEqual([drawn]);
  await press(page, 'Undo');
  expect(await listedTexts(page)).toEqual([]);
});

for (const [name, replace] of Object.entries({
  pasting: (tab) => paste(tab, TIE),
  generating: (tab) => fromMenu(tab, 'New maze', 'Rooms'),
  'typing over it': (tab) => input(tab).fill('S.E'),
  drawing: (tab) => clickCell(tab, 2, 4),
})) {
  test(`${name} in a second tab leaves the first tab’s maze`, async ({ playground: first, context, site }) => {
    const drawn = await clickCell(first, 2, 3);
    const second = await openTab(context, site);
    await expect(input(second)).toHaveValue(drawn);
    await replace(second);
    const other = await input(second).inputValue();
    await closeTab(second);
    await closeTab(first);
    expect((await listedTexts(await openTab(context, site))).sort()).toEqual([drawn, other].sort());
  });
}

test('a drawing outlives an example, Undo, Redo and a reload', async ({ playground: page }) => {
  const drawn = await clickCell(page, 2, 3);
  await fromMenu(page, 'New maze', /The tie/);
  await press(page, 'Undo');
  await press(page, 'Redo');
  await page.reload();
  await expect(input(page)).toHaveValue(TIE);
  expect(await listedTexts(page)).toEqual([drawn]);
});

test('a link that is drawn on is kept, beside the maze before it', async ({ playground: page, site }) => {
  await paste(page, ROOM);
  await page.goto(`${site.url}index.html#${LINKS_V1[0]}`);
  await press(page, 'Back to my last work');
  await expect(input(page)).toHaveValue(ROOM);
  await press(page, 'Undo');
  const drawn = await clickCell(page, 2, 3);
  expect(drawn).not.toBe(POJ);
  await page.goBack();
  await expect(input(page)).toHaveValue(ROOM);
  await page.goForward();
  await expect(input(page)).toHaveValue(drawn);
  expect(await listedTexts(page)).toEqual([drawn, ROOM]);
});

test('strokes in two tabs, in turn, make two items and push nothing out', async ({
  playground: first,
  context,
  site,
}) => {
  await paste(first, TIE);
  await paste(first, ROOM);
  const second = await openTab(context, site);
  let texts;
  for (const col of [2, 3, 4, 5, 6]) {
    texts = [await clickCell(first, 2, col), await clickCell(second, 4, col)];
    await first.waitForTimeout(350);
  }
  await first.reload();
  await expect(input(first)).toHaveValue(texts[0]);
  expect((await listedTexts(await openTab(context, site))).sort()).toEqual([TIE, ...texts].sort());
});

test('unfinished text outlives the canvas, k, the mode, a link and Back, and a reload', async ({
  playground: page,
  site,
}) => {
  await paste(page, HDU);
  await input(page).press('ControlOrMeta+End');
  await page.keyboard.type('3 3\n..');
  const unfinished = `${HDU}3 3\n..`;
  await clickCell(page, 3, 3);
  await page.getByLabel('Most turns allowed').fill('5');
  await press(page, /Follow the wall/);
  await press(page, /Limit the turns/);
  await expect(input(page)).toHaveValue(unfinished);
  await page.goto(`${site.url}index.html#${LINKS_V1[0]}`);
  await expect(input(page)).toHaveValue(POJ);
  await page.goBack();
  await expect(input(page)).toHaveValue(unfinished);
  await page.reload();
  await expect(input(page)).toHaveValue(unfinished);
  await writeAs(page, 'grid');
  await writeAs(page, 'hdu1728');
  const drawn = HDU.replace('.....', '..*..').replace('1 1 1 1 3', '5 1 1 1 3');
  await expect(input(page)).toHaveValue(drawn);
  expect(await listedTexts(page)).toEqual([drawn, unfinished]);
});

test('fixing a typo in the text keeps what was drawn meanwhile', async ({ playground: page }) => {
  await paste(page, ROOM);
  await input(page).press('ControlOrMeta+Home');
  await page.keyboard.type('?');
  await clickCell(page, 2, 2);
  await page.reload();
  await input(page).press('ControlOrMeta+Home');
  await page.keyboard.press('Delete');
  await expect(page.getByRole('alert')).toHaveText(/What you drew meanwhile is kept/);
  expect(await listedTexts(page)).toEqual([ROOM, ROOM.replace('#.....#', '##....#')]);
});

test('a reload that loses its history entry’s state still resumes the item', async ({ playground: page }) => {
  const unfinished = `?${ROOM}`;
  await paste(page, ROOM);
  await input(page).press('ControlOrMeta+Home');
  await page.keyboard.type('?');
  await page.addInitScript(() => history.replaceState(null, ''));
  await page.reload();
  await expect(input(page)).toHaveValue(unfinished);
});

test('undo that runs on into a finished item leaves it whole', async ({ playground: page }) => {
  await clickCell(page, 2, 3);
  const finished = await clickCell(page, 2, 4);
  await fromMenu(page, 'New maze', 'Empty maze');
  for (const way of ['Undo', 'Undo', 'Undo', 'Redo', 'Redo']) await press(page, way);
  expect(await listedTexts(page)).toEqual([finished]);
  await fromMenu(page, 'New maze', 'Empty maze');
  for (const way of ['Undo', 'Undo', 'Undo']) await press(page, way);
  await fromMenu(page, 'New maze', 'Empty maze');
  expect(await listedTexts(page)).toEqual([finished]);
});

test('typos, repeats and an input method leave no extra items', async ({ playground: page, context }) => {
  for (let times = 0; times < 2; times++) await paste(page, ROOM);
  for (const keys of ['ControlOrMeta+A c ControlOrMeta+Z', 'ControlOrMeta+A ControlOrMeta+X ControlOrMeta+V'])
    for (const key of keys.split(' ')) await input(page).press(key);
  await expect(input(page)).toHaveValue(ROOM);
  await input(page).selectText();
  const session = await context.newCDPSession(page);
  for (const text of ['n', 'ni', 'ni h'])
    await session.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
  await session.send('Input.insertText', { text: '你好' });
  expect(await listedTexts(page)).toEqual(['你好', ROOM]);
});

test('the list renames, deletes with undo, saves a file, and holds sixty', async ({ playground: page }) => {
  for (let length = 1; length < 60; length++) await input(page).fill(`S${'.'.repeat(length)}E`);
  await input(page).fill(ROOM);
  await chooseInMenu(page, 'Learn', 'First heading', 'north');
  await press(page, 'My work');
  const first = page.locator('#drafts li').first();
  await expect(page.locator('[data-draft]')).toHaveCount(60);
  await expect(first).toContainText(/5 × 7.*\d:\d\d/s);
  await expect(first.locator('canvas')).toBeVisible();
  await press(page.locator('#drafts li').last(), 'Delete');
  await press(first, 'Rename');
  await page.keyboard.type('<b>Room</b>\n');
  await expect(first.locator('b')).toHaveText('<b>Room</b>');
  const [download] = await Promise.all([page.waitForEvent('download'), press(first, 'Save as a file')]);
  await press(first, 'Delete');
  await expect(page.locator('[data-draft]')).toHaveCount(58);
  await page.keyboard.press('Enter');
  await page.reload();
  await press(page, 'My work');
  await expect(first.locator('b')).toHaveText('<b>Room</b>');
  await press(first, 'Delete');
  await press(page, 'Close');
  await fromMenu(page, 'New maze', 'Empty maze');
  await openFile(page, readFileSync(await download.path()));
  await expect(input(page)).toHaveValue(ROOM);
  await expect(page.locator('select[aria-label="First heading"]')).toHaveValue('north');
  await press(page, 'My work');
  await expect(page.locator('[data-draft]')).toHaveCount(59);
  await expect(first.locator('b')).toHaveText('<b>Room</b>');
});

test('a saved file of version 2 opens whole, and a newer or damaged one says so', async ({ playground: page }) => {
  const file = fixture('record-v2.json');
  await openFile(page, Buffer.from(file.replace('"mazewalk":2', '"mazewalk":5')));
  await expect(page.getByRole('alert')).toHaveText(/newer mazewalk/);
  await openFile(page, Buffer.from(file.slice(0, -20)));
  await expect(page.getByRole('alert')).toHaveText(/damaged/);
  await openFile(page, Buffer.from(file));
  await expect(input(page)).toHaveValue('My maze\nS01\n11E');
  await expect(output(page)).toHaveText('4 4 4');
});

test('a version 1 draft opens whole', async ({ page, site }) => {
  await page.addInitScript((draft) => localStorage.setItem('mazewalk.draft', draft), fixture('draft-v1.json'));
  await page.goto(`${site.url}index.html`);
  await page.reload();
  await expect(input(page)).toHaveValue('My maze\nS01\n11E');
  await expect(page.getByLabel('Wall characters')).toHaveValue('0');
  await expect(output(page)).toHaveText('4 4 4');
  expect(await listedTexts(page)).toHaveLength(1);
});

test('version 1’s draft, shelf and tab all become items', async ({ playground: page }) => {
  await page.evaluate(
    ({ local, session }) => {
      Object.assign(localStorage, local);
      Object.assign(sessionStorage, session);
      history.replaceState('mazewalk', '');
    },
    JSON.parse(fixture('storage-v1.json')),
  );
  await page.reload();
  await expect(input(page)).toHaveValue('S....E');
  expect(await listedTexts(page)).toEqual(['S..\n#?E', '1\n1 3\n...\n7 1 1 3 1', 'S.#\n..E', 'S....E']);
  expect(
    await page.evaluate(() =>
      Object.keys({ ...localStorage, ...sessionStorage }).filter((key) => !key.includes('piece')),
    ),
  ).toEqual(['mazewalk.bookmark']);
});

test('the largest mazes leave room for small ones, and one that does not fit says so', async ({ playground: page }) => {
  await generate(page, 'Scattered walls', 4095, 4095);
  await fromMenu(page, 'New maze', 'Perfect maze');
  await expect(page.getByRole('alert')).toHaveText(/^This work could not be saved/);
  await paste(page, ROOM);
  await expect(page.getByRole('alert')).toHaveText(/^Earlier work could not be saved/);
  await press(page, 'Make room');
  const rows = page.locator('#drafts li');
  await expect(rows).toHaveText([/5 × 7(?!.*Not stored)/s, /4095 × 4095.*Not stored/s, /4095 × 4095/, /4095 × 4095/]);
  await press(rows.nth(2), 'Delete');
  await expect(page.getByText('Not stored')).toHaveCount(0);
  await page.reload();
  await expect(input(page)).toHaveValue(ROOM);
  await press(page, 'My work');
  await expect(rows).toHaveCount(3);
});

const breakages = {
  blocked: () => {
    const get = () => {
      throw new DOMException('denied', 'SecurityError');
    };
    for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get });
  },
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  },
};

for (const [name, breakage] of Object.entries(breakages)) {
  test(`with ${name} storage it warns, asks before leaving, and offers a file`, async ({ page, site }) => {
    let questions = 0;
    page.on('dialog', (dialog) => ++questions && dialog.accept());
    await page.addInitScript(breakage);
    await page.goto(`${site.url}index.html`);
    await input(page).click();
    await input(page).fill('S.?');
    await expect(page.getByText('could not be saved')).toBeVisible();
    await page.reload();
    await expect(input(page)).toHaveValue('S.?');
    await resize(page, 13, 19);
    await expect(page.getByText('could not be saved')).toBeVisible();
    const file = await downloaded(page, 'Save as a file');
    await expect(page.getByText('could not be saved')).toHaveCount(0);
    await page.goto(`${site.url}index.html`);
    await openFile(page, file);
    await expect(mazeOfSize(page, 13, 19)).toBeVisible();
    await expect(input(page)).toHaveValue('S.?');
    expect(questions).toBe(1);
  });
}
