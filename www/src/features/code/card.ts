// The card with the code and its buttons.

import { html, nothing, type TemplateResult } from 'lit/html.js';
import more from 'lucide-static/icons/ellipsis.svg';
import play from 'lucide-static/icons/play.svg';
import type { App } from '../../app/feature';
import { icon, menu, select } from '../../app/widgets';
import { LANGUAGE_NAMES, LANGUAGES, type LanguageId } from '../../runner/languages';
import { formatFact } from '../../words';
import type { CodeController } from './controller';
import type * as EditorModule from './editor';
import { ElsewhereDialog } from './elsewhere';
import type { Words } from './en';
import { openExample } from './open-program';
import type { Activity } from './state';
import { variablesPanel } from './watch-bar';
import type { WatchSession } from './watch-session';

const menuItem = (title: string, note: string, action: () => void): TemplateResult =>
  html`<button class="item" @click=${action}><b>${title}</b><span class="hint">${note}</span></button>`;

/** The contents of editor.js, `failed` if it could not be fetched, or undefined while it loads. */
export type LoadedEditor = { element: HTMLElement; examples: typeof EditorModule.EXAMPLES } | 'failed' | undefined;

function moreMenu(
  app: App<Words>,
  controller: CodeController,
  watchSession: WatchSession,
  editor: LoadedEditor,
): TemplateResult {
  const { words } = app;
  const examples = (typeof editor === 'object' ? editor.examples[controller.problem] : undefined)?.map(
    ([name, language, text]) =>
      menuItem(words.examples[name], words.exampleNote(LANGUAGE_NAMES[language]), () =>
        openExample(controller, { text, language }),
      ),
  );
  const content = html`${menuItem(words.openSource, words.openSourceNote, () => document.getElementById('code-file')?.click())}
    ${menuItem(words.elsewhere, words.elsewhereNote, () => app.open(new ElsewhereDialog(app, watchSession)))}${examples && html`<hr>${examples}`}`;
  return menu(words.more, more, content);
}

function progress({ words }: App<Words>, controller: CodeController, activity: Activity): TemplateResult {
  const label = formatFact(words.activities, activity);
  const fraction = 'done' in activity ? activity.done / activity.of : undefined;
  return html`<div class="activity">
    <span class="hint">${label}</span>
    <progress aria-label=${label} value=${fraction ?? nothing}></progress>
    <button id="stop" @click=${() => controller.stop()}>${activity.kind === 'fetching' ? words.cancel : words.stop}</button>
  </div>`;
}

function status(app: App<Words>, controller: CodeController, watchSession: WatchSession): unknown {
  const { words } = app;
  const { task, error, bytesToFetch: bytes } = controller.state;
  if (task) return progress(app, controller, task.activity);
  if (error === 'stopped') return html`<p class="hint" role="status">${words.errors.stopped}</p>`;
  if (error)
    return html`<div class="notice">
      <p role="alert">${typeof error === 'string' ? words.errors[error] : words.internalError(error.message)}</p>
      <button @click=${() => app.open(new ElsewhereDialog(app, watchSession))}>${words.elsewhere}</button>
    </div>`;
  const invitation = app.state.code ? '' : words.invitation;
  const { name, isCompiled } = LANGUAGES[controller.source.language];
  return bytes || invitation
    ? html`<p class="hint">${invitation} ${bytes ? words.willFetch(isCompiled ? undefined : name, bytes) : ''}</p>`
    : '';
}

function repairNotice({ words, state, store }: App<Words>, { state: { repairs } }: CodeController): unknown {
  if (!repairs?.applied.length || repairs.text !== state.code?.text) return '';
  const restore = (): void =>
    store.commit({ ...state, code: { ...state.code, text: repairs.original.replace(/\r\n?/g, '\n') } });
  return html`<p id="repairs" class="hint" role="status">
    ${words.repaired(repairs.applied.map((name) => words.repairs[name]))} <button class="link" @click=${restore}>${words.useOriginal}</button>
  </p>`;
}

export function codeCard(
  app: App<Words>,
  controller: CodeController,
  watchSession: WatchSession,
  editor: LoadedEditor,
): TemplateResult {
  const { words } = app;
  const { state, store } = app;
  const choose = (language: LanguageId): void => {
    controller.dispatch({ kind: 'language-chosen', language });
    if (state.code) store.commit({ ...state, code: { ...state.code, language } });
  };
  return html`<section class="card code-card" aria-label=${words.title}>
    <div class="row wrap actions">
      <button id="judge" class="primary" title="Ctrl+Enter" @click=${() => controller.judge()}>${icon(play)}${words.judge}</button>
      <button @click=${() => controller.run()}>${words.runHere}</button>
      <button aria-pressed=${watchSession.isOn} @click=${() => (watchSession.isOn ? watchSession.stop() : watchSession.start())}>${words.watch.title}</button>
      <span class="gap"></span>
      ${select(words.language, LANGUAGE_NAMES, controller.source.language, choose)}
      ${moreMenu(app, controller, watchSession, editor)}
    </div>
    ${status(app, controller, watchSession)}${repairNotice(app, controller)}
    <div class="source">${editor === 'failed' ? html`<pre tabindex="0">${controller.source.text}</pre>` : editor?.element}</div>
    ${variablesPanel(app, watchSession)}
  </section>`;
}
