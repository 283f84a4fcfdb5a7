// A maze from a picture.

import axe from 'axe-core';
import { PNG } from 'pngjs';
import { ENGINES } from './support/engines.mjs';
import {
  downloaded,
  drag,
  expect,
  generate,
  input,
  output,
  paste,
  press,
  shareFigure,
  skipWithout,
  TIE,
  test,
  writeAs,
} from './support/index.mjs';

const MAZE = `#S#######
#.#.....#
#.#.###.#
#...#...#
#####.#.#
#.....#.#
#######E#
`;
const DOUBTFUL = MAZE.replace('.....', '..?..');
const COLOURS = { '#': [0, 0, 0], S: [0, 200, 0], E: [230, 30, 30], '?': [135, 135, 135] };

function png(width, height, colourAt) {
  const image = new PNG({ width, height });
  for (let at = 0; at < width * height; at++)
    image.data.set([...colourAt(at % width, Math.floor(at / width)), 255], 4 * at);
  return PNG.sync.write(image);
}

function drawn(text) {
  const rows = text.trimEnd().split('\n');
  return png(16 * rows[0].length, 16 * rows.length, (x, y) => COLOURS[rows[y >> 4][x >> 4]] ?? [255, 255, 255]);
}

const dialog = (page) => page.getByRole('dialog');
const status = (page) => dialog(page).getByRole('status');
const choose = (page, buffer, name = 'maze.png') =>
  page.locator('#file').setInputFiles({ name, mimeType: 'text/plain', buffer });

/** A point of the picture in the window, from shares of its width and height. */
async function pointAt(page, across, down) {
  const { x, y, width, height } = await dialog(page).locator('canvas').boundingBox();
  return [x + across * width, y + down * height];
}

async function expectTaken(page, text) {
  await press(page, 'Use this maze');
  await expect(dialog(page)).toHaveCount(0);
  await expect(input(page)).toHaveValue(text);
}

test('a picture is known by its bytes, and begins an item that Undo and a reload keep', async ({
  playground: page,
}) => {
  await paste(page, TIE);
  await choose(page, drawn(MAZE), 'maze.txt');
  await expect(status(page)).toContainText('7 × 9 cells');
  await press(page, 'Cancel');
  await expect(input(page)).toHaveValue(TIE);
  await choose(page, drawn(MAZE));
  await expectTaken(page, MAZE);
  await expect(page.locator('#reading')).toContainText('Read as a picture');
  await press(page, 'Undo');
  await expect(input(page)).toHaveValue(TIE);
  await press(page, 'Redo');
  await page.reload();
  await expect(input(page)).toHaveValue(MAZE);
});

test('a screenshot is pasted, and a JPEG that is dropped on its dialog takes its place', async ({
  playground: page,
}) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  const blobOf = (bytes) =>
    page.evaluateHandle((all) => new Blob([new Uint8Array(all)], { type: 'image/png' }), [...bytes]);
  await page.evaluate(
    (blob) => navigator.clipboard.write([new ClipboardItem({ 'image/png': blob })]),
    await blobOf(drawn(DOUBTFUL)),
  );
  await input(page).focus();
  await page.keyboard.press('ControlOrMeta+V');
  await expect(status(page)).toContainText('1 cell is doubtful');
  const dataTransfer = await page.evaluateHandle(
    async (blob) => {
      const canvas = new OffscreenCanvas(211, 164);
      const transfer = new DataTransfer();
      canvas.getContext('2d').drawImage(await createImageBitmap(blob), 0, 0, 211, 164);
      transfer.items.add(new File([await canvas.convertToBlob({ type: 'image/jpeg', quality: 0.6 })], 'maze.jpg'));
      return transfer;
    },
    await blobOf(drawn(MAZE)),
  );
  await dialog(page).dispatchEvent('drop', { dataTransfer });
  await expect(status(page)).toHaveText('7 × 9 cells, with the walls in blue.');
  await expectTaken(page, MAZE);
});

