// A catalog problem's statement, beside the editor.

import { html, type TemplateResult } from 'lit/html.js';
import type { App } from '../../app/feature';
import { problemOf } from '../../engine/playground';
import type { Words } from './en';

/** It is folded while a run is shown, which needs the room for its code. */
export function statementCard({ state, store, words, model }: App<Words>): TemplateResult {
  const { judge, statement } = problemOf(state.view);
  const [task, input, output] = statement[store.language];
  return html`<details id="statement" class="card fold" ?open=${!model.run}><summary>${judge}</summary>
    <p>${task}</p><dl><dt>${words.any.input}</dt><dd>${input}</dd><dt>${words.outputFormat}</dt><dd>${output}</dd></dl>
  </details>`;
}
