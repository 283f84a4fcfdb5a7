// Input at and past the limits, in Chromium: hostile links, a post with many figures, and a long list of saved work.
// Another build's folder may be named, to be measured instead.

import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { serveBlog, serveFolder } from '../tests/support/servers.mjs';
import { fromSource } from '../tests/unit/support/source.mjs';
import { www } from '../tools/paths.mjs';

const engine = await fromSource('engine/index', 'engine/playground');
const site = await serveFolder(process.argv[2] ?? `${www}dist`);
const blog = await serveBlog();
const browser = () => chromium.launch({ executablePath: process.env.CHROMIUM });
const viewport = { width: 1320, height: 830 };
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

const linkOf = (side, seed = 1) =>
  engine.encodeLink({
    mazes: [engine.generate('scattered', side, side, seed)],
    index: 0,
    view: engine.viewOf('poj3083'),
  });
const STEP = [0, 1];
const repeated = (count, events) => times(count, () => events).flat();
const array = (side) => ({
  name: 'a',
  rows: side,
  cols: side,
  corner: [0, 0, 0, 0],
  layers: ['[{r}][{c}]'],
  depths: [0],
  width: 0,
  scale: [],
  isShown: true,
  isClipped: false,
});
const INSERT_AT_FRONT = [11, 0, 0, 0, 1, 1, 0];
const EMPTY = {
  source: 'x',
  language: '',
  maze: '',
  input: '',
  expected: '',
  output: '',
  ending: 'printed',
  step: -1,
  background: -1,
  correctRoute: [],
};
const RECORDING = {
  ...EMPTY,
  texts: ['x'],
  arrays: [array(20)],
  containers: [{ name: 'q', kind: 'queue', fields: [] }],
  events: STEP,
};
const RECORDINGS = {
  '100,000 insertions at the front of a queue': { events: [...repeated(100_000, INSERT_AT_FRONT), ...STEP] },
  '23,000 of them, the most allowed': { events: [...repeated(23_000, INSERT_AT_FRONT), ...STEP] },
  'a route of 65,000 jumps': { events: [...times(65_000, (at) => [13, at, (at % 2) * 19, 0]).flat(), ...STEP] },
  '400,000 steps': { events: repeated(400_000, STEP) },
  '900,000 line breaks': { source: '\n'.repeat(900_000) },
  '20,000 lines of keywords, the most allowed': { source: `${'if '.repeat(30)}\n`.repeat(19_999) },
  'one line of 1,900,000 characters': { source: 'if '.repeat(630_000) },
  'four arrays of 4096²': { arrays: times(4, () => array(4096)) },
  'two of them, the most allowed': { arrays: times(2, () => array(4096)) },
};

/** Milliseconds until the page shows a run or an error and is idle again. */
async function timeToOpen(page, open, selector) {
  const began = performance.now();
  await open();
  const shown = page.locator(selector).first();
  const text = await shown.textContent({ timeout: 30_000 }).catch(() => undefined);
  if (text === undefined) return 'over 30,000';
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  return `${Math.round(performance.now() - began)}${/limits|damaged/.test(text) ? ', refused' : ''}`;
}

console.log('| A link with: ms to open | Playground | Figure |\n| --- | --- | --- |');
for (const [name, fields] of Object.entries(RECORDINGS)) {
  const fragment = engine.encodeRecording(JSON.stringify({ ...RECORDING, ...fields }));
  const cells = [];
  for (const [file, selector] of [
    ['index.html', '#state, .notice'],
    ['embed.html', '.narration, [role=alert]'],
  ]) {
    const running = await browser();
    const page = await running.newPage({ viewport, locale: 'en' });
    const open = () => page.goto(`${site.origin}/${file}#${fragment}`, { waitUntil: 'commit' });
    cells.push(await timeToOpen(page, open, selector));
    await running.close();
  }
  console.log(`| ${name} | ${cells.join(' | ')} |`);
}

/** The private memory of the browser's renderer and GPU processes, in MB. Linux only. */
async function megabytes(running) {
  const { processInfo } = await (await running.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  const kilobytes = ({ id }) =>
    [...readFileSync(`/proc/${id}/smaps_rollup`, 'utf8').matchAll(/^Pss_(?:Anon|Shmem): *(\d+)/gm)].reduce(
      (sum, [, size]) => sum + Number(size),
      0,
    );
  const drawing = processInfo.filter(({ type }) => /renderer|gpu/i.test(type));
  return Math.round(drawing.reduce((sum, process) => sum + kilobytes(process), 0) / 1000);
}

console.log('\n| A post, scrolled to its end at twice the pixel density | MB |\n| --- | --- |');
for (const [count, side] of [
  [1, 20],
  [100, 20],
  [100, 200],
]) {
  const running = await browser();
  const page = await running.newPage({ viewport, deviceScaleFactor: 2 });
  const figures = times(count, (seed) => `<maze-walk maze="${linkOf(side, seed)}"></maze-walk>`);
  await page.goto(blog.publish(`${figures.join('')}<script src="${site.origin}/mazewalk.js"></script>`));
  for (const figure of await page.locator('maze-walk').all()) {
    await figure.evaluate((element) => element.scrollIntoView());
    await figure.locator('header b').first().waitFor();
  }
  await page.waitForTimeout(2000);
  console.log(`| ${count} of ${side}² | ${await megabytes(running)} |`);
  await running.close();
}

const running = await browser();
const page = await running.newPage({ viewport });
await page.goto(`${site.origin}/index.html`);
const records = times(500, (time) => JSON.stringify({ mazewalk: 2, time, link: linkOf(30, time), writing: 'grid' }));
await page.evaluate(
  (all) => all.forEach((record, id) => void localStorage.setItem(`mazewalk.piece.${id}`, record)),
  records,
);
await page.reload();
await page.locator('#output').filter({ hasText: /\d/ }).waitFor();
const opened = await page.evaluate(async () => {
  const began = performance.now();
  document.getElementById('open-drafts').click();
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return Math.round(performance.now() - began);
});
console.log(`\n500 saved mazes: the list opens in ${opened} ms`);
await running.close();
site.close();
blog.close();