test('a doubtful cell is marked, and is settled by a tap or by keys, or else warned of', async ({
  playground: page,
}) => {
  await choose(page, drawn(DOUBTFUL));
  await expect(status(page)).toContainText('1 cell is doubtful');
  const colourAt = (canvas, [across, down]) => [
    ...canvas.getContext('2d').getImageData(across * canvas.width, down * canvas.height, 1, 1).data,
  ];
  const colour = (col, row) =>
    dialog(page)
      .locator('canvas')
      .evaluate(colourAt, [col / 9, row / 7]);
  expect(await colour(5.35, 1.5)).toEqual([255, 176, 0, 255]);
  expect(await colour(1.35, 0.5)).toEqual([6, 115, 82, 255]);
  await expectTaken(page, MAZE);
  await expect(page.locator('#reading')).toContainText('1 cell that is neither');

  await choose(page, drawn(DOUBTFUL));
  await expect(status(page)).toContainText('doubtful');
  await page.mouse.click(...(await pointAt(page, 5.5 / 9, 1.5 / 7)));
  await expect(status(page)).not.toContainText('doubtful');
  await expectTaken(page, DOUBTFUL.replace('?', '#'));

  await choose(page, drawn(DOUBTFUL));
  await press(page, 'Go to the next');
  await expect(page.getByText('Row 2, column 6: floor, doubtful')).toBeAttached();
  for (const key of ['Enter', 'Enter', 'ArrowDown', 'Space']) await page.keyboard.press(key);
  await expectTaken(page, MAZE.replace('#.#.###', '#.#.#.#'));
});

const PADDED = MAZE.replaceAll('\n', '...\n');
const TWO = PADDED.replace(/.+/g, (row) => row + row.slice(0, 9).replace(/[SE]/, '.'));

test('a crop is made by dragging, or by keys', async ({ playground: page }) => {
  await choose(page, drawn(TWO));
  await expect(status(page)).toContainText('7 × 21');
  await press(page, 'Crop');
  await drag(page, await pointAt(page, 0.48, 0.999), await pointAt(page, -0.01, -0.01));
  await expect(status(page)).toContainText('7 × 9');
  await press(page, 'Undo all changes');
  await expect(status(page)).toContainText('7 × 21');
  await page.getByRole('button', { name: /bottom right corner/ }).focus();
  for (let step = 0; step < 10; step++) await page.keyboard.press('Shift+ArrowLeft');
  await expectTaken(page, MAZE);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true });

  test('a finger moves a corner and flips a cell', async ({ playground: page }) => {
    await choose(page, drawn(TWO));
    await expect(status(page)).toContainText('7 × 21');
    expect(await dialog(page).evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
    await press(page, 'Crop');
    const session = await page.context().newCDPSession(page);
    for (const [type, across] of [
      ['touchStart', 1],
      ['touchMove', 0.7],
      ['touchMove', 0.5],
    ]) {
      const [x, y] = await pointAt(page, across, 1);
      await session.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x, y }] });
    }
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect(status(page)).toContainText('7 × 9');
    await press(page, 'Crop');
    await page.touchscreen.tap(...(await pointAt(page, 5.5 / 21, 1.5 / 7)));
    await expectTaken(page, DOUBTFUL.replace('?', '#'));
  });
});

test('a refusal offers cropping, and a size and a swap overrule it', async ({ playground: page }) => {
  await choose(page, drawn('#.#.#.\n.#.#.#\n'.repeat(2)));
  await expect(status(page)).toContainText('No maze found in this picture: looked for');
  await expect(page.getByRole('button', { name: 'Use this maze' })).toBeDisabled();
  await expect(page.getByRole('button', { name: /corner/ })).toHaveCount(4);
  await dialog(page).getByRole('spinbutton', { name: 'Rows' }).fill('4');
  await dialog(page).getByRole('spinbutton', { name: 'Columns' }).fill('6');
  await press(page, 'Swap dark and light');
  await expectTaken(page, '.#.#.#\n#.#.#.\n'.repeat(2));
});

