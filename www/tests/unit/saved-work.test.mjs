import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { HDU, LINKS_V1, POJ, ROOM, TIE } from '../support/samples.mjs';
import { app, Browser, Tab } from './support/tab.mjs';

const GRID = 'S...\n.##.\n....\n...E\n';
const PROGRAM = 'n = int(input())\nprint(n)\n';
const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');

function tabWith(text) {
  const tab = new Tab(new Browser());
  tab.paste(text);
  return tab;
}

const EMPTYING = {
  'holding Backspace': (tab) => tab.backspace(),
  'Backspace, slowly': (tab) => tab.backspace(undefined, 1200),
  'holding Delete': (tab) => {
    while (tab.text) tab.input('deleteContentForward', 0, 1);
  },
  'cutting one half and then the other': (tab) => {
    tab.input('deleteByCut', 9, tab.text.length);
    tab.input('deleteByCut', 0, 9);
  },
  'deleting words, with an Undo on the way': (tab) => {
    for (const kept of [15, 10]) tab.input('deleteWordBackward', kept, tab.text.length);
    tab.travel('undo');
    tab.backspace();
  },
  'deleting some and typing over the rest': (tab) => {
    tab.backspace(7);
    tab.input('insertText', 0, tab.text.length, ' ');
  },
};

for (const [how, empty] of Object.entries(EMPTYING)) {
  test(`${how} leaves the maze as it was before`, () => {
    for (const text of [ROOM, GRID]) {
      const tab = tabWith(text);
      tab.rename('mine');
      tab.reload();
      empty(tab);
      assert.equal(tab.text.trim(), '');
      tab.reload();
      assert.deepEqual([tab.contents(), tab.named()], [[text], { mine: text }]);
    }
  });
}

test('one Undo brings back all of an emptied text, and what is typed instead is a new item', () => {
  const tab = tabWith(ROOM);
  tab.backspace(ROOM.length - 1);
  tab.input('deleteContentBackward', 0, 1);
  tab.travel('undo');
  assert.equal(tab.text, ROOM);
  tab.travel('redo');
  for (const key of 'S.E') tab.input('insertText', tab.text.length, tab.text.length, key);
  assert.deepEqual(tab.contents(), ['S.E', ROOM]);
});

test('a deletion that was an edit of its own is kept, and so is the text before it', () => {
  const tab = tabWith(GRID);
  tab.rename('mine');
  tab.input('deleteByCut', 5, 10);
  const shorter = tab.text;
  tab.browser.wait(60_000);
  tab.backspace();
  assert.deepEqual(tab.named(), { mine: shorter, 'mine (2)': GRID });
});

test('emptying the code editor, or typing over all of it, leaves the program', () => {
  const deleteByKeys = (tab) => {
    for (let length = PROGRAM.length - 1; length >= 0; length--) tab.editCode(PROGRAM.slice(0, length), 'deletion');
  };
  for (const wipe of [
    deleteByKeys,
    (tab) => tab.editCode('', 'replacement'),
    (tab) => tab.editCode('c', 'replacement'),
  ]) {
    const tab = tabWith(ROOM);
    tab.pasteCode(PROGRAM);
    wipe(tab);
    assert.ok(tab.contents().includes(ROOM + PROGRAM));
    // As the editor's own Undo does.
    tab.editCode(PROGRAM, 'replacement');
    assert.deepEqual([tab.content, tab.contents()], [ROOM + PROGRAM, [ROOM + PROGRAM, ROOM]]);
  }
});

test('clearing a saved maze, or cutting it down, leaves it', () => {
  for (const change of [app.clear, (maze) => app.resize(maze, 3, 3, 'poj3083')]) {
    const tab = tabWith(GRID);
    tab.run(() => tab.store.editDestructively(change(tab.maze)));
    assert.match(tab.notice, /kept in My work/);
    assert.deepEqual(tab.contents(), [tab.text, GRID]);
  }
});

test('the two marks of Laser Phones keep their roles while its text is edited', () => {
  const tab = new Tab(new Browser());
  tab.chooseProblem('laser-phones');
  tab.edit((maze) => ({ ...maze, start: maze.end, end: maze.start }));
  const { start, end } = tab.maze;
  tab.reload();
  tab.input('insertLineBreak', tab.text.length, tab.text.length, '\n');
  tab.input('deleteContentForward', 5, 6);
  tab.input('insertText', 5, 5, '*');
  assert.deepEqual([app.refusalOf(tab.state), tab.maze.start, tab.maze.end], [undefined, start, end]);
});

