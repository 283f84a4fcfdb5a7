// A tab with the playground's store, and what a user can do in it.

import { Window } from './browser.mjs';
import { fromSource } from './source.mjs';

export { Browser } from './browser.mjs';

export const app = await fromSource(
  'app/examples',
  'app/saved/autosave',
  'app/saved/open-file',
  'app/saved/record',
  'app/problems',
  'app/session',
  'app/store',
  'app/text',
  'app/work',
  'engine/index',
  'engine/playground',
  'features/code/editing',
  'features/text/typing',
);

/** What a user sees of some work: its text, and its code if it has any. */
export const contentOf = (work) => app.shownText(work) + (work.code?.text ?? '');

export class Tab extends Window {
  constructor(browser, fragment = '') {
    super(browser);
    this.location.hash = fragment;
    this.load();
  }

  load() {
    this.run(() => {
      const store = new app.Store(app.example('threeWays'));
      this.store = store;
      this.typing = new app.Typing({
        store,
        get state() {
          return store.state;
        },
      });
      app.startAutosave(store);
      app.startSession(store, () => {});
    });
  }

  reload() {
    this.unload();
    this.load();
  }

  get state() {
    return this.store.state;
  }

  get text() {
    return app.shownText(this.state);
  }

  get content() {
    return contentOf(this.state);
  }

  get maze() {
    return app.currentMaze(this.state);
  }

  get notice() {
    return this.run(() => this.store.notice?.text());
  }

  /** My work, the latest first. Opening it saves the work on show. */
  list() {
    return this.run(() => {
      this.store.save();
      return this.store.library.list().map((entry) => ({ ...entry, content: contentOf(app.workOf(entry.draft)) }));
    });
  }

  contents() {
    return this.list().map(({ content }) => content);
  }

  /** By name. */
  named() {
    return Object.fromEntries(this.list().flatMap(({ name, content }) => (name ? [[name, content]] : [])));
  }

  paste(text) {
    this.run(() => this.store.createItem(app.withText(this.state, text)));
  }

  pasteCode(text) {
    this.store.isCoding = true;
    this.run(() => this.store.createItem({ ...this.state, code: { text } }));
  }

  editCode(text, change) {
    this.store.isCoding = true;
    this.run(() => app.editCode(this.store, { text }, change));
  }

  edit(change) {
    this.run(() => this.store.edit(change(this.maze)));
  }

  /** Returns the text that it makes. */
  draw(row, col, isOpen = false) {
    this.edit((maze) => app.paint(maze, 'line', { row, col }, { row, col }, isOpen));
    return this.text;
  }

  /** An edit in the text box, which replaces `from` to `to`. A key deletes beside the caret, and selects nothing. */
  input(inputType, from, to, data = '') {
    const { text } = this;
    const caret = { deleteContentBackward: to, deleteContentForward: from }[inputType];
    const isKey = caret !== undefined && to - from === 1;
    const target = { selectionStart: isKey ? caret : from, selectionEnd: isKey ? caret : to };
    this.run(() => {
      this.typing.beforeInput({ inputType, target });
      Object.assign(target, { value: text.slice(0, from) + data + text.slice(to), selectionEnd: from + data.length });
      this.typing.input({ inputType, target, data: data || null, isComposing: false });
    });
  }

  backspace(times = this.text.length, ms = 30) {
    for (let count = 0; count < times && this.text; count++) {
      this.input('deleteContentBackward', this.text.length - 1, this.text.length);
      this.browser.wait(ms);
    }
  }

  travel(...directions) {
    for (const direction of directions) this.run(() => this.store.stepHistory(direction));
  }

  open(id) {
    this.run(() => this.store.reopen(id));
  }

  rename(name, id = this.list().find(({ content }) => content === this.content).id) {
    this.run(() => this.store.annotate(id, { name }));
  }

  chooseProblem(...ids) {
    for (const id of ids) this.run(() => app.chooseProblem(this.store, id));
  }
}
