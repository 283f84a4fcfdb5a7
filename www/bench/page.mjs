// The playground in Chromium: how long after a pointer move the new answer is painted.

import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { www } from '../tools/paths.mjs';

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const page = await browser.newPage({ viewport: { width: 1320, height: 830 }, locale: 'en' });
await page.addInitScript(() => {
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...parts) => {
    const instance = await instantiate(...parts);
    window.memory = instance.exports.memory;
    return instance;
  };
  // A message posted from a frame's callback is handled once that frame has been drawn.
  const afterPaint = (then) =>
    requestAnimationFrame(() => {
      const channel = new MessageChannel();
      channel.port1.onmessage = then;
      channel.port2.postMessage(0);
    });
  let moved = 0;
  window.samples = { blocked: [], answered: [] };
  addEventListener(
    'pointermove',
    ({ buttons }) => {
      const began = performance.now();
      moved = began;
      if (buttons) afterPaint(() => samples.blocked.push(performance.now() - began));
    },
    true,
  );
  addEventListener('solve', () => afterPaint(() => samples.answered.push(performance.now() - moved)));
});
await page.goto(pathToFileURL(`${www}dist/index.html`).href);

const [toolsMenu, newMenu] = [0, 1].map((index) => page.locator('.toolbar summary').nth(index));
const generate = async (item) => {
  await newMenu.click();
  await page.getByRole('button', { name: item, exact: true }).click();
};
const settled = async () => {
  await page.waitForFunction(() => !document.getElementById('output').textContent.includes('…'));
  await page.waitForTimeout(60);
};
const median = (times) => times.sort((one, other) => one - other)[times.length >> 1]?.toFixed(0);

/** Presses at a share of the maze's width and height, and moves inward in steps. */
async function drag(share, steps) {
  const box = await page.locator('canvas').boundingBox();
  const side = Math.min(box.height - 30, box.width - 46);
  const x = box.x + 38 + (box.width - 46 - side) / 2 + side * share;
  const y = box.y + 22 + side * share;
  await page.mouse.move(x, y);
  await page.mouse.down();
  await settled();
  await page.evaluate(() => Object.assign(samples, { blocked: [], answered: [] }));
  for (let step = 1; step <= steps; step++) {
    await page.mouse.move(x - 3 * step, y - 2 * step);
    await settled();
  }
  await page.mouse.up();
  const { blocked, answered } = await page.evaluate(() => samples);
  await page.getByRole('button', { name: 'Undo' }).click();
  await settled();
  return `${median(blocked)} / ${median(answered)}`;
}

console.log(
  '| Median ms: to the next paint / to the painted answer | Follow, drag E | Follow, draw | Turns, drag E | Turns, draw |',
);
console.log(`|${' --- |'.repeat(5)}`);
await newMenu.click();
await page.getByLabel(/Keep within/).uncheck();
for (const side of [1024, 4096]) {
  await toolsMenu.click();
  // The menu resets its fields just after it opens.
  await settled();
  for (const name of ['Rows', 'Columns']) await page.getByLabel(name, { exact: true }).fill(String(side));
  await page.getByRole('button', { name: 'Resize' }).click();
  for (const kind of ['Scattered walls', 'Rooms', 'Perfect maze']) {
    const cells = [];
    await generate(kind);
    for (const mode of [/Follow the wall/, /Limit the turns/]) {
      await page.getByRole('button', { name: mode }).click();
      await settled();
      for (const share of [0.998, 0.5]) cells.push(await drag(share, side > 1024 ? 8 : 24));
    }
    console.log(`| ${side}², ${kind.toLowerCase()} | ${cells.join(' | ')} |`);
  }
  console.log(
    `| WebAssembly memory of the page | ${await page.evaluate(() => Math.ceil(memory.buffer.byteLength / 2 ** 20))} MiB | | | |`,
  );
}
await browser.close();
