// What a user has made outlasts each thing that could take it. tests/unit has the same rules without a browser.

import { editor, openSource } from './support/code.mjs';
import {
  clickCell,
  downloaded,
  expect,
  fromMenu,
  input,
  LINKS_V1,
  listedTexts,
  output,
  POJ,
  paste,
  press,
  ROOM,
  resize,
  TIE,
  test,
} from './support/index.mjs';

const PYTHON = 'n = int(input())\nfor _ in range(n):\n    print("first")';
const OTHER_PYTHON = 'import sys\ndata = sys.stdin.read()\nprint("second")';
const C = '#include <stdio.h>\nint main() { puts("third"); }';

const code = async (page) => (await page.locator('.cm-line').allTextContents()).join('\n');
const savedCode = (page) =>
  page.evaluate(() => {
    dispatchEvent(new Event('pagehide'));
    const records = Object.entries(localStorage).filter(([key]) => key.includes('piece.'));
    return records.flatMap(([, json]) => JSON.parse(json).code ?? []).sort();
  });

async function undoInEditor(page) {
  await editor(page).click();
  for (let times = 0; times < 3; times++) await page.keyboard.press('ControlOrMeta+Z');
}

test('Undo in the editor stops where the program was pasted, reloaded or opened', async ({ playground: page }) => {
  await paste(page, PYTHON);
  await undoInEditor(page);
  expect(await code(page)).toBe(PYTHON);
  await page.reload();
  await undoInEditor(page);
  expect(await code(page)).toBe(PYTHON);
  await openSource(page, 'b.c', C);
  await editor(page).press('ControlOrMeta+End');
  await page.keyboard.type(' // x');
  await undoInEditor(page);
  expect(await code(page)).toBe(C);
  await press(page, 'My work');
  await page.locator('[data-draft]').last().click();
  await undoInEditor(page);
  expect([await code(page), await savedCode(page)]).toEqual([PYTHON, [C, PYTHON]]);
});

test('emptying the editor leaves the program, and its own Undo goes back to that', async ({ playground: page }) => {
  await paste(page, PYTHON);
  for (const wipe of [
    Array(PYTHON.length).fill('Backspace'),
    ['ControlOrMeta+A', 'Delete'],
    ['ControlOrMeta+A', 'x'],
  ]) {
    await editor(page).press('ControlOrMeta+End');
    for (const key of wipe) await page.keyboard.press(key);
    expect(await savedCode(page)).toContain(PYTHON);
    await undoInEditor(page);
    expect([await code(page), await savedCode(page)]).toEqual([PYTHON, [PYTHON]]);
  }
});

test('a whole program replaces another in any language, and a part goes in at the caret', async ({
  playground: page,
}) => {
  await paste(page, PYTHON);
  for (const program of [OTHER_PYTHON, C, PYTHON]) {
    await editor(page).click();
    await paste(page, program);
    await expect.poll(async () => (await code(page)).trim()).toBe(program);
  }
  await editor(page).press('ControlOrMeta+End');
  await paste(page, '\ndef show(a):\n    print(a)');
  await expect.poll(() => code(page)).toMatch(/"first"\)\s+def show/);
});

test('holding Backspace until the box is empty leaves the maze, and no output stays on show', async ({
  playground: page,
}) => {
  await paste(page, ROOM);
  await page.reload();
  await input(page).press('ControlOrMeta+End');
  for (const _ of ROOM) await page.keyboard.press('Backspace');
  await expect(input(page)).toBeEmpty();
  await expect(output(page)).toHaveText('None, until the input can be read.');
  await page.keyboard.press('ControlOrMeta+Z');
  await expect(input(page)).toHaveValue(ROOM);
  await expect(output(page)).toHaveText('9 9 7');
  await page.keyboard.press('ControlOrMeta+Y');
  await page.reload();
  expect(await listedTexts(page)).toEqual([ROOM]);
});

test('“Open only what was pasted” keeps the strokes from before the paste and after it', async ({
  playground: page,
}) => {
  await paste(page, ROOM);
  await clickCell(page, 2, 2);
  await input(page).press('ControlOrMeta+Home');
  await page.keyboard.press('ArrowDown');
  await paste(page, TIE);
  await clickCell(page, 4, 2);
  await press(page, 'Open only what was pasted');
  expect(await listedTexts(page)).toEqual([TIE, ROOM.replaceAll('#.....#', '##....#')]);
});

test('a POJ 3083 maze is legal at its new size, and a saved one that is cut down is kept', async ({
  playground: page,
}) => {
  await resize(page, 15, 21);
  await expect(page.locator('#reading')).toHaveText(/within the judge’s limits/);
  const grown = await input(page).inputValue();
  await resize(page, 5, 6);
  await expect(page.locator('#reading')).toHaveText(/within the judge’s limits/);
  await expect(page.getByRole('alert')).toHaveText('The maze as it was is kept in My work.');
  expect(await listedTexts(page)).toContain(grown);
});

test('all work is exported as one file, which another browser imports', async ({ playground: page, browser, site }) => {
  for (const text of [ROOM, TIE]) await paste(page, text);
  await press(page, 'My work');
  const file = { name: 'all.json', mimeType: 'application/json', buffer: await downloaded(page, 'Export all') };
  const other = await browser.newPage({ locale: 'en' });
  await other.goto(`${site.url}index.html`);
  await press(other, 'My work');
  await expect(other.getByRole('button', { name: 'Export all' })).toBeDisabled();
  await other.locator('#import-file').setInputFiles({ ...file, buffer: Buffer.from(ROOM) });
  await expect(other.locator('.backup')).toContainText('all.json is not a file that mazewalk has exported.');
  await other.locator('#import-file').setInputFiles(file);
  await expect(other.locator('.backup')).toContainText('Added 2 items to My work.');
  await press(other, 'Close');
  await other.locator('#file').setInputFiles(file);
  await expect(other.getByRole('alert')).toContainText('2 were there already');
  expect(await listedTexts(other)).toEqual([TIE, ROOM]);
  await other.close();
});

test('a link opens with the punctuation that a chat program has added', async ({ playground: page, site }) => {
  for (const after of ['.', ')', '。', '）。快看']) {
    await page.goto('about:blank');
    await page.goto(`${site.url}index.html#${LINKS_V1[0]}${after}`);
    await expect(input(page)).toHaveValue(POJ);
    await fromMenu(page, 'New maze', 'Empty maze');
    await paste(page, `看这个（${site.url}index.html#${LINKS_V1[0]}${after}`);
    await expect(input(page)).toHaveValue(POJ);
    await page.goto(`${site.url}embed.html#${LINKS_V1[0]}${after}`);
    await expect(page.locator('canvas')).toBeVisible();
  }
});
