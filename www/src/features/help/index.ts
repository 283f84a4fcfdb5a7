import { html, type TemplateResult } from 'lit/html.js';
import { articleLink } from '../../app/articles';
import { feature } from '../../app/feature';
import type { Dialog } from '../../app/widgets';
import type { Mode } from '../../engine';
import { problemOf } from '../../engine/playground';
import { en } from './en';
import { zh } from './zh';

export const help = feature({ en, zh }, (app) => {
  const keys: Dialog = {
    isNarrow: true,
    title: () => app.words.keysTitle,
    body: () =>
      html`<dl class="keys">${app.words.keys.map(([key, effect]) => html`<dt>${key}</dt><dd>${effect}</dd>`)}</dl>`,
  };
  const article = (mode: Mode): TemplateResult => articleLink(app, mode, app.words.article(problemOf(mode).judge));
  return {
    footer: () => html`<nav class="links hint">
      ${(Object.keys(app.words.modes) as Mode[]).map(article)}
      <button @click=${() => app.open(keys)}>${app.words.keysTitle}</button>
    </nav>`,
  };
});
