import {
  chooseInMenu,
  expect,
  fromMenu,
  HDU,
  INPUT_MENU,
  input,
  mazeOfSize,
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

test('bad text keeps the text and the maze, marks the place, and offers the repair', async ({ playground: page }) => {
  const wrong = ROOM.replace('7 5', '5 7');
  await input(page).fill(wrong);
  await expect(page.getByRole('alert')).toHaveText(/^Line 2: The header’s numbers are in the wrong order/);
  await expect(page.locator('mark')).toHaveText('5 7');
  await expect(input(page)).toHaveValue(wrong);
  await expect(page.locator('.card.answer')).toContainText(/35.*55.*23/s);
  await expect(output(page)).toHaveText('None, until the input can be read.');
  await press(page, 'Exchange the two numbers');
  await expect(input(page)).toHaveValue(ROOM);
  await input(page).fill('1\n2 4\n....\n....\n1 1 1 2 4');
  await press(page, 'Exchange x and y');
  await expect(output(page)).toHaveText('yes');
});

test('typing is followed key by key, with the caret left alone', async ({ playground: page }) => {
  await input(page).fill('');
  await input(page).pressSequentially('S.E\n...');
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('#');
  await expect(input(page)).toHaveValue('S#E\n...');
  await expect(output(page)).toHaveText('5 5 5');
});

test('walls and floor can be swapped, or the walls named', async ({ playground: page }) => {
  await paste(page, 'S1E\n000');
  await expect(page.getByText('1 was taken as wall')).toBeVisible();
  await expect(page.locator('[data-route=shortest]')).toHaveText('5');
  await press(page, 'Swap walls and floor');
  await expect(page.locator('[data-route=shortest]')).toHaveText('3');
  await paste(page, 'S~.E\n.~..\n....');
  await page.getByLabel('Wall characters').fill('~');
  await expect(page.locator('[data-route=shortest]')).toHaveText('8');
});

test('a statement’s output is compared with ours', async ({ playground: page }) => {
  await input(page).selectText();
  await paste(
    page,
    `Sample Input\r\n${HDU.replaceAll('...', '…').replaceAll('\n', ' ')}\r\nSample Output\r\nno\r\nyes`,
  );
  await expect(page.locator('#reading')).toContainText('Read as HDU 1728, 2 mazes');
  await expect(page.getByText('This agrees with the sample’s output.')).toBeVisible();
  await input(page).selectText();
  await paste(page, `样例输入\n${POJ}样例输出\n37 5 5\n17 17 8`);
  await expect(page.getByText('differs at line 2, where it has 17 17 8')).toBeVisible();
});

test('files are opened and dropped, in UTF-16 and GBK', async ({ playground: page }) => {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    fromMenu(page, INPUT_MENU, 'Open a file or a picture'),
  ]);
  await chooser.setFiles({ name: 'in.txt', mimeType: 'text/plain', buffer: Buffer.from(`\ufeff${POJ}`, 'utf16le') });
  await expect(output(page)).toHaveText('37 5 5\n17 17 9');
  const drop = async (makeParts) => {
    const parts = await page.evaluateHandle(makeParts, TIE);
    const dataTransfer = await page.evaluateHandle((parts) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File(parts, 'in.txt'));
      return transfer;
    }, parts);
    await page.locator('canvas').dispatchEvent('drop', { dataTransfer });
  };
  await drop((text) => [Uint8Array.of(0xd1, 0xf9, 0xc0, 0xfd, 0xca, 0xe4, 0xc8, 0xeb, 10), text]);
  await expect(input(page)).toHaveValue(`样例输入\n${TIE}`);
  await drop(() => [new Uint8Array(2 ** 26 + 1)]);
  await expect(page.getByRole('alert')).toHaveText('The text is longer than 64 MiB.');
  await expect(output(page)).toHaveText('yes');
});

