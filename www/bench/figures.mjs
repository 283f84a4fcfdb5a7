// mazewalk.js in a host page, in Chromium: how soon 50 figures start, and the longest that one holds the page's thread.
// Another build's script may be named, to be measured in turns with this one.

import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { www } from '../tools/paths.mjs';

const RUNS = 7;
const scripts = [`${www}dist/mazewalk.js`, ...process.argv.slice(2)].map((path) => readFileSync(path, 'utf8'));

const scattered = (side) => {
  const cell = (row, col) =>
    (Math.imul(row * side + col, 0x9e3779b1) >>> 7) % 100 < 12 && (row + col) % (2 * side - 4) > 2 ? '#' : '.';
  return Array.from({ length: side }, (_, row) =>
    Array.from({ length: side }, (_, col) => cell(row, col)).join(''),
  ).join('\n');
};
const figure = (attributes, side) => `<maze-walk ${attributes}><pre>${scattered(side)}</pre></maze-walk>`;

/** Each with the number of figures that must be solved. */
const PAGES = {
  '50 figures of 12², two in sight': [figure('', 12).repeat(50), 2],
  '50 figures of 12², all in sight': [
    `<body style="display:grid;grid:repeat(5,150px)/repeat(10,120px);--maze-walk-height:150px">${figure('', 12).repeat(50)}`,
    50,
  ],
  '100², k = 10': [figure('k=10', 100), 1],
  '512², k = 30': [figure('k=30', 512), 1],
  '1024², the followers': [figure('', 1024), 1],
  '1024², k = 30': [figure('k=30', 1024), 1],
};

/** In the page. A message that is posted again and again shows how long the thread is away. */
async function measure([script, wanted]) {
  const { port1, port2 } = new MessageChannel();
  let last = performance.now();
  let longest = 0;
  let solved = 0;
  port1.onmessage = () => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
    setTimeout(() => port2.postMessage(0), 2);
  };
  port2.postMessage(0);
  const began = performance.now();
  const done = new Promise((resolve) => addEventListener('solve', () => ++solved === wanted && resolve()));
  document.head.append(Object.assign(document.createElement('script'), { textContent: script }));
  const ended = await Promise.race([
    done.then(() => performance.now()),
    new Promise((resolve) => setTimeout(resolve, 9000)),
  ]);
  await new Promise((resolve) => setTimeout(resolve, 150));
  return [ended - began, longest];
}

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const median = (times) => times.sort((one, other) => one - other)[times.length >> 1].toFixed(0);
console.log(
  `| Median ms: to the answer / the longest hold | ${['This build', 'The other'].slice(0, scripts.length).join(' | ')} |`,
);
console.log(`|${' --- |'.repeat(scripts.length + 1)}`);
for (const [name, [body, wanted]] of Object.entries(PAGES)) {
  const runs = scripts.map(() => []);
  for (let run = 0; run < RUNS; run++) {
    for (const [index, script] of scripts.entries()) {
      const page = await browser.newPage({ viewport: { width: 1320, height: 830 } });
      await page.setContent(`<!doctype html>${body}`);
      await page.waitForTimeout(300);
      runs[index].push(await page.evaluate(measure, [script, wanted]));
      await page.close();
    }
  }
  const cells = runs.map((own) => [0, 1].map((part) => median(own.map((times) => times[part]))).join(' / '));
  console.log(`| ${name} | ${cells.join(' | ')} |`);
}
await browser.close();
