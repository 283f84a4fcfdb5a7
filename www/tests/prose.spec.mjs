// Live values and links in a post's prose.

import { readdirSync, readFileSync } from 'node:fs';
import MarkdownIt from 'markdown-it';
import { www } from '../tools/paths.mjs';
import { expect, test } from './support/index.mjs';

const CORNER = 'maze="S.. ... #E."';
const value = (id, keys = 'value=answer') => `<p id="${id}">It is <a href="#mazewalk?${keys}">?</a>.</p>`;
const isMarked = (link) => link.evaluate((link) => link.style.textDecoration.includes('wavy'));

test('a live value answers the figure’s question, whatever is drawn', async ({ page, blog, script }) => {
  const looks = ['paths="red:SES"', 'show=none', 'show=shortest', 'show=left', 'lesson=queue'];
  const figures = looks.map((look, index) => `<maze-walk id="f${index}" k=1 ${look} ${CORNER}></maze-walk>`);
  const values = looks.map((_, index) => value(`v${index}`, `figure=f${index}&value=answer`));
  await page.goto(
    blog.publish(`${script}${values.join('')}<a href="#mazewalk?figure=f0&show=right">go</a>${figures.join('')}`),
  );
  await page.getByRole('link', { name: 'go' }).click();
  await expect(page.locator('p[id]')).toHaveText(looks.map(() => 'It is yes.'));
});

test('a value that needs a k is marked on a figure without one, until a link sets it', async ({
  page,
  blog,
  script,
}) => {
  const links = `${value('k', 'value=k')}${value('within', 'value=withinK')}<a href="#mazewalk?k=1">go</a>`;
  await page.goto(blog.publish(`${script}<maze-walk ${CORNER}></maze-walk>${links}`));
  for (const id of ['k', 'within']) await expect.poll(() => isMarked(page.locator(`#${id} a`))).toBe(true);
  await page.getByRole('link', { name: 'go' }).click();
  await expect(page.locator('p[id]')).toHaveText(['It is ‹1›.', 'It is 4.']);
});

for (const where of ['before', 'after']) {
  test(`a live value follows the nearest figure, with the script ${where} them`, async ({ page, blog, script }) => {
    const block = (k) => `<pre><code>mazewalk k=${k}\nS..\n...\n#E.</code></pre>`;
    const cell = (k, id) => `<td><maze-walk bare k=${k} ${CORNER}></maze-walk>${value(id)}`;
    const body = `${value('a')}${block(0)}${value('b')}${block(1)}${value('c')}<p>More.<p>And more.
      ${value('d')}<maze-walk k=0 ${CORNER}></maze-walk><h2>Two</h2><table><tr>${cell(0, 'e')}${cell(1, 'f')}</table>
      <details><maze-walk k=0 ${CORNER}></maze-walk>${value('g')}</details>`;
    await page.goto(blog.publish(where === 'before' ? script + body : body + script));
    const answers = ['no', 'no', 'yes', 'no', 'no', 'yes', 'no'];
    await expect(page.locator('p[id]')).toHaveText(answers.map((answer) => `It is ${answer}.`));
  });
}

test('a link that cannot work is marked before it is used, until it can', async ({ page, blog, script }) => {
  const bad = ['figure=late', 'cell=9,9', 'cell=x', 'path=blue', 'k=-1', 'lesson=no', 'value=no', 'cel=1,1'];
  const good = ['cell=3,3', 'path=RED', 'path=shortest', 'step=1&play', 'show=none'];
  const links = [...bad, ...good].map((keys) => `<a href="#mazewalk?${keys}">${keys}</a> `).join('');
  await page.goto(
    blog.publish(
      `${script}<p>${links}<p id="value"><a href="#mazewalk?value=shortest">text</a></p><maze-walk paths="red:S" ${CORNER}></maze-walk>`,
    ),
  );
  const all = await page.locator('p:first-of-type a').all();
  await expect.poll(() => Promise.all(all.map(isMarked))).toEqual([...bad.map(() => true), ...good.map(() => false)]);
  await expect(all[1]).toHaveAttribute('title', /cell="9,9"/);
  await expect(page.locator('#value')).toHaveText('4');
  await page.locator('maze-walk').evaluate((element) => element.setAttribute('id', 'late'));
  await expect.poll(() => isMarked(all[0])).toBe(false);
  await page.locator('maze-walk').evaluate((element) => element.setAttribute('maze', '?'));
  await expect(page.locator('#value')).toHaveText('text');
  await page.locator('maze-walk').evaluate((element) => element.remove());
  await expect(all.at(-1)).toHaveAttribute('title', /no figure on this page/);
});

const read = (path) => readFileSync(`${www}../${path}`, 'utf8');
const markdown = new MarkdownIt({ html: true });
const inFolder = (folder) =>
  readdirSync(`${www}../${folder}`).flatMap((name) => (name.endsWith('.md') ? `${folder}/${name}` : []));

/** The HTML of each example of a figure in a page of the manual. */
const examplesIn = (path) =>
  markdown
    .parse(read(path), {})
    .filter(({ info }) => ['html', 'markdown'].includes(info))
    .map(({ info, content }) => (info === 'html' ? content.replace(/<script.*/, '') : markdown.render(content)));

const POSTS = [
  ...['README.md', 'README.zh.md', ...inFolder('docs')].flatMap((path) => examplesIn(path).map((html) => [path, html])),
  ...inFolder('www/articles').map((path) => [path, markdown.render(read(path))]),
];

test('every example in the manual and the articles works, with the values that it states', async ({
  page,
  blog,
  script,
}) => {
  let count = 0;
  for (const [path, html] of POSTS) {
    const marked = html.replace(
      /<a href="#mazewalk\?[^"]*value=[^"]*">(.*?)<\/a>/g,
      '<span data-stated="$1">$&</span>',
    );
    await page.goto(blog.publish(script + marked));
    await expect(page.locator('maze-walk').first(), path).toBeAttached();
    for (const figure of await page.locator('maze-walk').all()) {
      await figure.scrollIntoViewIfNeeded();
      await expect(figure.locator('canvas').first(), path).toBeVisible();
    }
    for (const stated of await page.locator('[data-stated]').all()) {
      await expect(stated.locator('a'), path).toHaveCount(0);
      const text = await stated.getAttribute('data-stated');
      // An ellipsis states no value.
      await expect(stated, path).toHaveText(text === '…' ? /^[-\d ]+$/ : new RegExp(`^‹?${text}›?$`));
      count++;
    }
    await expect(page.locator('a[style*=wavy]'), path).toHaveCount(0);
  }
  expect([POSTS.length > 10, count > 10]).toEqual([true, true]);
});