test('a paste is taken out of the text alone, whatever was drawn before it or after', () => {
  for (const drawsAfter of [false, true]) {
    const tab = tabWith(ROOM);
    let drawn = tab.draw(2, 2);
    tab.input('insertFromPaste', 9, 9, TIE);
    assert.equal(tab.state.typed.pasted.text, TIE);
    if (drawsAfter) {
      tab.draw(4, 4);
      drawn = app.write(tab.state.mazes, 'poj3083');
    }
    tab.run(() => tab.store.commit(app.withoutPaste(tab.state)));
    assert.deepEqual(tab.contents(), [drawn]);
  }
});

test('a name stays with what was named when Undo goes further back, and Redo leaves no copy', () => {
  const tab = tabWith(ROOM);
  const named = tab.draw(2, 2);
  tab.rename('mine');
  tab.draw(2, 3);
  tab.travel('undo');
  assert.deepEqual(tab.named(), { mine: named });
  tab.travel('undo');
  assert.deepEqual(tab.named(), { mine: named, 'mine (2)': ROOM });
  tab.travel('redo');
  assert.deepEqual([tab.contents(), tab.named()], [[named], { mine: named }]);
  const further = tab.draw(4, 4);
  assert.deepEqual(tab.named(), { mine: further });
});

test('a copy that Undo made, once it is drawn on and opened again, outlasts the next Undo', () => {
  const tab = tabWith(ROOM);
  tab.draw(2, 2);
  tab.rename('room');
  tab.travel('undo');
  const drawn = tab.draw(4, 4);
  tab.paste(TIE);
  tab.open(tab.list().find(({ content }) => content === drawn).id);
  tab.travel('undo');
  assert.ok(tab.contents().includes(drawn));
});

test('a name stays with what was named when a second tab edits it', () => {
  const first = tabWith(ROOM);
  first.reload();
  first.rename('mine');
  const second = new Tab(first.browser);
  const edited = second.draw(2, 2);
  first.browser.wait(1000);
  assert.deepEqual(first.named(), { mine: ROOM, 'mine (2)': edited });
  const later = second.draw(2, 3);
  first.browser.wait(1000);
  assert.deepEqual(first.named(), { mine: ROOM, 'mine (2)': later });
});

test('k outlasts a problem that fixes it, with edits and a reload on the way', () => {
  const tab = tabWith(HDU);
  tab.edit((maze) => ({ ...maze, k: 7 }));
  tab.chooseProblem('cf793b');
  assert.deepEqual(
    tab.state.mazes.map(({ k }) => k),
    [2, 2],
  );
  tab.draw(4, 4);
  tab.input('insertLineBreak', tab.text.length, tab.text.length, '\n');
  tab.reload();
  tab.chooseProblem('cses1193', 'cf793b', 'hdu1728');
  assert.deepEqual(
    tab.state.mazes.map(({ k }) => k),
    [7, 2],
  );
  assert.equal(tab.list().length, 1);
});

test('k that was set on an example outlasts that problem too', () => {
  for (const k of [0, 2, 3, 5]) {
    const tab = new Tab(new Browser());
    tab.chooseProblem('hdu1728');
    tab.edit((maze) => ({ ...maze, k }));
    tab.chooseProblem('cf793b', 'hdu1728');
    assert.equal(tab.maze.k, k);
  }
});

test('where a problem cannot hold the maze, one Undo brings it back, however many were tried', () => {
  const tab = tabWith(POJ);
  for (const id of ['poj3984', 'obstacle-course', 'poj3984']) {
    tab.chooseProblem(id);
    assert.match(tab.notice, /Yours is in My work, and Undo brings it back/);
  }
  tab.travel('undo');
  assert.deepEqual([tab.text, tab.contents()], [POJ, [POJ]]);
  const linked = new Tab(new Browser(), LINKS_V1[0]);
  linked.chooseProblem('poj3984');
  assert.doesNotMatch(linked.notice, /My work/);
  linked.travel('undo');
  assert.equal(linked.text, POJ);
});

test('a picture’s warning outlasts edits and a reload, and goes with the maze', () => {
  const tab = new Tab(new Browser());
  tab.run(() => tab.store.createItem({ ...app.withText(tab.state, GRID), picture: { unsureCells: 3 } }));
  tab.draw(3, 2);
  tab.input('insertLineBreak', tab.text.length, tab.text.length, '\n');
  tab.reload();
  assert.deepEqual(tab.state.picture, { unsureCells: 3 });
  tab.paste(ROOM);
  assert.equal(tab.state.picture, undefined);
});

test('a figure’s routes and caption outlast edits, Undo and a reload, even on an example', () => {
  const figures = { 0: { caption: 'Two ways', paths: 'red:E' } };
  const tab = new Tab(new Browser());
  tab.run(() => tab.store.annotateCurrent({ figures }));
  tab.draw(2, 3);
  tab.travel('undo');
  tab.close();
  assert.deepEqual(new Tab(tab.browser).state.item.notes.figures, figures);
});

