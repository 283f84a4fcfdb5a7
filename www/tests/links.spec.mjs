import { readFileSync } from 'node:fs';
import {
  expect,
  fromMenu,
  HDU,
  input,
  LINKS_V1,
  output,
  POJ,
  paste,
  press,
  ROOM,
  TIE,
  test,
} from './support/index.mjs';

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

test('a version 1 draft opens whole', async ({ page, site }) => {
  const draft = readFileSync(new URL('fixtures/draft-v1.json', import.meta.url), 'utf8');
  await page.addInitScript((draft) => localStorage.setItem('mazewalk.draft', draft), draft);
  await page.goto(`${site.url}index.html`);
  await expect(input(page)).toHaveValue('My maze\nS01\n11E');
  await expect(page.getByLabel('Wall characters')).toHaveValue('0');
  await expect(output(page)).toHaveText('4 4 4');
});

test('a reload keeps the work, even at once and with bad text', async ({ playground: page }) => {
  await paste(page, TIE);
  await expect(page).toHaveURL(/#v1\./);
  await paste(page, ROOM);
  await input(page).fill('S.?');
  await page.reload();
  await expect(input(page)).toHaveValue('S.?');
  await expect(output(page)).toHaveText('9 9 7');
});

test('a link does not destroy the draft, even once it is edited', async ({ playground: page, site, context }) => {
  await paste(page, ROOM);
  await expect(page).toHaveURL(/#v1\./);
  const visit = async (fragment) => {
    const tab = await context.newPage();
    await tab.goto(`${site.url}index.html${fragment}`);
    return tab;
  };
  const linked = await visit(`#${LINKS_V1[0]}`);
  await expect(linked.getByText('Your own draft is kept.')).toBeVisible();
  await press(linked, 'Next maze');
  await expect(linked).not.toHaveURL(new RegExp(LINKS_V1[0]));
  await expect(input(await visit(''))).toHaveValue(ROOM);
  const before = linked.url();
  await input(linked).fill(TIE);
  await expect(linked).not.toHaveURL(before);
  const later = await visit('');
  await expect(input(later)).toHaveValue(TIE);
  await fromMenu(later, 'Examples', /Earlier draft/);
  await expect(input(later)).toHaveValue(ROOM);
});

test('an example does not destroy the draft, and a pasted link opens', async ({ playground: page }) => {
  await paste(page, ROOM);
  await fromMenu(page, 'Examples', /The tie/);
  await page.reload();
  await expect(input(page)).toHaveValue(TIE);
  await fromMenu(page, 'Examples', /Earlier draft/);
  await expect(input(page)).toHaveValue(ROOM);
  await input(page).focus();
  await paste(page, `Paste into the playground: #${LINKS_V1[0]}\n`);
  await expect(input(page)).toHaveValue(POJ);
});

test('a cut, newer or marked-up link gets a message', async ({ playground: page, site }) => {
  const cases = [
    [LINKS_V1[0].slice(0, -6), /cut off/],
    ['v2.AAAA', /newer mazewalk/],
    ['v1.<img src=x onerror=alert(1)>', /cut off/],
  ];
  for (const [fragment, message] of cases) {
    await page.goto(`${site.url}index.html#${fragment}`);
    await expect(page.getByRole('alert')).toHaveText(message);
    await expect(output(page)).toHaveText('35 55 23');
  }
  await expect(page.locator('img')).toHaveCount(0);
});

const breakages = {
  blocked: () => {
    const get = () => {
      throw new DOMException('denied', 'SecurityError');
    };
    for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, { get });
  },
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  },
};

for (const [name, breakage] of Object.entries(breakages)) {
  test(`${name} storage does no harm`, async ({ page, site }) => {
    await page.addInitScript(breakage);
    await page.goto(`${site.url}index.html`);
    await input(page).fill(ROOM);
    await expect(page.getByRole('alert')).toHaveText(/could not keep a draft/);
    await page.reload();
    await expect(input(page)).toHaveValue(ROOM);
  });
}
