import MarkdownIt from 'markdown-it';
import { ENGINES } from './support/engines.mjs';
import { expect, HDU, POST, ROOM, skipWithout, test } from './support/index.mjs';

// These run in the page, so each stands alone.
const outputText = () => document.getElementById('output')?.textContent;
const shadowText = (selector) => document.querySelector('maze-walk')?.shadowRoot?.querySelector(selector)?.textContent;

function click(label) {
  const buttons = [document, document.querySelector('maze-walk').shadowRoot].flatMap((root) => [
    ...root.querySelectorAll('button'),
  ]);
  buttons.find((button) => (button.getAttribute('aria-label') ?? button.textContent.trim()) === label).click();
}

function canvasMiddle() {
  const { x, y, width, height } = document
    .querySelector('maze-walk')
    .shadowRoot.querySelector('canvas')
    .getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

function selectInField(text) {
  const field = document.body.appendChild(
    Object.assign(document.createElement('textarea'), { id: 'source', value: text }),
  );
  field.focus();
  field.select();
}

/** Makes a file, and counts its pixels in a colour, which is given as the canvas stores it. */
async function exportedPixels([label, colour]) {
  const address = await new Promise((resolve) => {
    HTMLAnchorElement.prototype.click = function () {
      resolve(this.href);
    };
    [...document.querySelectorAll('dialog button')].find((button) => button.textContent === label).click();
  });
  const image = Object.assign(new Image(), { src: address });
  await image.decode();
  const context = Object.assign(document.createElement('canvas'), {
    width: image.width,
    height: image.height,
  }).getContext('2d');
  context.drawImage(image, 0, 0);
  return new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer).filter(
    (pixel) => pixel === colour,
  ).length;
}

for (const { name, path, start, tag } of ENGINES) {
  test(`the main flows pass in ${name}`, { tag }, async ({ site, blog, script }) => {
    skipWithout(name, path);
    const browser = await start(path);
    const sees = (action, argument) => expect.poll(() => browser.evaluate(action, argument), { timeout: 30_000 });
    const paste = async (text) => {
      await browser.evaluate(selectInField, text);
      await browser.chord('c');
      await browser.evaluate(() => document.getElementById('source').remove());
      await browser.chord('v');
    };
    try {
      await browser.goto(`${site.url}index.html`);
      await sees(outputText).toBe('35 55 23\n');
      await paste(HDU);
      await sees(outputText).toBe('no\nyes\n');
      await browser.evaluate(() =>
        Object.assign(document.querySelector('.limit [type=range]'), { value: 2 }).dispatchEvent(new Event('input')),
      );
      await sees(outputText).toBe('yes\nyes\n');

      await paste(ROOM);
      await sees(outputText).toBe('9 9 7\n');
      const [x, y] = await browser.evaluate(canvasMiddle);
      await browser.drag([x, y], [x, y - 220]);
      await sees(outputText).toBe('13 9 9\n');
      await browser.evaluate(click, 'Play');
      await sees(shadowText, '.narration').toContain('Left hand: facing');
      await sees(shadowText, '.position').toBe('13 / 13');

      await browser.evaluate(click, 'Share');
      const green = 0xff739e00;
      const blue = 0xffb27200;
      // A GIF shows its first frame, which has the walkers and no shortest route.
      for (const [label, colour, least] of [
        ['SVG', green, 1500],
        ['PNG', green, 6000],
        ['GIF', blue, 50],
      ])
        expect(await browser.evaluate(exportedPixels, [label, colour])).toBeGreaterThan(least);
      const link = await browser.evaluate(() => document.getElementById('link').textContent);

      await browser.goto(blog.publish(`${script}<pre class="mazewalk">${HDU}</pre>`));
      await sees(shadowText, '[role=status]').toContain('needs 2 turns');
      await browser.goto(blog.publish(`${script}${new MarkdownIt().render(POST)}`));
      await sees(() => document.querySelector('p').textContent).toContain('The answer is yes.');
      await sees(() => document.getElementById('two').getBoundingClientRect().width).toBe(204);
      await browser.evaluate(() => document.querySelector('a[href$="step=3"]').click());
      await sees(
        () => document.getElementById('queue').shadowRoot.querySelector('[aria-current]')?.textContent,
      ).toContain('q.push(to)');
      await browser.goto(blog.publish(`${script}<maze-walk k="1">${`${'.'.repeat(120)}\n`.repeat(120)}</maze-walk>`));
      await sees(shadowText, '[role=status]').toContain('239 squares');
      await browser.goto(link);
      await sees(outputText).toBe('13 9 9\n');
      await paste(`S${'.'.repeat(199)}\n${`${'.'.repeat(200)}\n`.repeat(198)}${'.'.repeat(199)}E`);
      await browser.evaluate(() => document.querySelector('.modes > button:nth-of-type(2)').click());
      await sees(() => document.querySelector('.verdict')?.textContent).toBe('yes 1 turn, 399 squares');
    } finally {
      await browser.close();
    }
  });
}
