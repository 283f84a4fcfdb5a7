// Fingers and storage, in each engine.

import { readFileSync } from 'node:fs';
import { ENGINES } from './support/engines.mjs';
import { expect, ROOM, skipWithout, TIE, test } from './support/index.mjs';

// These run in the page, so each stands alone.
const outputText = () => document.getElementById('output')?.textContent;
const inputText = () => document.getElementById('input')?.value;
const alertText = () => document.querySelector('[role=alert]')?.textContent ?? '';
const storedTexts = () =>
  Object.keys(localStorage)
    .filter((key) => key.includes('piece'))
    .map((key) => JSON.parse(localStorage[key]).text ?? 'drawn')
    .sort();

function bring(text) {
  const files = new DataTransfer();
  files.items.add(new File([text], 'maze.txt'));
  Object.assign(document.getElementById('file'), { files: files.files }).dispatchEvent(new Event('change'));
}

/** Points at the canvas's middle, and reads where that cell is. */
async function pointedCell() {
  const root = document.querySelector('maze-walk').shadowRoot;
  const { x, y, width, height } = root.querySelector('canvas').getBoundingClientRect();
  const middle = { clientX: x + width / 2, clientY: y + height / 2, pointerType: 'mouse' };
  root.querySelector('canvas').dispatchEvent(new PointerEvent('pointermove', middle));
  await new Promise(requestAnimationFrame);
  const [row, col] = root.querySelector('.where').textContent.match(/\d+/g).map(Number);
  const { style } = root.querySelector('.cursor');
  const [left, top, size] = [style.left, style.top, style.width].map(parseFloat);
  return { left: x + left - (col - 1) * size, top: y + top - (row - 1) * size, size };
}

/** Leaves no room for a record. */
function fillStorage() {
  for (let [length, count] = [2 ** 20, 0]; length >= 8; ) {
    try {
      localStorage.setItem(`ballast${count++}`, 'x'.repeat(length));
    } catch {
      length /= 2;
    }
  }
}

async function inPlayground({ name, path, start }, site, steps) {
  skipWithout(name, path);
  const browser = await start(path);
  const sees = (action) => expect.poll(() => browser.evaluate(action), { timeout: 30_000 });
  const survey = async () => {
    const { left, top, size } = await browser.evaluate(pointedCell);
    return Object.assign((row, col) => [left + (col - 0.5) * size, top + (row - 0.5) * size], { size });
  };
  try {
    await browser.goto(`${site.url}index.html`);
    await sees(outputText).toBe('35 55 23\n');
    await browser.evaluate(bring, ROOM);
    await sees(outputText).toBe('9 9 7\n');
    await steps({ browser, sees, survey });
  } finally {
    await browser.close();
  }
}

for (const engine of ENGINES) {
  test(
    `one finger draws and moves the end, and two zoom without drawing, in ${engine.name}`,
    { tag: engine.tag },
    ({ site }) =>
      inPlayground(engine, site, async ({ browser, sees, survey }) => {
        const at = await survey();
        await browser.touch([at(2, 4)], [at(3, 4)]);
        await sees(outputText).toBe('13 9 9\n');
        await browser.touch([at(2, 2)]);
        await sees(inputText).toContain('##.#..#\nS..#..E\n');
        await browser.touch([at(3, 7)], [at(4, 7)]);
        await sees(inputText).toContain('S..#..#\n#.....E\n');
        const drawn = await browser.evaluate(inputText);
        await browser.touch([at(4, 3), at(4, 5)], [at(4, 2), at(4, 6)]);
        await expect.poll(async () => (await survey()).size).toBeGreaterThan(1.3 * at.size);
        expect(await browser.evaluate(inputText)).toBe(drawn);
      }),
  );

  test(
    `work outlives a reload, a second tab, an old draft and full storage, in ${engine.name}`,
    { tag: engine.tag },
    ({ site }) =>
      inPlayground(engine, site, async ({ browser, sees, survey }) => {
        const at = await survey();
        await browser.drag(at(2, 4), at(3, 4));
        await browser.reload();
        await sees(outputText).toBe('13 9 9\n');
        await browser.inOtherTab(async () => {
          await browser.goto(`${site.url}index.html`);
          await sees(outputText).toBe('13 9 9\n');
          await browser.evaluate(bring, TIE);
          await sees(storedTexts).toEqual([TIE, 'drawn']);
        });
        const draft = readFileSync(new URL('fixtures/draft-v1.json', import.meta.url), 'utf8');
        await browser.evaluate((json) => localStorage.setItem('mazewalk.draft', json), draft);
        await browser.reload();
        await sees(outputText).toBe('13 9 9\n');
        const kept = [TIE, 'My maze\nS01\n11E', 'drawn'];
        await sees(storedTexts).toEqual(kept);

        await browser.evaluate(fillStorage);
        await browser.evaluate(bring, 'S..\n..E');
        await sees(alertText).toContain('could not be saved');
        await sees(storedTexts).toEqual(kept);
      }),
  );
}
