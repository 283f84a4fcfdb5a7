import { html, type TemplateResult } from 'lit/html.js';
import book from 'lucide-static/icons/book-open.svg';
import bug from 'lucide-static/icons/bug.svg';
import moon from 'lucide-static/icons/moon.svg';
import share from 'lucide-static/icons/share-2.svg';
import sun from 'lucide-static/icons/sun.svg';
import type { Judge } from '../engine';
import { CheckSheet } from './check';
import { restore, shelf } from './drafts';
import { EXAMPLES, type Example, example } from './examples';
import { ShareSheet } from './share/sheet';
import { currentMaze, linkOf, type State, withMode } from './state';
import { recall } from './storage';
import type { Store } from './store';
import { button, menu, type Sheet } from './widgets';

let earlierDrafts: State[] = [];

function examples(store: Store): TemplateResult {
  const { words } = store;
  const item = ([title, note]: readonly string[], state: () => State): TemplateResult =>
    html`<button class="item" @click=${() => store.visit(state())}><b>${title}</b><span class="hint">${note}</span></button>`;
  const draft = (state: State): TemplateResult => {
    const { rows, cols } = currentMaze(state).grid;
    return item([words.earlierDraft, `${words.judges[state.view.mode]} · ${words.size(rows, cols)}`], () => state);
  };
  const content = html`${(Object.keys(EXAMPLES) as Example[]).map((name) => item(words.examples[name], () => example(name)))}
    ${earlierDrafts.map(draft)}`;
  return menu(words.examplesMenu, book, content, () => {
    const shown = linkOf(store.state);
    earlierDrafts = [recall('draft'), ...shelf()]
      .flatMap((json) => restore(json) ?? [])
      .filter((state) => linkOf(state) !== shown);
    store.notify();
  });
}

export function header(store: Store, isDark: boolean, open: (sheet: Sheet) => void): TemplateResult {
  const { words, state, language } = store;
  const mode = (judge: Judge): TemplateResult =>
    html`<button aria-pressed=${state.view.mode === judge} @click=${() => store.commit(withMode(store.state, judge))}>
      ${words.modes[judge]}<span class="judge">· ${words.judges[judge]}</span>
    </button>`;
  const other = language === 'zh' ? 'en' : 'zh';
  return html`<header class="top">
    <h1>mazewalk</h1>
    <div class="modes" role="group" aria-label=${words.mode}>${mode('poj3083')}${mode('hdu1728')}</div>
    <div class="row">
      ${examples(store)}
      ${button(words.check.title, bug, () => open(new CheckSheet(store)))}
      ${button(words.share.title, share, () => open(new ShareSheet(store, isDark)))}
      <button lang=${other} @click=${() => store.prefer('language', other)}>${other === 'zh' ? '中文' : 'English'}</button>
      ${button(isDark ? words.light : words.dark, isDark ? sun : moon, () => store.prefer('theme', isDark ? 'light' : 'dark'), { label: 'never' })}
    </div>
  </header>`;
}