test('a figure stays with its maze when others are removed or inserted, through Undo, a reload and a resize', () => {
  const first = '3 3\nS..\n...\n..E\n';
  const tab = tabWith(`2\n${first}4 2\nS...\n...E\n`);
  tab.run(() => tab.store.annotateCurrent({ figures: { 0: { caption: 'A' }, 1: { caption: 'B' } } }));
  const captions = () =>
    tab.state.mazes.map((_, index) => tab.state.item.notes.figures[app.keyOfMaze(tab.state, index)]?.caption);
  tab.input('insertFromPaste', 0, 2 + first.length, '1\n');
  assert.deepEqual(captions(), ['B']);
  tab.travel('undo');
  assert.deepEqual(captions(), ['A', 'B']);
  tab.input('insertFromPaste', 0, 2, '3\n3 1\nS.E\n');
  tab.reload();
  assert.deepEqual(captions(), [undefined, 'A', 'B']);
  const { item } = tab.state;
  tab.run(() =>
    tab.store.editDestructively(
      app.paint(tab.maze, 'line', { row: 1, col: 2 }, { row: 1, col: 2 }, tab.text.includes('S#')),
    ),
  );
  assert.notEqual(tab.state.item, item);
  assert.deepEqual(captions(), [undefined, 'A', 'B']);
});

test('a link with another k than its problem fixes gets the judge’s answer, and keeps that k for other problems', () => {
  const { maze } = tabWith('S..\n...\n#E.\n');
  const tab = new Tab(new Browser(), app.linkOf({ mazes: [{ ...maze, k: 0 }], index: 0, view: app.viewOf('cf793b') }));
  assert.equal(app.judgeOutput(tab.state.mazes, 'cf793b'), 'YES\n');
  tab.chooseProblem('hdu1728');
  assert.equal(tab.maze.k, 0);
});

test('a record has the lowest version that holds it, so that an older release opens it whole or not at all', () => {
  const versionWith = (notes, fields) =>
    JSON.parse(app.encodeRecord({ ...notes, draft: { link: '', ...fields } })).mazewalk;
  const drafts = [{}, { code: '' }, { ownK: [1] }, { picture: { unsureCells: 1 } }];
  assert.deepEqual([...drafts.map((fields) => versionWith({}, fields)), versionWith({ figures: {} })], [2, 3, 4, 4, 4]);
});

test('an export holds everything, and importing it adds only what is missing', () => {
  const tab = tabWith(ROOM);
  tab.rename('room');
  tab.run(() => tab.store.annotateCurrent({ figures: { 0: { marks: '2,2' } } }));
  tab.pasteCode(PROGRAM);
  tab.browser.localStorage.setItem('mazewalk.piece.future', '{"mazewalk":99}');
  tab.browser.isFull = true;
  tab.paste(TIE);
  const whole = (owner) =>
    owner.list().map(({ name, figures, draft, time }) => JSON.stringify([name, figures, draft, time]));
  const expected = whole(tab);
  const file = tab.run(() => tab.store.library.exportAll());
  const other = tabWith(GRID);
  const imported = () => other.run(() => app.openSavedFile(other.store, file))();
  assert.equal(imported(), 'Added 3 items to My work. 1 needs a newer mazewalk.');
  assert.equal(imported(), 'Added 0 items to My work. 3 were there already. 1 needs a newer mazewalk.');
  assert.deepEqual([other.text, whole(other).filter((item) => expected.includes(item))], [GRID, expected]);
  assert.equal(other.list().length, 4);
  assert.match(other.run(() => app.openSavedFile(other.store, file.slice(0, -9)))(), /damaged/);
});

test('files of each released version open whole, and are written again as they were', () => {
  for (const name of ['record-v2.json', 'record-v3.json', 'record-v4.json']) {
    const tab = new Tab(new Browser());
    assert.equal(
      tab.run(() => app.openSavedFile(tab.store, fixture(name))),
      undefined,
    );
    tab.reload();
    const [entry] = tab.list();
    const again = { ...entry, draft: app.storedFormOf(tab.state), time: JSON.parse(fixture(name)).time };
    assert.deepEqual(JSON.parse(app.encodeRecord(again)), JSON.parse(fixture(name)));
  }
  const tab = new Tab(new Browser());
  tab.run(() => app.openSavedFile(tab.store, fixture('export-v4.json')));
  assert.deepEqual(tab.list().map(app.encodeRecord).map(JSON.parse), JSON.parse(fixture('export-v4.json')).items);
});
