// "Your code" in Chromium, with the compiler cached: from the click on Judge to the verdict.

import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { serveSite } from '../tests/support/servers.mjs';
import { www } from '../tools/bundle.mjs';

const EXAMPLES = 'src/features/code/editor/programs/';
/** With the seconds that each may take. */
const PROGRAMS = [
  [`${EXAMPLES}hdu1728-depth-first.cpp`, 5],
  [`${EXAMPLES}poj3083-follower.cpp`, 5],
  ['tests/programs/right/poj-recursive.cpp', 10],
  ['tests/programs/right/hdu-depth-first.c', 10],
  ['tests/programs/right/hdu-headings.cpp', 10],
  ['tests/programs/right/hdu-old-school.cpp', 10],
  ['tests/programs/right/poj-sets.py', 30],
  ['tests/programs/right/hdu-states.py', 30],
];

const site = await serveSite();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const page = await browser.newPage({ viewport: { width: 1320, height: 830 }, locale: 'en' });

async function timed(path, ending = '') {
  const buffer = Buffer.from(readFileSync(www + path) + ending);
  await page.locator('#code-file').setInputFiles({ name: path.split('/').pop(), mimeType: 'text/plain', buffer });
  await page.locator('#verdict:empty').waitFor({ state: 'attached' });
  const began = performance.now();
  await page.locator('#judge').click();
  await page.locator('#verdict[data-kind]').waitFor({ timeout: 120_000 });
  return (performance.now() - began) / 1000;
}

await page.goto(`${site.url}index.html`);
for (const [path] of [PROGRAMS[0], PROGRAMS.at(-1)]) await timed(path);
console.log(`| Program | Verdict | Just after a reload | After an edit | Target |\n|${' --- |'.repeat(5)}`);
for (const [path, target] of PROGRAMS) {
  await page.reload();
  const times = [await timed(path), await timed(path, '\n')].map((seconds) => `${seconds.toFixed(1)} s`);
  const kind = await page.locator('#verdict').getAttribute('data-kind');
  console.log(`| ${path.split('/').pop()} | ${kind} | ${times.join(' | ')} | ${target} s |`);
}
await browser.close();
site.close();