test('a maze is written in each form, with what the judge would not accept', async ({ playground: page }) => {
  await paste(page, TIE);
  await writeAs(page, 'array');
  expect(JSON.parse(await input(page).inputValue())).toEqual([
    ['S', 0, 0],
    [0, 0, 0],
    [1, 'E', 0],
  ]);
  await press(page, /Follow the wall/);
  await writeAs(page, 'poj3083');
  await expect(input(page)).toHaveValue('1\n3 3\nS..\n...\n#E.\n');
  await expect(page.getByText('never sends S or E in a corner')).toBeVisible();
  await paste(page, '1 1 2 .. 1 1 1 1 1');
  await press(page, /Follow the wall/);
  await expect(page.getByText('The start is also the end')).toBeVisible();
  await expect(output(page)).toHaveText('1 1 1');
});

const caret = (page) => input(page).evaluate((box) => [box.selectionStart, box.selectionEnd]);
async function putCaret(page, from, to = from) {
  await input(page).focus();
  await input(page).evaluate((box, range) => box.setSelectionRange(...range), [from, to]);
}

test('undo keeps the caret at the typo, and takes back a line at a time', async ({ playground: page }) => {
  await paste(page, ROOM);
  await putCaret(page, 17);
  await page.keyboard.type('.');
  await page.keyboard.press('ControlOrMeta+Z');
  expect(await caret(page)).toEqual([17, 17]);
  await page.keyboard.press('Delete');
  await page.keyboard.type('#');
  await expect(input(page)).toHaveValue(ROOM.replace('#.....#', '#..#..#'));
  await input(page).selectText();
  await page.keyboard.type('S..\n.#.\n..E');
  for (const text of ['S..\n.#.\n', 'S..\n', ROOM.replace('#.....#', '#..#..#')]) {
    await page.keyboard.press('ControlOrMeta+Z');
    await expect(input(page)).toHaveValue(text);
  }
  await page.keyboard.press('ControlOrMeta+Y');
  expect(await caret(page)).toEqual([4, 4]);
});

test('a paste at the caret inserts, and can be opened alone if that spoils the text', async ({ playground: page }) => {
  await paste(page, ROOM);
  await putCaret(page, 14);
  await paste(page, TIE);
  await expect(input(page)).toHaveValue(ROOM.slice(0, 14) + TIE + ROOM.slice(14));
  await press(page, 'Open only what was pasted');
  await expect(input(page)).toHaveValue(TIE);
  await press(page, 'Undo');
  await expect(input(page)).toHaveValue(ROOM);
});

for (const writing of ['grid', 'array']) {
  test(`a keystroke in ${writing} text keeps each maze’s k`, async ({ playground: page }) => {
    await paste(page, HDU);
    await writeAs(page, writing);
    await press(page, 'Next maze');
    const [open, wall] = writing === 'grid' ? '.#' : '01';
    await putCaret(page, (await input(page).inputValue()).lastIndexOf(open));
    await page.keyboard.press('Delete');
    await page.keyboard.type(wall);
    await expect(page.locator('#reading')).toContainText('2 mazes');
    await expect(output(page)).toHaveText('no\nyes');
    await expect(page.locator('.picker input')).toHaveValue('2');
  });
}

test('k stays with its maze when another is deleted, and a keystroke keeps the first heading', async ({
  playground: page,
}) => {
  await paste(page, '2 1 3 ... 4 1 1 3 1 1 2 .. 7 1 1 2 1');
  await writeAs(page, 'grid');
  await putCaret(page, 0, 5);
  await page.keyboard.press('Delete');
  await expect(page.getByLabel('k', { exact: true })).toHaveValue('7');
  await press(page, /Follow the wall/);
  await chooseInMenu(page, 'Learn', 'First heading', 'west');
  await putCaret(page, 1);
  await page.keyboard.type('.');
  await expect(output(page)).toHaveText('3 3 3');
  await expect(page.locator('select[aria-label="First heading"]')).toHaveValue('west');
});

