// Whatever is done in whichever tab, the last state of every edited piece can still be opened.

import fc from 'fast-check';
import { closeTab, expect, input, LINKS_V1, listedTexts, openTab, output, test } from './support/index.mjs';

/** What a user believes, with no knowledge of records: each tab has a trail of pieces, and each piece a last text. */
class Model {
  tabs = [];
  edited = new Set();
  made = 0;

  /** A tab that opens on someone's work carries that piece on, if no open tab is showing it by the time of its edit. */
  async adopt(page, parent) {
    const text = await input(page).inputValue();
    const piece = { text, parent: parent ?? [...this.edited].find((other) => other.text === text), from: text };
    return { page, trail: [{ piece, text }] };
  }

  async begin(tab, isEdited) {
    const text = await input(tab.page).inputValue();
    const piece = { text, original: isEdited ? undefined : text };
    tab.trail.push({ piece, text });
    if (isEdited) this.edited.add(piece);
  }

  change(piece, text) {
    const isShown = (other) => this.tabs.some(({ trail }) => trail.at(-1).piece === other);
    if (piece.parent?.text === piece.from && !isShown(piece.parent)) this.edited.delete(piece.parent);
    Object.assign(piece, { text, parent: undefined });
    if (text === (piece.original ?? this.firstVisit)) this.edited.delete(piece);
    else this.edited.add(piece);
  }

  async edit(tab) {
    const [{ piece, text: before }, text] = [tab.trail.at(-1), await input(tab.page).inputValue()];
    if (text === before) return;
    tab.trail.push({ piece, text });
    this.change(piece, text);
  }
}

const pasteText = (page, text) =>
  page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  }, text);

const ACTIONS = {
  async draw(model, tab, share) {
    if ((await input(tab.page).getAttribute('aria-invalid')) === 'true') return;
    const { x, y, width, height } = await tab.page.locator('canvas').boundingBox();
    await tab.page.mouse.click(x + width * (0.35 + 0.3 * share), y + height * (0.3 + 0.4 * ((share * 7) % 1)));
    await model.edit(tab);
  },
  async type(model, tab) {
    await input(tab.page).press('ControlOrMeta+Home');
    await tab.page.keyboard.insertText(`${++model.made}?`);
    await model.edit(tab);
  },
  async paste(model, tab) {
    const row = '.'.repeat(5 + ++model.made);
    await pasteText(tab.page, `S${row}\n${`.${row}\n`.repeat(8)}${row}E\n`);
    await model.begin(tab, true);
  },
  async link(model, tab, share) {
    await pasteText(tab.page, LINKS_V1[Math.round(share)]);
    await model.begin(tab, false);
  },
  async undo(model, tab) {
    if (tab.trail.length < 2) return;
    await tab.page.getByRole('button', { name: 'Undo' }).click();
    const [left, { piece, text }] = [tab.trail.pop(), tab.trail.at(-1)];
    await expect(input(tab.page)).toHaveValue(text);
    if (left.piece === piece) model.change(piece, text);
  },
  async tab(model) {
    if (model.tabs.length < 3) model.tabs.push(await model.adopt(await model.open()));
  },
  async reload(model, tab) {
    await tab.page.reload();
    await expect(output(tab.page)).not.toBeEmpty();
    const last = tab.trail.at(-1);
    if (model.edited.has(last.piece)) await expect(input(tab.page)).toHaveValue(last.text);
    tab.trail = model.edited.has(last.piece) ? [last] : (await model.adopt(tab.page)).trail;
  },
  async close(model, tab) {
    await closeTab(tab.page);
    model.tabs.splice(model.tabs.indexOf(tab), 1);
    if (!model.tabs.length) await ACTIONS.tab(model);
  },
};

const step = fc.record({
  action: fc.constantFrom('draw', 'draw', 'draw', 'tab', ...Object.keys(ACTIONS)),
  tab: fc.nat(5),
  share: fc.nat(100).map((percent) => percent / 100),
});

test('the last state of every edited piece can still be opened', async ({ browser, site }) => {
  test.setTimeout(1_800_000);
  let checked = 0;
  const property = fc.asyncProperty(fc.array(step, { minLength: 6, maxLength: 24, size: 'max' }), async (steps) => {
    const context = await browser.newContext({ viewport: { width: 900, height: 560 }, locale: 'en' });
    try {
      const model = Object.assign(new Model(), { open: () => openTab(context, site) });
      await ACTIONS.tab(model);
      model.firstVisit = model.tabs[0].trail[0].text;
      for (const { action, tab, share } of steps)
        await ACTIONS[action](model, model.tabs[tab % model.tabs.length], share);
      for (const { page } of model.tabs) await closeTab(page);
      const expected = [...model.edited].map(({ text }) => text);
      expect(await listedTexts(await model.open())).toEqual(expect.arrayContaining(expected));
      checked += expected.length;
    } finally {
      await context.close();
    }
  });
  const { SEED = 3083, RUNS = 12 } = process.env;
  await fc.assert(property, { seed: Number(SEED), numRuns: Number(RUNS), endOnFailure: true });
  expect(checked).toBeGreaterThan(Number(RUNS));
});
