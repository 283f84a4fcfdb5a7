// The input, the expected output and the program's own, for a problem outside the catalog.

import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { App } from '../../app/feature';
import type { Sample } from '../../engine/playground';
import type { CodeController } from './controller';
import { type EditKind, editSample, MAX_INPUT_LENGTH } from './editing';
import type { Words } from './en';
import { setupRow } from './search/setup';
import { changedSince } from './state';
import { textBox } from './text-box';

/** A longer output is shown around its first difference. */
const MAX_SHOWN_OUTPUT = 20_000;

export function setSampleText(app: App<Words>, side: keyof Sample, text: string, change: EditKind): void {
  if (text.length > MAX_INPUT_LENGTH) app.store.showNotice({ text: () => app.words.any.tooLong(MAX_INPUT_LENGTH) });
  else editSample(app.store, side, text, change);
}

function field(app: App<Words>, controller: CodeController, side: keyof Sample, hint: string): TemplateResult {
  const box = textBox(app.store, {
    id: side,
    value: app.state.sample?.[side] ?? '',
    hint,
    onEdit: (text, change) => setSampleText(app, side, text, change),
    onSubmit: () => void controller.run(),
  });
  return html`<label><span>${app.words.any[side]}</span>${box}</label>`;
}

/** While a run is on show, what it has not printed yet is faint, and a click goes to the step that prints it. */
function output(app: App<Words>, { state }: CodeController): TemplateResult {
  const { run, step } = app.model;
  const ran = state.result?.kind === 'ran-sample' && !changedSince(state, app.state) ? state.result : undefined;
  const text = ran?.outcome.output ?? run?.recording.output ?? '';
  const [from, to] = ran?.difference?.found ?? [0, 0];
  const printed = run && step < run.last ? run.stateAt(step).printed : text.length;
  const first = Math.max(
    0,
    Math.min(text.lastIndexOf('\n', from - MAX_SHOWN_OUTPUT / 2) + 1, text.length - MAX_SHOWN_OUTPUT),
  );
  const shown = text.slice(first, first + MAX_SHOWN_OUTPUT);
  // A long output is cut into lines, and a short one into words.
  const pieces = [...shown.matchAll(shown.length < 2000 ? /[^\s,[\]]+|./gs : /.*\n?/g)].map(
    ({ index }) => first + index,
  );
  const cuts = [...new Set([...pieces, from, to, first + shown.length])]
    .filter((cut) => cut >= first)
    .sort((one, other) => one - other);
  const piece = (start: number, at: number): TemplateResult => {
    const own = text.slice(start, cuts[at + 1] ?? start);
    const content =
      ran?.difference && start >= from && (start < to || start === from)
        ? html`<mark>${own.trim() ? own : `␣${own}`}</mark>`
        : own;
    return html`<span class=${start >= printed ? 'later' : ''} data-at=${start}>${content}</span>`;
  };
  const seek = ({ target }: Event): void => {
    const at = (target as Element).closest<HTMLElement>('[data-at]')?.dataset.at;
    if (run && at) app.figure.player.seek(run.stepPrinting(Number(at)));
  };
  return html`<div><span id="own-output-label">${app.words.yourOutput}</span>
    <pre id="own-output" role="group" tabindex="0" aria-labelledby="own-output-label" title=${run ? app.words.any.toPrinting : nothing} @click=${seek}>${first ? '…\n' : ''}${cuts.map(piece)}${first + shown.length < text.length ? '…' : ''}</pre></div>`;
}

export const sampleCard = (app: App<Words>, controller: CodeController): TemplateResult =>
  html`<section class="card io-card">
    ${field(app, controller, 'input', app.words.any.inputHint)}${field(app, controller, 'expected', app.words.any.optional)}${output(app, controller)}
    ${setupRow(app, controller)}
  </section>`;
