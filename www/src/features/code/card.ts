// The card with the code and its buttons.

import { html, nothing, type TemplateResult } from 'lit/html.js';
import more from 'lucide-static/icons/ellipsis.svg';
import play from 'lucide-static/icons/play.svg';
import type { App } from '../../app/feature';
import { icon, menu, select } from '../../app/widgets';
import { LANGUAGE_NAMES, LANGUAGES, type LanguageId } from '../../runner/languages';
import { say } from '../../words';
import type { CodeController } from './controller';
import type * as EditorModule from './editor';
import { ElsewhereDialog } from './elsewhere';
import type { Words } from './en';
import { takeExample } from './intake';
import type { Activity } from './state';
import { workings } from './watch-bar';
import type { Watching } from './watching';

const item = (title: string, note: string, action: () => void): TemplateResult =>
  html`<button class="item" @click=${action}><b>${title}</b><span class="hint">${note}</span></button>`;

/** The contents of editor.js, `failed` if it could not be fetched, or undefined while it loads. */
export type LoadedEditor = { element: HTMLElement; examples: typeof EditorModule.EXAMPLES } | 'failed' | undefined;

function moreMenu(
  app: App<Words>,
  controller: CodeController,
  watching: Watching,
  editor: LoadedEditor,
): TemplateResult {
  const { words } = app;
  const examples = (typeof editor === 'object' ? editor.examples[controller.problem] : undefined)?.map(
    ([name, language, text]) =>
      item(words.examples[name], words.exampleNote(LANGUAGE_NAMES[language]), () =>
        takeExample(controller, { text, language }),
      ),
  );
  const content = html`${item(words.openSource, words.openSourceNote, () => document.getElementById('code-file')?.click())}
    ${item(words.elsewhere, words.elsewhereNote, () => app.open(new ElsewhereDialog(app, watching)))}${examples && html`<hr>${examples}`}`;
  return menu(words.more, more, content);
}

function progress({ words }: App<Words>, controller: CodeController, activity: Activity): TemplateResult {
  const label = say(words.activities, activity);
  const share = 'done' in activity ? activity.done / activity.of : undefined;
  return html`<div class="activity">
    <span class="hint">${label}</span>
    <progress aria-label=${label} value=${share ?? nothing}></progress>
    <button id="stop" @click=${() => controller.stop()}>${activity.kind === 'fetching' ? words.cancel : words.stop}</button>
  </div>`;
}

function status(app: App<Words>, controller: CodeController, watching: Watching): unknown {
  const { words } = app;
  const { task, error, bytesToFetch: bytes } = controller.state;
  if (task) return progress(app, controller, task.activity);
  if (error === 'stopped') return html`<p class="hint" role="status">${words.errors.stopped}</p>`;
  if (error)
    return html`<div class="notice">
      <p role="alert">${typeof error === 'string' ? words.errors[error] : words.broke(error.message)}</p>
      <button @click=${() => app.open(new ElsewhereDialog(app, watching))}>${words.elsewhere}</button>
    </div>`;
  const invitation = app.state.code ? '' : words.invitation;
  return bytes || invitation
    ? html`<p class="hint">${invitation} ${bytes ? words.willFetch(!LANGUAGES[controller.source.language].isCompiled, bytes) : ''}</p>`
    : '';
}

function repairs({ words, state, store }: App<Words>, { state: { repaired } }: CodeController): unknown {
  if (!repaired?.made.length || repaired.text !== state.code?.text) return '';
  const restore = (): void =>
    store.commit({ ...state, code: { ...state.code, text: repaired.given.replace(/\r\n?/g, '\n') } });
  return html`<p id="mended" class="hint" role="status">
    ${words.repaired(repaired.made.map((name) => words.repairs[name]))} <button class="link" @click=${restore}>${words.asGiven}</button>
  </p>`;
}

export function codeCard(
  app: App<Words>,
  controller: CodeController,
  watching: Watching,
  editor: LoadedEditor,
): TemplateResult {
  const { words } = app;
  const { state, store } = app;
  const choose = (language: LanguageId): void => {
    controller.dispatch({ kind: 'language-chosen', language });
    if (state.code) store.commit({ ...state, code: { ...state.code, language } });
  };
  return html`<section class="card workbench" aria-label=${words.title}>
    <div class="row wrap actions">
      <button id="judge" class="primary" title="Ctrl+Enter" @click=${() => controller.judge()}>${icon(play)}${words.judge}</button>
      <button @click=${() => controller.run()}>${words.runHere}</button>
      <button aria-pressed=${watching.isOn} @click=${() => (watching.isOn ? watching.stop() : watching.start())}>${words.watch.title}</button>
      <span class="gap"></span>
      ${select(words.language, LANGUAGE_NAMES, controller.source.language, choose)}
      ${moreMenu(app, controller, watching, editor)}
    </div>
    ${status(app, controller, watching)}${repairs(app, controller)}
    <div class="source">${editor === 'failed' ? html`<pre tabindex="0">${controller.source.text}</pre>` : editor?.element}</div>
    ${workings(app, watching)}
  </section>`;
}
