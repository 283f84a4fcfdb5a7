import {
  COLOURS,
  colourAt,
  drag,
  expect,
  fromMenu,
  hideRoute,
  input,
  output,
  paste,
  resize,
  survey,
  test,
  wasmBytes,
} from './support/index.mjs';

const openField = (side) =>
  `S${'.'.repeat(side - 1)}\n${`${'.'.repeat(side)}\n`.repeat(side - 2)}${'.'.repeat(side - 1)}E`;
const cellWidth = (at) => at(1, 2)[0] - at(1, 1)[0];

test('a million cells can be zoomed, panned and fitted', async ({ playground: page }) => {
  await paste(page, openField(1024));
  await expect(output(page)).toHaveText('2047 2047 2047');
  await expect(input(page)).toHaveAttribute('placeholder', /too long to show/);
  await hideRoute(page, 'Left hand');
  const fitted = await survey(page);
  await drag(page, fitted(1024, 1024), fitted(600, 600));
  await expect(page.locator('[data-route=shortest]')).toHaveText(/^1[12]\d\d$/);
  expect(await colourAt(page, fitted(300, 600))).toBe(COLOURS.shortest);
  await page.mouse.move(...fitted(500, 500));
  for (let notch = 0; notch < 3; notch++) await page.mouse.wheel(0, -300);
  await page.keyboard.press('+');
  const zoomed = await survey(page);
  expect(cellWidth(zoomed) / cellWidth(fitted)).toBeGreaterThan(10);
  await fromMenu(page, 'More tools', 'Pan');
  await drag(page, [500, 400], [560, 430]);
  expect((await survey(page))(1, 1)[0] - zoomed(1, 1)[0]).toBeCloseTo(60, -1);
  await page.keyboard.press('0');
  expect(cellWidth(await survey(page))).toBeCloseTo(cellWidth(fitted));
});

test('the next edit cancels a worker, which shows its progress', async ({ playground: page }) => {
  // The first worker is never given its job, so it is still busy when the next edit comes.
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    let jobs = 0;
    Worker.prototype.postMessage = function (message) {
      if (!message.maze || jobs++ > 0) postMessage.call(this, message);
    };
  });
  await paste(page, 'S.\n.E');
  const [worker] = await Promise.all([page.waitForEvent('worker'), resize(page, 4096, 4096)]);
  await expect(page.getByRole('progressbar')).toBeVisible();
  await expect(output(page)).toHaveText('…');
  await Promise.all([worker.waitForEvent('close'), fromMenu(page, 'More tools', 'Wall the border')]);
  await expect(output(page)).toHaveText('-1 -1 -1');
  await expect(page.getByRole('progressbar')).toHaveCount(0);
  expect(page.workers()).toHaveLength(1);
});

test('where workers are blocked it still answers', async ({ page, site }) => {
  await page.goto(`${site.url}index.html?policy=worker-src 'none'`);
  await expect(output(page)).not.toBeEmpty();
  await paste(page, openField(1500));
  await expect(output(page)).toHaveText('2999 2999 2999');
  expect(page.workers()).toHaveLength(0);
});

test('a thousand edits of the largest maze grow neither WebAssembly’s memory nor undo by a maze each', {
  tag: '@slow',
}, async ({ playground: page }) => {
  test.slow();
  await paste(page, 'S.\n.E');
  await resize(page, 4096, 4096);
  await fromMenu(page, 'More tools', 'Clear the walls');
  await page.locator('canvas').focus();
  const toggle = async (times) => {
    await page.locator('canvas').evaluate(async (canvas, times) => {
      for (let edit = 0; edit < times; edit++) {
        for (const key of ['ArrowDown', 'Enter']) canvas.dispatchEvent(new KeyboardEvent('keydown', { key }));
        await new Promise((resolve) => setTimeout(resolve));
      }
    }, times);
    await expect(output(page)).not.toHaveText('…');
    await page.waitForTimeout(800);
  };
  const session = await page.context().newCDPSession(page);
  const heapBytes = async () => {
    await session.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
    return usedSize + backingStorageSize;
  };
  await toggle(30);
  const before = [await wasmBytes(page), await heapBytes()];
  await toggle(1000);
  expect(await wasmBytes(page)).toBe(before[0]);
  expect(before[0]).toBeLessThan(256 * 2 ** 20);
  expect((await heapBytes()) - before[1]).toBeLessThan(20 * 2 ** 20);
});
