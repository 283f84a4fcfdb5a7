import { html, type TemplateResult } from 'lit/html.js';
import { articleLink } from '../../app/articles';
import { feature } from '../../app/feature';
import { mainProblems } from '../../app/problems';
import type { Dialog } from '../../app/widgets';
import type { ProblemFacts } from '../../engine/playground';
import { en } from './en';
import { zh } from './zh';

export const help = feature({ en, zh }, (app) => {
  const keys: Dialog = {
    isNarrow: true,
    title: () => app.words.keysTitle,
    body: () =>
      html`<dl class="keys">${app.words.keys.map(([key, effect]) => html`<dt>${key}</dt><dd>${effect}</dd>`)}</dl>`,
  };
  const article = ({ id, judge }: ProblemFacts): TemplateResult => articleLink(app, id, app.words.article(judge));
  return {
    footer: () => html`<nav class="links hint">
      ${mainProblems().map(article)}
      <button @click=${() => app.open(keys)}>${app.words.keysTitle}</button>
    </nav>`,
  };
});
