import { html, type TemplateResult } from 'lit/html.js';
import book from 'lucide-static/icons/book-open.svg';
import { EXAMPLES, type Example, example } from '../../app/examples';
import { feature } from '../../app/feature';
import { menu } from '../../app/widgets';
import { en } from './en';
import { zh } from './zh';

export const examples = feature({ en, zh }, (app) => {
  const item = (name: Example): TemplateResult => {
    const [title, note] = app.words.examples[name];
    const show = (): void => {
      app.store.visit(example(name));
      app.figure.focus();
    };
    return html`<button class="item" @click=${show}><b>${title}</b><span class="hint">${note}</span></button>`;
  };
  return { header: () => menu(app.words.examplesMenu, book, (Object.keys(EXAMPLES) as Example[]).map(item)) };
});
