// Every lesson on 100×100 mazes, with its code on show, in Chromium: how long a step takes to be drawn.

import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { www } from '../tools/bundle.mjs';

const LESSONS = ['race', 'shortest', 'queue', 'stack', 'turns', 'depth-first', 'skip-equal', 'headings', 'one-flag'];
const SIDE = 100;

/** Each has its end in the far corner. The open one walls it off, so that a search goes everywhere. */
const WALLS = {
  open: (row, col) => row + col === 2 * SIDE - 3,
  scattered: (row, col) => (Math.imul(row * SIDE + col, 0x9e3779b1) >>> 7) % 100 < 12 && (row + col) % 197 > 2,
  serpentine: (row, col) => row % 2 === 1 && row < SIDE - 1 && col !== (row % 4 === 1 ? SIDE - 1 : 0),
};

function text(isWall) {
  const line = (_, row) => Array.from({ length: SIDE }, (_, col) => (isWall(row, col) ? '*' : '.')).join('');
  return Array.from({ length: SIDE }, line).join('\n');
}

/** In the page: the slowest of 40 steps spread over the lesson, each the median of three, and the number of steps. */
async function slowestStep([maze, lesson]) {
  document.querySelector('maze-walk')?.remove();
  const element = document.createElement('maze-walk');
  for (const [name, value] of Object.entries({ lesson, code: '', k: '99' })) element.setAttribute(name, value);
  element.textContent = maze;
  await new Promise((resolve) => document.body.appendChild(element).addEventListener('solve', resolve));
  const [slider, canvas] = ['footer input', 'canvas'].map((selector) => element.shadowRoot.querySelector(selector));
  const time = async (value) => {
    await new Promise(requestAnimationFrame);
    const began = performance.now();
    Object.assign(slider, { value }).dispatchEvent(new Event('input'));
    await Promise.resolve();
    // Reading a pixel makes the canvas finish its drawing.
    canvas.getContext('2d').getImageData(0, 0, 1, 1);
    return performance.now() - began;
  };
  let slowest = 0;
  for (let share = 1; share <= 40; share++) {
    const step = Math.floor(((slider.max - 2) * share) / 40);
    slowest = Math.max(
      slowest,
      [await time(step), await time(step + 1), await time(step + 2)].sort((a, b) => a - b)[1],
    );
  }
  return `${(slowest / (1000 / 60)).toFixed(2)} of ${Number(slider.max).toLocaleString('en')}`;
}

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const page = await browser.newPage({ viewport: { width: 1320, height: 830 }, locale: 'en' });
await page.goto(`${pathToFileURL(`${www}dist/embed.html`).href}#SE`);
console.log(
  `| The slowest step, in frames, of so many steps | ${Object.keys(WALLS).join(' | ')} |\n|${' --- |'.repeat(4)}`,
);
for (const lesson of LESSONS) {
  const cells = [];
  for (const isWall of Object.values(WALLS)) cells.push(await page.evaluate(slowestStep, [text(isWall), lesson]));
  console.log(`| \`${lesson}\` | ${cells.join(' | ')} |`);
}
await browser.close();
