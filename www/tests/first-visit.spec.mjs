// What a new user sees first, and the ways in.

import { editor, SLOW, verdict } from './support/code.mjs';
import { expect, input, paste, press, ROOM, test } from './support/index.mjs';

/** The top of each control that is drawn. */
const controlTops = (page) =>
  page
    .locator('button, a, summary, select, input, textarea')
    .evaluateAll((all) => all.filter((own) => own.checkVisibility()).map((own) => own.getBoundingClientRect().top));

test('a first visit has few controls, and says what the page is for', async ({ playground: page }) => {
  await expect(page.getByRole('heading', { name: /debug your own/ })).toBeInViewport();
  expect((await controlTops(page)).length).toBeLessThanOrEqual(26);
  await page.setViewportSize({ width: 390, height: 800 });
  await expect(page.getByRole('heading', { name: /debug your own/ })).toBeInViewport();
  await expect(page.locator('canvas')).toBeInViewport({ ratio: 1 });
  const { y } = await page.locator('canvas').boundingBox();
  expect((await controlTops(page)).filter((top) => top < y).length).toBeLessThanOrEqual(10);
});

test('the blogger, the teacher and the student each have a way in', async ({ playground: page }) => {
  await press(page, /Put this maze in a post/);
  await expect(page.locator('dialog h3')).toHaveText(['Link', 'Picture', 'In a post']);
  await page.keyboard.press('Escape');
  await press(page, /Show it to a class/);
  await expect(page.locator('.headline')).toHaveText('How many squares from S to E?');
  await page.keyboard.press('Escape');
  await press(page, /Try a program with a bug/);
  await expect(editor(page)).toContainText('def fill');
  await page.locator('#run').click();
  await expect(verdict(page)).toHaveAttribute('data-kind', 'passed', SLOW);
});

test('a problem’s statement stands beside the editor, and saved work is searched', async ({ playground: page }) => {
  await paste(page, ROOM);
  await expect(input(page)).toHaveValue(ROOM);
  await paste(page, 'n = int(input())\nprint("zebra", n)\n');
  await expect(editor(page)).toContainText('zebra');
  await press(page, /HDU 1728$/);
  await expect(page.locator('#statement')).toContainText(/at most k turns.*Input.*x is the column.*Output.*yes or no/s);
  await press(page, 'My work');
  await expect(page.locator('#drafts b')).toContainText(['Python program', 'Maze']);
  await page.getByRole('searchbox').fill('ZEBRA python');
  await expect(page.locator('#drafts b', { hasText: 'Maze' })).toHaveCount(0);
  await expect(page.locator('#drafts b').first()).toHaveText('Python program');
  await page.getByRole('searchbox').fill('zebra giraffe');
  await expect(page.getByText('Nothing matches.')).toBeVisible();
});
