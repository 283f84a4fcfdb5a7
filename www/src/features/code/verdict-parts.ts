// What the parts of a verdict share.

import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { App } from '../../app/feature';
import type { CodeController } from './controller';
import type { DebugSession } from './debug-session';
import type { Words } from './en';
import type { CodeResult } from './state';

const MAX_SHOWN_OUTPUT = 2000;

export interface VerdictContext {
  app: App<Words>;
  controller: CodeController;
  debugSession: DebugSession;
  result: CodeResult;
  goTo(line: number): void;
  showFailingInput(): void;
}

/** A message with its line, linked only while the code is unchanged. Only the verdict's own line has `data-line`. */
export function atLine(
  { app, controller, goTo }: VerdictContext,
  line: number | undefined,
  text: string,
  isNote = false,
): TemplateResult {
  const name = line && app.words.line(line);
  const link =
    line && controller.isCurrent
      ? html`<button class="link" data-line=${isNote ? nothing : line} @click=${() => goTo(line)}>${name}</button>`
      : name;
  return html`<p class=${isNote ? 'warning' : ''}>${line ? [link, app.words.colon] : ''}${text}</p>`;
}

/** Two named texts, side by side. */
export function columns(...texts: [name: string, text: string][]): TemplateResult {
  const column = ([name, text]: [string, string]): TemplateResult =>
    html`<div><span class="hint">${name}</span><pre tabindex="0">${text.slice(0, MAX_SHOWN_OUTPUT)}</pre></div>`;
  return html`<div class="outputs">${texts.map(column)}</div>`;
}
