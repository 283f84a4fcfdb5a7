import { html, type TemplateResult } from 'lit/html.js';
import { EXAMPLES, type Example, example } from '../../app/examples';
import { feature } from '../../app/feature';
import { exampleOf } from '../../app/problems';
import { menuItem } from '../../app/widgets';
import type { Work } from '../../app/work';
import { problemOf } from '../../engine/playground';
import { en } from './en';
import { zh } from './zh';

export const examples = feature({ en, zh }, (app) => {
  const item = ([title, note]: [string, string], make: () => Work): TemplateResult => {
    const show = (): void => {
      app.store.openUnsaved(make());
      app.figure.focus();
    };
    return menuItem(title, show, note);
  };
  const items = (): TemplateResult[] => {
    const { id, judge, question, isMain } = problemOf(app.state.view);
    const own = item([app.words.exampleOf(judge), question[app.store.language]], () => exampleOf(id));
    const named = (Object.keys(EXAMPLES) as Example[]).map((name) =>
      item(app.words.examples[name], () => example(name)),
    );
    return isMain ? named : [own, ...named];
  };
  return { newMaze: () => html`<div class="examples"><h3>${app.words.examplesMenu}</h3>${items()}</div>` };
});
