import { html, type TemplateResult } from 'lit/html.js';
import { articleAddress } from '../../app/articles';
import { feature } from '../../app/feature';
import { mainProblems } from '../../app/problems';
import { type Dialog, menuItem } from '../../app/widgets';
import { en } from './en';
import { zh } from './zh';

export const help = feature({ en, zh }, (app) => {
  const keys: Dialog = {
    isNarrow: true,
    title: () => app.words.keysTitle,
    body: () =>
      html`<dl class="keys">${app.words.keys.map(([key, effect]) => html`<dt>${key}</dt><dd>${effect}</dd>`)}</dl>`,
  };
  const article = (name: string, title: string): TemplateResult =>
    html`<a class="item" href=${articleAddress(app, name)}>${title}</a>`;
  return {
    menu: () => html`${menuItem(app.words.keysTitle, () => app.open(keys))}<hr>
      ${article('flood-fill', app.words.floodFill)}${mainProblems().map(({ id, judge }) => article(id, app.words.article(judge)))}`,
  };
});
