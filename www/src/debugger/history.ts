// The writes and the other uses of a cell.

import { html, nothing, type TemplateResult } from 'lit/html.js';
import { EVENT, isOnBoard, type Run } from '../figure/run';
import type { Words } from '../words';
import { arrayOf, type Element, elementName, entryText } from './elements';
import type { Use } from './uses';

/** A longer history shows the entries nearest the current step. */
const MAX_ENTRIES = 100;

export interface Selection {
  element: Element;
  /** Each step that writes it, and the entry. */
  writes: [number, number][];
  uses: Use[];
}

export interface HistoryListener {
  seek(step: number): void;
  isBreakpoint: boolean;
  toggleBreakpoint(): void;
  close(): void;
}

/** A link to the step that wrote the last cell that this step reads. */
export function lastWrite(run: Run, step: number, seek: (step: number) => void, { debugger: words }: Words): unknown {
  const [, array, cell] = run.eventsOf(step, EVENT.read).findLast(([, own]) => isOnBoard(arrayOf(run, own))) ?? [];
  // A recording of version 1 has notes, whose elements are not named as its table's are.
  if (array === undefined || cell === undefined || run.eventsOf(step, EVENT.note).length) return '';
  const [at] = run.writesTo(array, cell).findLast(([own]) => own < step) ?? [];
  if (!at) return '';
  return html`<button id="last-write" class="jump" @click=${() => seek(at)}>${words.setAt(elementName(run, [array, cell]), at)}</button>`;
}

export function historyPanel(
  run: Run,
  step: number,
  { element, writes, uses }: Selection,
  listener: HistoryListener,
  { debugger: words }: Words,
): TemplateResult {
  const table = (entries: Use[], none: string): TemplateResult => {
    const latest = entries.findLastIndex(([at]) => at <= step);
    const first = Math.max(0, Math.min(latest - MAX_ENTRIES / 2, entries.length - MAX_ENTRIES));
    const row = ([at, describe]: Use, index: number): TemplateResult =>
      html`<tr><td>${describe(words)}</td><td class="note">${words.line(run.lines[at] as number)}</td>
        <td><button class="jump" aria-current=${first + index === latest || nothing} @click=${() => listener.seek(at)}>${words.step(at)}</button></td></tr>`;
    return entries.length
      ? html`<table>${entries.slice(first, first + MAX_ENTRIES).map(row)}</table>`
      : html`<p class="note">${none}</p>`;
  };
  const values = writes.map(([at, entry]): Use => [at, () => entryText(run, entry) || '∅']);
  return html`<section id="history">
      <h3>${words.history} <code>${elementName(run, element)}</code> <button aria-label=${words.close} @click=${listener.close}>×</button></h3>
      ${table(values, words.noWrites)}
      <label><input type="checkbox" .checked=${listener.isBreakpoint} @change=${listener.toggleBreakpoint}>${words.breakOnCell}</label>
    </section>
    <section id="uses"><h3>${words.uses}</h3>${table(uses, words.noUses)}</section>`;
}
