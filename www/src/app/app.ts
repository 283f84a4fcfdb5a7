// Assembles the playground: one figure, surrounded by whatever the features render.

import { keyed } from 'lit/directives/keyed.js';
import { html, render, type TemplateResult } from 'lit/html.js';
import cap from 'lucide-static/icons/graduation-cap.svg';
import cross from 'lucide-static/icons/x.svg';
import { palette } from '../engine';
import { BackgroundSolver } from '../engine/background-solver';
import { isSlow } from '../engine/playground';
import { createElement } from '../figure/element';
import { exposePalette } from '../figure/environment';
import { example } from './examples';
import type { App, Feature, FeatureParts, PageSlot } from './feature';
import { header } from './header';
import { MainFigure } from './main-figure';
import { recoverFromTraps } from './recovery';
import { startAutosave } from './saved/autosave';
import { startSession } from './session';
import { listenForShortcuts } from './shortcuts';
import { Store } from './store';
import { button, closeDialog, type Dialog, listenForMenus, menu, modal } from './widgets';

function notice({ store, words, figure }: App): TemplateResult | undefined {
  if (!store.notice) return undefined;
  const { text, action } = store.notice;
  const run = (): void => {
    store.showNotice(undefined);
    action?.run();
    figure.focus();
  };
  return html`<div class="notice">
    <div class="row"><p role="alert">${text()}</p>${button(words.close, cross, () => store.showNotice(undefined), { label: 'never' })}</div>
    ${action ? html`<button @click=${run}>${action.label()}</button>` : ''}
  </div>`;
}

/** Sets the root element's attributes, but only those that changed, because the figure observes its ancestors. */
function styleRoot({ store, words, model, isDark }: App): void {
  const root = document.documentElement;
  const language = store.language === 'zh' ? 'zh-Hans' : 'en';
  const theme = isDark ? 'dark' : 'light';
  const { rows, cols } = model.run?.recording.arrays[0] ?? model.maze.grid;
  const aspect = String(rows / cols);
  if (root.lang !== language || document.title !== words.pageTitle) {
    root.lang = language;
    document.title = words.pageTitle;
  }
  if (root.style.getPropertyValue('--aspect') !== aspect) root.style.setProperty('--aspect', aspect);
  const panes = `${model.view.versus ? 'two' : 'one'} ${model.view.code ? 'coded' : 'plain'}`;
  if (root.dataset.panes !== panes) root.dataset.panes = panes;
  if (root.dataset.theme === theme) return;
  root.dataset.theme = theme;
  exposePalette(root, palette(isDark));
}

export function startApp(module: WebAssembly.Module, features: Feature[]): void {
  const store = new Store(example('threeWays'), new BackgroundSolver(module, isSlow));
  const prefersDark = matchMedia('(prefers-color-scheme: dark)');
  const [element, { figure }] = createElement((context) => new MainFigure(context, store));
  let dialog: Dialog | undefined;
  let isQueued = false;

  const open = (next: Dialog | undefined): void => {
    dialog?.close?.();
    dialog = next;
    figure.player.pause();
    store.notify();
  };
  const app: App = {
    store,
    figure,
    open,
    slot: (name) => renderSlot(name),
    offer: (text, name) => parts.some((part) => part.handleText?.(text, name)),
    offerFile: (file, head) => parts.some((part) => part.handleFile?.(file, head)),
    model: store.model,
    get state() {
      return store.state;
    },
    get words() {
      return store.words;
    },
    get isDark() {
      return store.theme ? store.theme === 'dark' : prefersDark.matches;
    },
  };
  const parts: FeatureParts[] = features.map((start) => start(app));
  const renderSlot = (slot: PageSlot): unknown[] => parts.map((part) => part[slot]?.());

  // Browsers fire `close` late, when the next dialog may already be open.
  const renderDialog = (content: Dialog): unknown =>
    keyed(
      content,
      modal(store.words, content, () => content === dialog && open(undefined)),
    );

  const draw = (): void => {
    isQueued = false;
    styleRoot(app);
    const transport = [renderSlot('transport'), menu(store.words.learn, cap, renderSlot('learn'))];
    const stage = parts.map((part) => part.stage?.(transport)).find(Boolean);
    element.hidden = Boolean(stage);
    render(stage ? '' : transport, element);
    const kinds = [store.isCoding && 'coding', store.state.sample && 'any', store.model.run && 'debugging'];
    const page = html`${header(app)}
      <main class=${kinds.filter(Boolean).join(' ')}>
        ${renderSlot('beside')}
        <section class="card stage">${stage ?? renderSlot('toolbar')}${element}</section>
        <div class="side">
          ${renderSlot('notices')}${notice(app)}${renderSlot('intro')}
          ${store.state.sample ? '' : html`<div class="scrolled">${renderSlot('cards')}</div>${renderSlot('pinned')}`}
        </div>
      </main>
      ${dialog && renderDialog(dialog)}`;
    render(page, document.body);
    for (const part of parts) part.afterRender?.();
  };

  store.listeners.add(() => {
    if (!isQueued) queueMicrotask(draw);
    isQueued = true;
  });
  prefersDark.addEventListener('change', () => store.notify());
  recoverFromTraps(store);
  startAutosave(store);
  listenForShortcuts(store, figure);
  listenForMenus();
  startSession(store, closeDialog);
  store.notify();
}
