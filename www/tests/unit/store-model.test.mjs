// Whatever is done in whichever tab, nothing that was saved becomes unreachable, and a name stays with its work.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { app, Browser, Tab } from './support/tab.mjs';

const SIDE = 12;
const SETTLED_MS = 1500;

/** What a user believes, with no knowledge of records. Each tab has a trail of steps, which Undo goes back along. */
class Model {
  browser = new Browser();
  views = [];
  /** The contents that My work must have. */
  kept = new Set();
  names = new Set();
  made = 0;

  constructor() {
    this.addTab();
    this.example = this.views[0].tab.content;
  }

  addTab() {
    const tab = new Tab(this.browser);
    this.views.push({ tab, trail: [{ item: {}, content: tab.content }], at: 0 });
  }

  keep(content) {
    if (content.trim() && content !== this.example) this.kept.add(content);
  }

  /** Whether another tab is showing the same entry of My work as its own work. */
  isHeld(view, content) {
    const isSame = ({ tab }) => tab.content === content && tab.state.item.id === this.actingOn;
    return this.views.some((other) => other !== view && isSame(other) && other.trail[other.at].item.isOwn);
  }

  /** Says whether the earlier content was given up for the later. */
  move(view, from, to) {
    const isGivenUp = !this.isHeld(view, from);
    if (isGivenUp) this.kept.delete(from);
    this.keep(to);
    return isGivenUp;
  }

  push(view, item) {
    view.trail.splice(++view.at, Infinity, { item, content: view.tab.content });
  }

  edited(view) {
    const { item, content } = view.trail[view.at];
    if (content === view.tab.content) return false;
    this.push(view, Object.assign(item, { isOwn: true }));
    const isGivenUp = this.move(view, content, view.tab.content);
    // The other tab keeps the named version, and this tab's becomes a copy with a name of its own.
    const [before, after] = view.trail.slice(view.at - 1);
    if (!isGivenUp) {
      after.isFinished = before.isFinished;
      before.isFinished = false;
    }
    return isGivenUp;
  }
}

/** Each returns true if it may move a name to new contents, as editing named work does. */
const ACTIONS = {
  draw(model, view, pick) {
    if (app.refusalOf(view.tab.state)) return;
    view.tab.draw(2 + (pick % 7), 2 + ((pick >> 3) % 7));
    return model.edited(view);
  },
  paste(model, view) {
    view.tab.paste(`1\n${SIDE} ${SIDE}\n${`${'.'.repeat(SIDE)}\n`.repeat(SIDE)}${++model.made} 1 1 ${SIDE} ${SIDE}\n`);
    model.push(view, { isOwn: true });
    model.keep(view.tab.content);
  },
  pasteCode(model, view) {
    if (app.refusalOf(view.tab.state)) return;
    view.tab.pasteCode(`print(${++model.made})`);
    model.push(view, { isOwn: true });
    model.keep(view.tab.content);
  },
  type(model, view) {
    if (!view.tab.text.trim()) return;
    view.tab.input('insertFromPaste', 1, 1, `?${++model.made}\n`);
    return model.edited(view);
  },
  empty(model, view, pick) {
    const { tab } = view;
    if (!tab.text.trim()) return;
    if (pick % 3) tab.input(pick % 3 === 1 ? 'deleteByCut' : 'deleteContentBackward', 0, tab.text.length);
    else while (tab.text.trim()) tab.backspace(1, pick % 2 ? 30 : 120);
    model.push(view, {});
    // While the text was going, another tab may have taken the name for its own version.
    return model.isHeld(view, view.trail[view.at - 1].content);
  },
  undo(model, view) {
    if (!view.at) return;
    const left = view.trail[view.at];
    const step = view.trail[--view.at];
    view.tab.travel('undo');
    assert.equal(view.tab.content, step.content);
    if (left.item !== step.item) {
      step.isFinished = true;
      // A copy that Undo passes through is not kept, as the work that it is a copy of is.
      if (left.item.isCopy) model.kept.delete(left.content);
      return;
    }
    if (left.isFinished) {
      for (const earlier of view.trail) if (earlier.item === left.item) earlier.isFinished = false;
      step.item.isCopy = true;
      model.keep(step.content);
      return;
    }
    const isGivenUp = model.move(view, left.content, step.content);
    if (step.content === step.item.fromAddress) model.kept.delete(step.content);
    return isGivenUp;
  },
  redo(model, view) {
    if (view.at + 1 === view.trail.length) return;
    const left = view.trail[view.at];
    const step = view.trail[++view.at];
    view.tab.travel('redo');
    assert.equal(view.tab.content, step.content);
    if (left.item === step.item) return model.move(view, left.content, step.content);
  },
  open(model, view, pick) {
    const list = view.tab.list();
    const entry = list[pick % list.length];
    const { state } = view.tab;
    if (entry) view.tab.open(entry.id);
    if (view.tab.state === state) return;
    assert.equal(view.tab.content, entry.content);
    model.push(view, {});
  },
  rename(model, view) {
    const entry = view.tab
      .list()
      .find(({ id, content }) => id === view.tab.state.item.id && content === view.tab.content);
    if (!entry) return;
    model.names.delete(entry.name);
    model.names.add(`name ${++model.made}`);
    view.tab.rename(`name ${model.made}`, entry.id);
    for (const { tab, trail, at } of model.views)
      if (tab.state.item.id === entry.id && tab.content === entry.content) trail[at].isFinished = true;
    view.trail[view.at].item.isOwn = true;
    model.keep(entry.content);
    return true;
  },
  reload(model, view) {
    const { item, content } = view.trail[view.at];
    view.tab.reload();
    if (item.isOwn && model.kept.has(content)) assert.equal(view.tab.content, content);
    // What only the address has is like a link, which gets no record while it is unchanged.
    const fromAddress = model.kept.has(view.tab.content) ? undefined : view.tab.content;
    Object.assign(view, {
      trail: [{ item: { isOwn: item.isOwn && model.kept.has(content), fromAddress }, content: view.tab.content }],
      at: 0,
    });
  },
  tab(model) {
    if (model.views.length < 3) model.addTab();
  },
  close(model, view) {
    view.tab.close();
    model.views.splice(model.views.indexOf(view), 1);
    if (!model.views.length) model.addTab();
  },
};

