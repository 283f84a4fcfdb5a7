// One post, with raw HTML off, through the real tools.

import { mkdirSync } from 'node:fs';
import { GENERATORS } from './support/blogs.mjs';
import { RUN } from './support/code.mjs';
import { bareCells, COLOURS, colourAt, expect, POST, press, skipWithout, test } from './support/index.mjs';
import { serveFolder } from './support/servers.mjs';

/** As Share escapes it, so that no template language takes it. */
const BRACES = '\n```text\nmazewalk bare id=braces caption="{\\{ a }} {\\% b %}"\n*S*\n...\n*E*\n```\n';

const WATCHED = `\n\`\`\`cpp\nint main() {}\n\`\`\`\n\n[Watch it run](https://example.org/index.html#${RUN})\n`;

test.use({ viewport: { width: 1400, height: 1500 } });

for (const { name, program, build, isInstalled, isInstant } of GENERATORS) {
  test(`a post’s figures work in ${name}`, { tag: '@slow' }, async ({ page }, info) => {
    skipWithout(program, isInstalled());
    mkdirSync(info.outputPath('public'), { recursive: true });
    const { origin, close } = await serveFolder(info.outputPath('public'));
    try {
      const address = `${origin}/${await build(info.outputPath(), POST + BRACES + WATCHED, origin)}`;
      await page.goto(isInstant ? origin : address);
      if (isInstant) {
        await page.waitForLoadState('networkidle');
        await page.evaluate(() => (window.isSamePage = true));
        await page.getByRole('link', { name: 'Read the post' }).click();
      }
      await expect(page.locator('maze-walk')).toHaveCount(7);
      await expect(page.getByText(/The answer is yes\./)).toBeVisible();
      await expect(page.getByText(/route has\s*10\s+squares/)).toBeVisible();
      const two = page.getByRole('figure', { name: 'Two routes, "one" cell' });
      expect(await colourAt(two, (await bareCells(two, 3, 3))(1.55, 0.83))).toBe(COLOURS.red);
      const tops = await page.locator('[group=tie][bare]').evaluateAll((all) => all.map(({ offsetTop }) => offsetTop));
      expect(new Set(tops).size).toBe(1);
      await press(page, 'k − 1');
      await expect(page.getByText(/The answer is no\./)).toBeVisible();
      await page.getByRole('link', { name: 'the first layer fill' }).click();
      await expect(page.locator('#queue .workings li')).toHaveText(['1,2', '2,1']);
      await page.locator('#braces').scrollIntoViewIfNeeded();
      await expect(page.locator('#braces canvas')).toHaveAttribute('aria-label', /3 by 3/);
      await expect(page.locator('#braces .caption')).toHaveText('{{ a }} {% b %}');
      await page.locator('maze-walk').last().scrollIntoViewIfNeeded();
      await expect(page.locator('maze-walk').last().locator('.narration')).toContainText('it prints “yes”');
      await expect(page.locator('maze-walk > pre').last()).toHaveText('int main() {}');
      await expect(page.getByRole('alert')).toHaveCount(0);
      await expect(page.locator(':is(pre, code):not(pre *)', { hasText: 'mazewalk solve maze.txt' })).toHaveCount(2);
      // A figure leaves no table of line numbers behind. The tables inside a figure are not the page's.
      const tables = await page.evaluate(() => [...document.querySelectorAll('table')].map((own) => own.textContent));
      expect(tables.filter((text) => !text.includes('mazewalk solve'))).toEqual([]);
      expect([page.url(), await page.evaluate(() => window.isSamePage)]).toEqual([address, isInstant]);
    } finally {
      close();
    }
  });
}
