// The card with the code and its buttons.

import { html, nothing, type TemplateResult } from 'lit/html.js';
import play from 'lucide-static/icons/play.svg';
import stop from 'lucide-static/icons/x.svg';
import type { App } from '../../app/feature';
import { button, icon, menuItem, moreMenu, select } from '../../app/widgets';
import { LANGUAGE_NAMES, LANGUAGES, type LanguageId } from '../../runner/languages';
import { DOWNLOAD_FAULTS } from '../../runner/packs';
import { formatFact } from '../../words';
import type { CodeController } from './controller';
import type { DebugSession } from './debug-session';
import type * as EditorModule from './editor';
import { ElsewhereDialog } from './elsewhere';
import type { Words } from './en';
import { openFloodFill } from './flood-fill';
import { openExample } from './open-program';
import { searchErrorText } from './search/report';
import { SearchDialog } from './search/setup';
import type { Activity, CodeError, SearchError } from './state';

/** The contents of editor.js, a way to fetch it again if that failed, or undefined while it loads. */
export type LoadedEditor =
  { element: HTMLElement; examples: typeof EditorModule.EXAMPLES; reindent(): void } | { retry(): void } | undefined;

function codeMenu(
  app: App<Words>,
  controller: CodeController,
  debugSession: DebugSession,
  editor: LoadedEditor,
): TemplateResult {
  const { words } = app;
  const examples = (editor && 'examples' in editor ? editor.examples[controller.problem] : undefined)?.map(
    ([name, language, text]) =>
      menuItem(
        words.examples[name],
        () => openExample(controller, { text, language }),
        words.exampleNote(LANGUAGE_NAMES[language]),
      ),
  );
  const content = html`${menuItem(words.openSource, () => document.getElementById('code-file')?.click(), words.openSourceNote)}
    ${app.state.sample ? menuItem(words.floodFill, () => openFloodFill(controller), words.exampleNote(LANGUAGE_NAMES.python)) : menuItem(words.elsewhere, () => app.open(new ElsewhereDialog(app, debugSession)), words.elsewhereNote)}${examples && html`<hr>${examples}`}`;
  return moreMenu(words.more, content);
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

const isSearchError = (error: CodeError): error is SearchError =>
  typeof error === 'object' && ('role' in error || 'obstacle' in error);

function errorText(words: Words, error: CodeError): string {
  if (typeof error === 'string') return words.errors[error];
  if (isSearchError(error)) return searchErrorText(words, error);
  return 'kind' in error ? formatFact(words.any.argumentFaults, error) : words.internalError(error.message);
}

function status(app: App<Words>, controller: CodeController, debugSession: DebugSession): unknown {
  const { words } = app;
  const { task, error, bytesToFetch: bytes } = controller.state;
  if (task) return progress(app, controller, task.activity);
  if (error === 'stopped') return html`<p class="hint" role="status">${words.errors.stopped}</p>`;
  if (error)
    return html`<div class="notice">
      <p role="alert">${errorText(words, error)}</p>
      ${isSearchError(error) ? html`<button @click=${() => app.open(new SearchDialog(app, controller))}>${words.search.setUp}</button>` : ''}
      ${DOWNLOAD_FAULTS.some((fault) => fault === error) ? html`<button @click=${() => controller.retry()}>${words.retry}</button>` : ''}
      ${app.state.sample ? '' : html`<button @click=${() => app.open(new ElsewhereDialog(app, debugSession))}>${words.elsewhere}</button>`}
    </div>`;
  const invitation = app.state.code ? '' : app.state.sample ? words.any.invitation : words.invitation;
  const { name, isCompiled } = LANGUAGES[controller.source.language];
  return bytes || invitation
    ? html`<p class="hint">${invitation} ${bytes ? words.willFetch(isCompiled ? undefined : name, bytes) : ''}</p>`
    : '';
}

function repairNotice({ words, state }: App<Words>, controller: CodeController): unknown {
  const { repairs } = controller.state;
  if (!repairs?.applied.length || repairs.text !== state.code?.text) return '';
  return html`<p id="repairs" class="hint" role="status">
    ${words.repaired(repairs.applied.map((name) => words.repairs[name]))} <button class="link" @click=${() => controller.undoRepairs()}>${words.useOriginal}</button>
  </p>`;
}

/** Whether a program has blocks, but not one indented line. */
const isFlat = (text: string): boolean => !/^[ \t]+\S/m.test(text) && (text.match(/[{:][ \t]*\n/g) ?? []).length > 2;

/** Python's indentation is part of its meaning, so it cannot be worked out. */
function indentNotice({ words, store }: App<Words>, { source }: CodeController, editor: LoadedEditor): unknown {
  if (!editor || 'retry' in editor || store.isLocked || !isFlat(source.text)) return '';
  return html`<p id="indentation" class="hint">${words.noIndentation}
    ${LANGUAGES[source.language].isCompiled ? html`<button class="link" @click=${editor.reindent}>${words.reindent}</button>` : words.pythonIndentation}</p>`;
}

export function codeCard(
  app: App<Words>,
  controller: CodeController,
  debugSession: DebugSession,
  editor: LoadedEditor,
): TemplateResult {
  const { words } = app;
  const { state, store } = app;
  const isEmpty = !controller.source.text.trim();
  const choose = (language: LanguageId): void => {
    controller.dispatch({ kind: 'language-chosen', language });
    if (state.code) store.commit({ ...state, code: { ...state.code, language } });
  };
  return html`<section class="card code-card" aria-label=${words.title}>
    <div class="row wrap actions">
      <button id="judge" class="primary" title="Ctrl+Enter" ?disabled=${isEmpty} @click=${() => controller.judge()}>${state.sample ? words.search.title : [icon(play), words.judge]}</button>
      <button id="run" ?disabled=${isEmpty} @click=${() => controller.run()}>${words.runHere}</button>
      <button id="debug" ?disabled=${isEmpty} @click=${() => debugSession.start()}>${words.debug.title}</button>
      ${debugSession.view ? button(words.debug.stop, stop, () => debugSession.stop(), { label: 'never' }) : ''}
      <span class="gap"></span>
      ${select(words.language, LANGUAGE_NAMES, controller.source.language, choose)}
      ${codeMenu(app, controller, debugSession, editor)}
    </div>
    ${status(app, controller, debugSession)}${repairNotice(app, controller)}${indentNotice(app, controller, editor)}
    ${editor && 'retry' in editor ? html`<div class="notice"><p role="alert">${words.noEditor}</p><button @click=${editor.retry}>${words.retry}</button></div>` : ''}
    <div class="source" ?inert=${store.isLocked}>${editor && 'retry' in editor ? html`<pre tabindex="0">${controller.source.text}</pre>` : editor?.element}</div>
  </section>`;
}
