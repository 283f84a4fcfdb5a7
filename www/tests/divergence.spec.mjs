// From a wrong verdict to the line where it goes wrong. Each program marks that line.

import { judge, program, programsIn, SLOW, test, verdict } from './support/code.mjs';
import { expect } from './support/index.mjs';

for (const path of programsIn('wrong')) {
  test(`${path} leads to its faulty line`, async ({ codePage: page }) => {
    const faulty = program(path)
      .split('\n')
      .flatMap((line, index) => (line.includes('FAULT') ? String(index + 1) : []));
    expect(await judge(page, path)).toBe('wrong');
    await expect(page.locator('#state, .code-card [role=alert]')).toBeVisible(SLOW);
    const said = `${await verdict(page).textContent()}\n${await page.locator('#input').inputValue()}`;
    const link = verdict(page).locator('[data-line]');
    expect(await link.count(), said).toBe(1);
    const [line, step] = (await link.textContent()).match(/\d+/g);
    expect(faulty, said).toContain(await link.getAttribute('data-line'));
    await link.click();
    await expect(page.locator('.cm-line[aria-current]')).toContainText('FAULT');
    await expect(page.locator('.stage .position')).toHaveText(new RegExp(`^${step} /`));
    await expect(page.locator('.stage .narration')).toContainText(`Line ${line}`);
  });
}

test('a `<=` where `<` is needed is said to skip equal counts, at a cell', async ({ codePage: page }) => {
  await judge(page, 'wrong/hdu-write-up.c');
  await expect(page.locator('.divergence')).toContainText(/Equal counts are skipped: .*\d.* already has \d/, SLOW);
});
