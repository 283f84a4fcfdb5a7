// "Your code" in Chromium, with the compiler cached: from the click on Judge to the verdict, and stepping a long run.

import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { serveSite } from '../tests/support/servers.mjs';
import { www } from '../tools/paths.mjs';
import { forty, lastStep, slowestStep } from './steps.mjs';

const EXAMPLES = 'src/features/code/editor/programs/';
const PROGRAMS = [
  `${EXAMPLES}hdu1728-depth-first.cpp`,
  `${EXAMPLES}poj3083-follower.cpp`,
  'tests/programs/right/poj-recursive.cpp',
  'tests/programs/right/hdu-depth-first.c',
  'tests/programs/right/hdu-headings.cpp',
  'tests/programs/right/hdu-old-school.cpp',
  'tests/programs/right/poj-sets.py',
  'tests/programs/right/hdu-states.py',
  // These two are tried at 1000×1000.
  'tests/programs/others/labyrinth.cpp',
  'tests/programs/others/two-turns.py',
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
for (const path of [PROGRAMS[0], PROGRAMS.at(-1)]) await timed(path);
console.log(`| Program | Verdict | Just after a reload | After an edit |\n|${' --- |'.repeat(4)}`);
for (const path of process.argv.includes('record') ? [] : PROGRAMS) {
  await page.reload();
  const times = [await timed(path), await timed(path, '\n')].map((seconds) => `${seconds.toFixed(1)} s`);
  const kind = await page.locator('#verdict').getAttribute('data-kind');
  console.log(`| ${path.split('/').pop()} | ${kind} | ${times.join(' | ')} |`);
}

const row = (_, r) => Array.from({ length: 100 }, (_, c) => (r + c === 197 ? '*' : '.')).join('');
const OPEN = `1\n100 100\n${Array.from({ length: 100 }, row).join('\n')}\n10 1 1 100 100\n`;
console.log(
  `\n| Debugged on an open 100×100 | Recorded in | Steps | The slowest step, in frames | The page's heap |\n|${' --- |'.repeat(5)}`,
);
for (const name of [
  'right/hdu-old-school.cpp',
  'right/hdu-headings.cpp',
  'wrong/hdu-write-up.c',
  'right/hdu-states.py',
]) {
  await timed(`tests/programs/${name}`);
  await page.reload();
  await page.fill('#input', OPEN);
  // The first recording also compiles the traced build, which is not what is timed.
  await page.locator('#debug').click();
  await page.locator('#state').waitFor({ timeout: 120_000 });
  await page.getByRole('button', { name: 'Stop debugging' }).click();
  const began = performance.now();
  await page.locator('#debug').click();
  await page.locator('#state').waitFor({ timeout: 120_000 });
  const seconds = ((performance.now() - began) / 1000).toFixed(1);
  const { usedSize } = await (await page.context().newCDPSession(page)).send('Runtime.getHeapUsage');
  const last = await lastStep(page);
  const jumps = forty((count) => [0, 13, 27].map((shift) => Math.floor((last * ((count * 17 + shift) % 41)) / 41)));
  console.log(
    `| ${name.split('/')[1]} | ${seconds} s | ${last.toLocaleString('en')} | ${await page.evaluate(slowestStep, jumps)} | ${Math.round(usedSize / 2 ** 20)} MiB |`,
  );
}
await browser.close();
site.close();
