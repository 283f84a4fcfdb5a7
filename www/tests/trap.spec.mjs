import { clickCell, expect, input, listedTexts, output, paste, ROOM, TIE, test } from './support/index.mjs';

/** While `window.trapsIn(name, inputs)` says so, that function of the engine traps. */
function sabotage() {
  const trap = new WebAssembly.Instance(
    // One function, whose body is `unreachable`.
    new WebAssembly.Module(
      Uint8Array.of(
        0,
        97,
        115,
        109,
        1,
        0,
        0,
        0,
        1,
        4,
        1,
        96,
        0,
        0,
        3,
        2,
        1,
        0,
        7,
        5,
        1,
        1,
        102,
        0,
        0,
        10,
        5,
        1,
        3,
        0,
        0,
        11,
      ),
    ),
  ).exports.f;
  const { get } = Object.getOwnPropertyDescriptor(WebAssembly.Instance.prototype, 'exports');
  window.instances = new Set();
  const guarded = ([name, value]) => [
    name,
    typeof value === 'function' ? (...inputs) => (window.trapsIn?.(name, inputs) ? trap() : value(...inputs)) : value,
  ];
  Object.defineProperty(WebAssembly.Instance.prototype, 'exports', {
    get() {
      window.instances.add(this);
      return Object.fromEntries(Object.entries(get.call(this)).map(guarded));
    },
  });
}

test('a trap shows a message, restarts the engine and keeps the work', async ({ context, site }) => {
  const page = await context.newPage();
  await page.addInitScript(sabotage);
  await page.goto(`${site.url}index.html`);
  await expect(output(page)).not.toBeEmpty();
  await paste(page, ROOM);
  await page.evaluate(() => {
    window.trapsIn = (name) => name === 'explanation_new' && window.instances.size === 1;
  });
  const drawn = await clickCell(page, 3, 4);
  await expect(page.getByRole('alert')).toHaveText(/engine was restarted/);
  await expect(output(page)).toHaveText('9 9 9');
  expect(drawn).toBe(ROOM.replace('S.....E', 'S..#..E'));

  // A maze that traps every time is left in the list.
  await page.evaluate(() => {
    window.trapsIn = (name, [maze]) => name === 'explanation_new' && maze.grid.rows === 3;
  });
  await page.waitForTimeout(1100);
  await paste(page, TIE);
  await expect(output(page)).toHaveText('35 55 23');
  await expect(page.getByRole('alert')).toHaveText(/engine was restarted/);
  await page.reload();
  await expect(input(page)).not.toBeEmpty();
  expect(await listedTexts(page)).toEqual([TIE, drawn]);
});
