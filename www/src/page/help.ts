import { html, type TemplateResult } from 'lit/html.js';
import type { Store } from './store';
import type { Sheet } from './widgets';

export function links(store: Store, open: (sheet: Sheet) => void): TemplateResult {
  const { words, language } = store;
  const suffix = language === 'zh' ? '.zh.html' : '.html';
  const keys: Sheet = {
    isNarrow: true,
    title: () => words.keysTitle,
    content: () =>
      html`<dl class="keys">${words.keys.map(([key, effect]) => html`<dt>${key}</dt><dd>${effect}</dd>`)}</dl>`,
  };
  return html`<nav class="links hint">
    <a href="poj3083${suffix}">${words.article(words.judges.poj3083)}</a>
    <a href="hdu1728${suffix}">${words.article(words.judges.hdu1728)}</a>
    <button @click=${() => open(keys)}>${words.keysTitle}</button>
  </nav>`;
}