const step = fc.record({
  action: fc.constantFrom('draw', 'draw', 'draw', 'undo', 'undo', 'undo', ...Object.keys(ACTIONS)),
  tab: fc.nat(5),
  pick: fc.nat(999),
});

function namesIn(model) {
  const list = model.views[0].tab.list();
  return [...model.names].map((name) => [
    name,
    ...list.filter((entry) => entry.name === name).map(({ content }) => content),
  ]);
}

test('nothing that was saved is ever unreachable, and names stay with their work', () => {
  let checked = 0;
  const holds = (steps) => {
    const model = new Model();
    for (const { action, tab, pick } of steps) {
      const names = namesIn(model);
      const view = model.views[tab % model.views.length];
      model.actingOn = view.tab.state.item.id;
      const mayMoveName = ACTIONS[action](model, view, pick);
      model.browser.wait(SETTLED_MS);
      const contents = model.views[0].tab.contents();
      for (const content of model.kept) assert.ok(contents.includes(content), `${action} lost\n${content}`);
      for (const found of namesIn(model)) assert.equal(found.length, 2, `after ${action}: ${found}`);
      if (!mayMoveName) assert.deepEqual(namesIn(model), names, `${action} moved a name`);
      checked += model.kept.size + model.names.size;
    }
  };
  const { SEED = 3083, RUNS = 150 } = process.env;
  fc.assert(fc.property(fc.array(step, { minLength: 1, maxLength: 40, size: 'max' }), holds), {
    seed: Number(SEED),
    numRuns: Number(RUNS),
  });
  assert.ok(checked > 10 * RUNS);
});

test('edits that race in several tabs are all kept', () => {
  const race = fc.array(fc.tuple(fc.nat(2), fc.nat(48), fc.constantFrom(0, 0, 2, 100, 400)), {
    minLength: 2,
    maxLength: 20,
  });
  const holds = (strokes) => {
    const browser = new Browser();
    const first = new Tab(browser);
    first.paste(`S${'.'.repeat(SIDE)}\n${`.${'.'.repeat(SIDE)}\n`.repeat(SIDE)}${'.'.repeat(SIDE)}E\n`);
    first.rename('shared');
    const tabs = [first, new Tab(browser), new Tab(browser)];
    for (const [tab, cell, ms] of strokes) {
      tabs[tab].draw(2 + (cell % 7), 2 + Math.floor(cell / 7));
      browser.wait(ms);
    }
    browser.wait(SETTLED_MS);
    for (const tab of tabs) tab.close();
    const list = new Tab(browser).list();
    for (const [tab] of strokes) assert.ok(list.some(({ content }) => content === tabs[tab].content));
    assert.equal(list.filter(({ name }) => name === 'shared').length, 1);
  };
  fc.assert(fc.property(race, holds), { seed: 1728, numRuns: 150 });
});
