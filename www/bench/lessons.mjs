// Every lesson on 100×100 mazes, with its code on show, in Chromium: how long a step takes to be drawn.

import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { www } from '../tools/paths.mjs';
import { forty, lastStep, slowestStep } from './steps.mjs';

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

/** This runs in the page. */
async function showLesson([maze, lesson]) {
  document.querySelector('maze-walk')?.remove();
  const element = document.createElement('maze-walk');
  for (const [name, value] of Object.entries({ lesson, code: '', k: '99' })) element.setAttribute(name, value);
  element.textContent = maze;
  await new Promise((resolve) => document.body.appendChild(element).addEventListener('solve', resolve));
}

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const page = await browser.newPage({ viewport: { width: 1320, height: 830 }, locale: 'en' });
await page.goto(`${pathToFileURL(`${www}dist/embed.html`).href}#SE`);
console.log(
  `| The slowest step, in frames, of so many steps | ${Object.keys(WALLS).join(' | ')} |\n|${' --- |'.repeat(4)}`,
);
for (const lesson of LESSONS) {
  const cells = [];
  for (const isWall of Object.values(WALLS)) {
    await page.evaluate(showLesson, [text(isWall), lesson]);
    const last = await lastStep(page);
    const steps = forty((share) => [0, 1, 2].map((onward) => Math.floor(((last - 2) * share) / 40) + onward));
    cells.push(`${await page.evaluate(slowestStep, steps)} of ${last.toLocaleString('en')}`);
  }
  console.log(`| \`${lesson}\` | ${cells.join(' | ')} |`);
}
await browser.close();
