// The panel of variables, containers and calls.

import { html, nothing, type TemplateResult } from 'lit/html.js';
import { type Call, EVENT, NONE, type Run } from '../figure/run';
import type { Words } from '../words';
import type { BoardPlace } from './picture';
import { previousChange, rowsAt, type Variable, variablesAt } from './variables';

const MAX_ROWS = 60;

export interface StateListener {
  /** The depth of the call whose variables are shown, if it is not the innermost. */
  chosenDepth: number | undefined;
  chooseDepth(depth: number): void;
  seek(step: number): void;
  point(place: BoardPlace | undefined): void;
}

const moreRow = (count: number, { debugger: words }: Words): unknown =>
  count > 0 ? html`<tr><td colspan="3" class="note">${words.more(count)}</td></tr>` : '';

function containerTable(run: Run, step: number, index: number, listener: StateListener, all: Words): unknown {
  const { debugger: words } = all;
  const { containers, scopes } = run.stateAt(step);
  const { name, kind, fields } = run.recording.containers[index] ?? {};
  const entries = containers[index] ?? [];
  if (!kind || !fields || !scopes[run.recording.arrays.length + index]) return '';
  const added = run
    .eventsOf(step, EVENT.insert)
    .filter(([, container]) => container === index)
    .map(String);
  const row = (at: number, turn: number): TemplateResult => {
    const event = run.eventAt(at);
    const [, , , text, ...place] = event;
    const point = (): void => listener.point(place[0] === NONE ? undefined : place);
    const leave = (): void => listener.point(undefined);
    return html`<tr class=${added.includes(String(event)) ? 'changed' : ''} @pointerenter=${point} @pointerleave=${leave}>
      <th scope="row" class="note">${(!turn && words.ends[kind]) || turn + 1}</th>${run
        .text(text)
        .split('\t')
        .map((field) => html`<td>${field}</td>`)}</tr>`;
  };
  const shown = kind === 'stack' ? entries.slice(-MAX_ROWS).reverse() : entries.slice(0, MAX_ROWS);
  return html`<section data-container=${name}><h3>${words.containers[kind]} <code>${name}</code> <span class="note">(${entries.length || words.empty})</span></h3>
    <table>${fields.length && entries.length ? html`<tr><td></td>${fields.map((field) => html`<th scope="col" class="note">${field}</th>`)}</tr>` : ''}
      ${shown.map(row)}${moreRow(entries.length - MAX_ROWS, all)}</table></section>`;
}

/** `extra` is shown first. */
export function statePanel(
  run: Run,
  step: number,
  listener: StateListener,
  all: Words,
  extra: unknown,
): TemplateResult {
  const { debugger: words } = all;
  const { call: innermost, line } = run.stateAt(step);
  const calls: [Call, number][] = [];
  for (let call = innermost, at = line; call.caller && calls.length < MAX_ROWS; at = call.from, call = call.caller)
    calls.push([call, at]);
  const chosen = calls.find(([call]) => call.depth === listener.chosenDepth && call !== innermost)?.[0];
  const variables = [...variablesAt(run, step, chosen), ...rowsAt(run, step)];
  const variable = ({ name, value, isGlobal, isChanged }: Variable): TemplateResult =>
    html`<tr class=${isChanged ? 'changed' : ''}><th scope="row"><button title=${words.toChange} @click=${() => listener.seek(previousChange(run, step, name, isGlobal))}>${name}</button></th><td>${value}${isGlobal && calls.length ? html` <span class="note">${words.global}</span>` : ''}</td></tr>`;
  const callRow = ([call, at]: [Call, number]): TemplateResult =>
    html`<tr><td><button aria-current=${call === (chosen ?? innermost) || nothing} @click=${() => listener.chooseDepth(call.depth)}>${run.text(call.text)}</button></td><td class="note">${at ? words.line(at) : ''}</td></tr>`;
  return html`<div id="state" role="group" tabindex="0" aria-label=${words.state}>${extra}
    <section id="variables"><h3>${words.variables}</h3><table>${variables.slice(0, 4 * MAX_ROWS).map(variable)}</table></section>
    ${run.recording.containers.map((_, index) => containerTable(run, step, index, listener, all))}
    ${calls.length ? html`<section id="calls"><h3>${words.calls}</h3><table>${calls.map(callRow)}${moreRow(innermost.depth - MAX_ROWS, all)}</table></section>` : ''}
  </div>`;
}