test('a search that never ends leaves the page free, and Cancel ends it', async ({ playground: page }) => {
  await page.evaluate(() => {
    const { postMessage, terminate } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      if (message[0] === 'find') window.searcher = this;
      else postMessage.call(this, message);
    };
    Worker.prototype.terminate = function () {
      window.isEnded = this === window.searcher;
      terminate.call(this);
    };
  });
  await choose(page, drawn(MAZE));
  await page.waitForFunction(() => window.searcher);
  await expect(status(page)).toContainText('Looking for a maze');
  await expect(dialog(page).getByRole('spinbutton')).toHaveCount(0);
  await press(page, 'Cancel');
  await page.waitForFunction(() => window.isEnded);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('where workers are blocked, a picture is still read', async ({ playground: page }) => {
  await page.evaluate(() =>
    document.head.append(
      Object.assign(document.createElement('meta'), {
        httpEquiv: 'Content-Security-Policy',
        content: "worker-src 'none'",
      }),
    ),
  );
  await choose(page, drawn(MAZE));
  await expectTaken(page, MAZE);
});

test('an oversized, cut-off or binary file leaves the work alone', async ({ playground: page }) => {
  await paste(page, TIE);
  const oversized = drawn(MAZE);
  oversized.writeUInt32BE(9000, 20);
  const files = [
    [oversized, 'The picture is 144 by 9000 pixels, and the limit is 8192 a side.'],
    [drawn(MAZE).subarray(0, -20), 'The picture’s file is cut off or damaged.'],
    [drawn(MAZE).subarray(8), 'maze.png is neither text nor a PNG, JPEG, GIF or WebP picture.'],
    [drawn(MAZE).fill(7, 24, 60), 'The picture’s file is cut off or damaged.'],
  ];
  for (const [buffer, message] of files) {
    await choose(page, buffer);
    await expect(page.getByRole('alert')).toHaveText(message);
    await expect(input(page)).toHaveValue(TIE);
  }
  await expect(output(page)).toHaveText('yes');
});

for (const colorScheme of ['light', 'dark']) {
  test(`mazewalk’s own ${colorScheme} PNG of a bare maze reads back`, async ({ playground: page }) => {
    await page.emulateMedia({ colorScheme });
    for (const make of [
      () => generate(page, /Perfect/, 41, 61),
      () => paste(page, TIE),
      () => generate(page, /Rooms/, 20, 30),
      () => generate(page, /Perfect/, 101, 151),
    ]) {
      await make();
      await writeAs(page, 'grid');
      const text = await input(page).inputValue();
      await shareFigure(page);
      await page.getByRole('combobox', { name: 'Kind of figure' }).selectOption('bare');
      await choose(page, await downloaded(page, 'PNG'));
      await expectTaken(page, text);
      await expect(page.locator('#reading')).toHaveText(/^\s*Read as a picture, one maze\.\s*$/);
    }
  });

  test(`axe finds nothing in the ${colorScheme} dialog`, async ({ playground: page }) => {
    await page.emulateMedia({ colorScheme });
    await page.evaluate(axe.source);
    const violations = () => page.evaluate(async () => (await window.axe.run('dialog')).violations.map(({ id }) => id));
    await choose(page, drawn(DOUBTFUL));
    await press(page, 'Go to the next');
    await press(page, 'Zoom');
    expect(await violations()).toEqual([]);
    await choose(
      page,
      png(64, 64, (x) => [4 * x, 4 * x, 4 * x]),
    );
    await expect(status(page)).toContainText('No maze');
    expect(await violations()).toEqual([]);
  });
}

for (const { name, path, start, tag } of ENGINES) {
  test(`${name} decodes a picture, and shows it in its own shape`, { tag }, async ({ site }) => {
    skipWithout(name, path);
    const browser = await start(path);
    const text = (selector) => browser.evaluate((own) => document.querySelector(own)?.textContent ?? '', selector);
    try {
      await browser.goto(`${site.url}index.html`);
      await expect.poll(() => text('#output')).not.toBe('');
      await browser.evaluate(
        (bytes) => {
          const picker = document.getElementById('file');
          const transfer = new DataTransfer();
          transfer.items.add(new File([new Uint8Array(bytes)], 'maze.png'));
          picker.files = transfer.files;
          picker.dispatchEvent(new Event('change'));
        },
        [...drawn(MAZE)],
      );
      await expect.poll(() => text('dialog [role=status]')).toContain('7 × 9');
      const shape = await browser.evaluate(() => {
        const { width, height } = document.querySelector('dialog canvas').getBoundingClientRect();
        return width / height;
      });
      expect(shape).toBeCloseTo(9 / 7, 1);
      await browser.evaluate(() => document.querySelector('dialog .primary').click());
      await expect.poll(() => browser.evaluate(() => document.getElementById('input').value)).toBe(MAZE);
    } finally {
      await browser.close();
    }
  });
}

test('corrections outlast a new size and a crop, and a warning outlasts a reload', async ({ playground: page }) => {
  await choose(page, drawn(DOUBTFUL));
  await expect(status(page)).toContainText('1 cell is doubtful');
  const settled = () => expect(page.locator('.picture-foot')).toHaveAttribute('aria-busy', 'false');
  await page.mouse.click(...(await pointAt(page, 2.5 / 9, 5.5 / 7)));
  for (const rows of ['14', '7']) {
    await dialog(page).getByLabel('Rows').fill(rows);
    await expect(status(page)).toContainText(`${rows} × 9`);
  }
  await press(page, 'Crop');
  await drag(page, await pointAt(page, 0.001, 0.001), await pointAt(page, 0.003, 0.003));
  await settled();
  await press(page, 'Use this maze');
  await expect(input(page)).toHaveValue(/^#\.#\.\.\.#\.#\n#######E#/m);
  await page.reload();
  await expect(page.locator('#reading')).toHaveText(/Read as a picture.*1 cell that is neither/s);
  await press(page, 'I have checked the maze');
  await page.reload();
  await expect(page.locator('#reading')).toHaveText(/^Read as a picture, one maze\.\s*$/);
});