test('swapped walls belong to the text that they were swapped in', async ({ playground: page }) => {
  const next = '#S###\n#.#.#\n#.#.E\n#...#\n#####';
  const ways = [
    () => input(page).fill(next),
    async () => {
      await putCaret(page, 7);
      for (let count = 0; count < 7; count++) await page.keyboard.press('Backspace');
      await page.keyboard.type(next);
    },
  ];
  for (const replace of ways) {
    await input(page).fill('S1E\n000');
    await press(page, 'Swap walls and floor');
    await replace();
    await expect(output(page)).toHaveText('10 8 8');
  }
});

test('a key in the empty box of a large maze leaves the maze', async ({ playground: page }) => {
  await resize(page, 400, 400);
  await input(page).pressSequentially('S.\n');
  await expect(page.getByRole('alert')).toHaveText(/too long to edit here/);
  await expect(mazeOfSize(page, 400, 400)).toBeVisible();
  await paste(page, ROOM);
  await expect(output(page)).toHaveText('9 9 7');
});

test('a file in Windows-1252 is read, and a header’s typo is repaired', async ({ playground: page }) => {
  const buffer = Buffer.from('1\n1 7\n....\x85\n1 1 1 7 1', 'latin1');
  await page.locator('#file').setInputFiles({ name: 'in.txt', mimeType: 'text/plain', buffer });
  await expect(output(page)).toHaveText('yes');
  await paste(page, ROOM.replace('7 5', '7x5'));
  await press(page, 'Put a space between them');
  await expect(input(page)).toHaveValue(ROOM);
});

test('an unknown alphabet is read once its characters are picked, and the picks are saved', async ({
  playground: page,
}) => {
  const meaningOf = (character) => page.getByLabel(`Meaning of ${character}`, { exact: true });
  await input(page).fill('QQuQQ\nQ~~~Q\nQ~QnQ\nQ~~~Q\nQQQQQ');
  await expect(page.locator('#reading .error')).toContainText("The meaning of 'Q', 'u', '~', 'n' is unknown");
  await meaningOf('Q').selectOption('Wall');
  await expect(page.locator('#reading')).toContainText("'u' was taken as the start and 'n' as the end");
  await expect(meaningOf('~')).toHaveValue('open');
  const marks = () => page.locator('maze-walk').evaluate(({ result }) => [result.start, result.end]);
  await meaningOf('n').selectOption('Start');
  await meaningOf('u').selectOption('End');
  const picked = [
    { row: 3, col: 4 },
    { row: 1, col: 3 },
  ];
  expect(await marks()).toEqual(picked);
  await expect(page.locator('#reading .warning')).toHaveCount(0);
  await page.reload();
  await expect(meaningOf('n')).toHaveValue('start');
  await meaningOf('~').selectOption('Wall');
  await press(page, 'Undo');
  await expect(meaningOf('~')).toHaveValue('open');
  await input(page).press('ControlOrMeta+End');
  await input(page).press('Enter');
  expect(await marks()).toEqual(picked);
});

test('the text box numbers its lines, and shows a whole sample', async ({ playground: page }) => {
  const hidden = () => input(page).evaluate((box) => box.scrollHeight - box.clientHeight);
  expect(await hidden()).toBe(0);
  await input(page).fill(`S.\n${'..\n'.repeat(997)}.?\n.E`);
  await input(page).blur();
  await input(page).evaluate((box) => box.scrollTo(0, box.scrollHeight));
  await expect(page.locator('#reading .error')).toContainText('Line 999');
  const numberBesideFault = () =>
    page.locator('.line-numbers').evaluate((gutter) => {
      const offset = document.querySelector('.fault').getBoundingClientRect().top - gutter.getBoundingClientRect().top;
      return gutter.textContent.split('\n')[offset / 19];
    });
  await expect.poll(numberBesideFault).toBe('999');
});
