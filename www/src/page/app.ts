// Puts the playground together around one <maze-walk>.

import { html, render, type TemplateResult } from 'lit/html.js';
import cross from 'lucide-static/icons/x.svg';
import { direct, type MazeWalk } from '../element/maze-walk';
import { exposePalette } from '../element/surroundings';
import { palette } from '../engine';
import { Background } from '../engine/background';
import { answerCard } from './answer-card';
import { example } from './examples';
import { header } from './header';
import { links } from './help';
import { inputCard, revealFault } from './input-card';
import { listenForText } from './intake';
import { lessonPicker } from './lesson-picker';
import { mazePicker, outputCard } from './output-card';
import { startAutosave } from './pieces/autosave';
import { storageWarning } from './pieces/sheet';
import { startSession } from './session';
import { handFocusOn, listenForShortcuts } from './shortcuts';
import { Store } from './store';
import { toolbar } from './toolbar';
import { Typing } from './typing';
import { button, dialog, listenForMenus, type Sheet } from './widgets';

function notice(store: Store): TemplateResult | undefined {
  if (!store.notice) return undefined;
  const { words } = store;
  const { text, action } = store.notice;
  const run = (): void => {
    store.tell(undefined);
    action?.run();
    store.focusMaze();
  };
  return html`<div class="notice">
    <div class="row"><p role="alert">${text(words)}</p>${button(words.close, cross, () => store.tell(undefined), { label: 'never' })}</div>
    ${action ? html`<button @click=${run}>${action.label(words)}</button>` : ''}
  </div>`;
}

export function startApp(module: WebAssembly.Module): void {
  const store = new Store(example('threeWays'), new Background(module));
  const element = document.createElement('maze-walk') as MazeWalk;
  const scene = element[direct](store);
  const typing = new Typing(store);
  const prefersDark = matchMedia('(prefers-color-scheme: dark)');
  const root = document.documentElement;
  let sheet: Sheet | undefined;
  let isQueued = false;

  const open = (next: Sheet | undefined): void => {
    sheet?.close?.();
    sheet = next;
    scene.player.pause();
    store.notify();
  };

  /** The element watches its ancestors' attributes, so they are set only when they change. */
  const dress = (theme: string): void => {
    const language = store.language === 'zh' ? 'zh-Hans' : 'en';
    if (root.lang !== language || document.title !== store.words.title)
      [root.lang, document.title] = [language, store.words.title];
    if (root.dataset.theme === theme) return;
    root.dataset.theme = theme;
    exposePalette(root, palette(theme === 'dark'));
  };

  const draw = (): void => {
    isQueued = false;
    const isDark = store.theme ? store.theme === 'dark' : prefersDark.matches;
    const { rows, cols } = store.stage.maze.grid;
    dress(isDark ? 'dark' : 'light');
    if (root.style.getPropertyValue('--aspect') !== String(rows / cols))
      root.style.setProperty('--aspect', String(rows / cols));
    render(lessonPicker(store), element);
    const page = html`${header(store, isDark, open)}
      <main>
        <section class="card stage">${toolbar(store, scene.board)}${element}</section>
        <div class="side">
          ${storageWarning(store, open)}${notice(store)}
          <div class="scrolled">${mazePicker(store)}${answerCard(store)}${inputCard(store, typing)}</div>
          ${outputCard(store)}${links(store, open)}
        </div>
      </main>
      ${sheet && dialog(store.words, sheet, () => open(undefined))}`;
    render(page, document.body);
    revealFault(store);
  };

  store.listeners.add(() => {
    if (!isQueued) queueMicrotask(draw);
    isQueued = true;
  });
  prefersDark.addEventListener('change', () => store.notify());
  store.focusMaze = (): void => scene.focus();
  startAutosave(store);
  startSession(store);
  listenForText(store);
  listenForShortcuts(typing, scene);
  handFocusOn(element, scene);
  listenForMenus();
  store.notify();
}
