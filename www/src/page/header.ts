import { html, type TemplateResult } from 'lit/html.js';
import book from 'lucide-static/icons/book-open.svg';
import bug from 'lucide-static/icons/bug.svg';
import library from 'lucide-static/icons/layout-grid.svg';
import moon from 'lucide-static/icons/moon.svg';
import share from 'lucide-static/icons/share-2.svg';
import sun from 'lucide-static/icons/sun.svg';
import type { Judge } from '../engine';
import { CheckSheet } from './check';
import { EXAMPLES, type Example, example } from './examples';
import { PiecesSheet } from './pieces/sheet';
import { ShareSheet } from './share/sheet';
import { withMode } from './state';
import type { Store } from './store';
import { button, menu, type Sheet } from './widgets';

function examples(store: Store): TemplateResult {
  const { words } = store;
  const item = (name: Example): TemplateResult => {
    const [title, note] = words.examples[name];
    const show = (): void => {
      store.visit(example(name));
      store.focusMaze();
    };
    return html`<button class="item" @click=${show}><b>${title}</b><span class="hint">${note}</span></button>`;
  };
  return menu(words.examplesMenu, book, (Object.keys(EXAMPLES) as Example[]).map(item));
}

export function header(store: Store, isDark: boolean, open: (sheet: Sheet) => void): TemplateResult {
  const { words, state, language } = store;
  const mode = (judge: Judge): TemplateResult =>
    html`<button aria-pressed=${state.view.mode === judge} @click=${() => store.commit(withMode(store.state, judge))}>
      ${words.modes[judge]}<span class="judge"><span class="dot">· </span>${words.judges[judge]}</span>
    </button>`;
  const other = language === 'zh' ? 'en' : 'zh';
  return html`<header class="top">
    <h1>mazewalk</h1>
    <div class="modes" role="group" aria-label=${words.mode}>${mode('poj3083')}${mode('hdu1728')}</div>
    <div class="row">
      ${examples(store)}
      ${button(words.pieces.title, library, () => open(new PiecesSheet(store)), { id: 'open-drafts' })}
      ${button(words.check.title, bug, () => open(new CheckSheet(store)))}
      ${button(words.share.title, share, () => open(new ShareSheet(store, isDark)))}
      <button lang=${other} @click=${() => store.prefer('language', other)}>${other === 'zh' ? '中文' : 'English'}</button>
      ${button(isDark ? words.light : words.dark, isDark ? sun : moon, () => store.prefer('theme', isDark ? 'light' : 'dark'), { label: 'never' })}
    </div>
  </header>`;
}
