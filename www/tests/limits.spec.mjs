// Input past a limit, and the memory of a long post. Times are in bench/limits.mjs.

import { expect, test } from './support/index.mjs';
import { fromSource } from './unit/support/source.mjs';

const engine = await fromSource('engine/index', 'engine/playground');
const RECORDING = {
  source: 'x',
  language: '',
  maze: '',
  input: '',
  expected: '',
  output: '',
  ending: 'printed',
  step: -1,
  background: -1,
  texts: ['x'],
  arrays: [],
  containers: [{ name: 'q', kind: 'queue', fields: [] }],
  correctRoute: [],
};
const runLink = (fields) => engine.encodeRecording(JSON.stringify({ ...RECORDING, ...fields }));
const INSERT_AT_FRONT = [11, 0, 0, 0, 1, 1, 0];

test('a run link with a wrong type or past a limit is refused, in the playground and in a figure', async ({
  page,
  site,
}) => {
  for (const [fields, message] of [
    [{ events: [0, { line: 1 }] }, 'damaged'],
    [{ events: [4, 7, 0, 0, 1] }, 'damaged'],
    [{ events: [0, 0.5] }, 'damaged'],
    [{ events: [...Array(100_000).fill(INSERT_AT_FRONT).flat(), 0, 1] }, 'limits'],
    [{ events: [], source: '\n'.repeat(900_000) }, 'limits'],
  ]) {
    for (const file of ['index.html', 'embed.html']) {
      await page.goto(`${site.url}${file}#${runLink(fields)}`);
      await expect(page.locator('.notice, maze-walk [role=alert]')).toContainText(message);
    }
  }
});

test('a figure off screen has no pixels and no worker, and is painted again when it returns', async ({
  page,
  blog,
  script,
}) => {
  const rows = Array.from({ length: 120 }, () => '.'.repeat(120)).join('\n');
  const figure = `<maze-walk><pre>${rows}</pre></maze-walk>`;
  await page.goto(blog.publish(`${figure}<div style="height:4000px"></div>${script}`));
  const canvas = page.locator('canvas');
  const picture = () => canvas.evaluate((element) => element.toDataURL());
  await expect(page.locator('maze-walk header')).toContainText('239');
  const before = await picture();
  await page.evaluate(() => scrollTo(0, 4000));
  await expect(canvas).toHaveJSProperty('width', 0);
  await expect.poll(() => page.workers().length).toBe(0);
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  expect(await picture()).toBe(before);
  await page.evaluate(() => dispatchEvent(new Event('afterprint')));
  await expect(canvas).toHaveJSProperty('width', 0);
  await page.evaluate(() => scrollTo(0, 0));
  await expect.poll(picture).toBe(before);
});
