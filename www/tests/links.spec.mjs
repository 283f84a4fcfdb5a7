import { expect, fromMenu, HDU, input, LINKS_V1, output, POJ, paste, press, ROOM, test } from './support/index.mjs';

test('version 1 links open whole', async ({ page, site }) => {
  await page.goto(`${site.url}index.html#${LINKS_V1[0]}`);
  await expect(input(page)).toHaveValue(POJ);
  await page.goto(`${site.url}index.html#${LINKS_V1[1]}`);
  await expect(input(page)).toHaveValue(HDU);
  await expect(page.getByLabel('Also skip equal counts')).toBeChecked();
  await expect(page.getByLabel('Shortest', { exact: true })).toBeChecked();
  await expect(page.getByLabel('Playback position')).toHaveValue('7');
  await expect(page.locator('.picker input')).toHaveValue('2');
});

test('a pasted link opens, even in the text box', async ({ playground: page }) => {
  await input(page).focus();
  await paste(page, `Paste into the playground: #${LINKS_V1[0]}\n`);
  await expect(input(page)).toHaveValue(POJ);
});

test('a cut, newer or marked-up link gets a message', async ({ playground: page, site }) => {
  const cases = [
    [LINKS_V1[0].slice(0, -6), /cut off/],
    ['v4.AAAA', /newer mazewalk/],
    ['v1.<img src=x onerror=alert(1)>', /cut off/],
  ];
  for (const [fragment, message] of cases) {
    await page.goto(`${site.url}index.html#${fragment}`);
    await expect(page.getByRole('alert')).toHaveText(message);
    await expect(output(page)).toHaveText('35 55 23');
  }
  await expect(page.locator('img')).toHaveCount(0);
});

test('a notice goes when its cause does', async ({ playground: page, site }) => {
  await paste(page, ROOM);
  await page.goto(`${site.url}index.html#${LINKS_V1[0].slice(0, -6)}`);
  await expect(page.getByRole('alert')).toHaveText(/cut off/);
  await page.goto(`${site.url}index.html#${LINKS_V1[0]}`);
  await expect(page.getByRole('alert')).toHaveText(/You opened a link/);
  await fromMenu(page, 'New maze', /The tie/);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('the address follows playback, and a reload comes back to the step', async ({ playground: page, context }) => {
  await press(page, 'Play');
  const addresses = new Set();
  await expect.poll(() => addresses.add(page.url()).size, { intervals: [100] }).toBeGreaterThan(4);
  await expect(page.getByRole('button', { name: 'Pause' })).toBeVisible();
  await page.getByLabel('Playback position').fill('41');
  const other = await context.newPage();
  await expect(async () => {
    await other.goto(page.url());
    await expect(other.getByLabel('Playback position')).toHaveValue('41', { timeout: 500 });
  }).toPass();
  await page.reload();
  await expect(page.getByLabel('Playback position')).toHaveValue('41');
});
