// What is known about a failing run, each fact with a link to its line.

import { html } from 'lit/html.js';
import { formatFact } from '../../../words';
import type { VerdictKind } from '../verdict-kind';
import { atLine, type VerdictContext } from '../verdict-parts';
import { busiestLine } from './heat';

const MAX_RANGES = 6;

/** Joins lines that have no line that ran between them. */
function rangesOf(unrun: number[], ran: Set<number>): [number, number][] {
  const ranges: [number, number][] = [];
  for (const line of unrun) {
    const last = ranges.at(-1);
    if (last && line - last[1] <= 2 && !ran.has(line - 1)) last[1] = line;
    else ranges.push([line, line]);
  }
  return ranges;
}

function unrunLines({ app: { words }, debugSession, goTo }: VerdictContext): unknown {
  const { unrunLines: lines, view } = debugSession;
  if (!lines.length || !view) return '';
  const ranges = rangesOf(lines, new Set(view.run.lines));
  const link = ([first, last]: [number, number]): unknown =>
    html` <button class="link" @click=${() => goTo(first)}>${first === last ? words.line(first) : words.facts.lines(first, last)}</button>`;
  return html`<p id="unrun" class="hint">${words.facts.neverRan}${ranges.slice(0, MAX_RANGES).map(link)}${ranges.length > MAX_RANGES ? ' …' : ''}</p>`;
}

function repeatedLine(context: VerdictContext): unknown {
  const { app, controller, debugSession, result } = context;
  const { view } = debugSession;
  if (!debugSession.isOn && controller.isCurrent && result.kind !== 'failed')
    return html`<p><button class="link" @click=${() => debugSession.start()}>${app.words.facts.whereTimeGoes}</button></p>`;
  if (!view || !debugSession.explainsVerdict) return '';
  const [line, count] = busiestLine(view.run);
  return atLine(context, line, app.words.facts.repeated(count, view.run.recording.ending === 'printed'));
}

export function facts(context: VerdictContext, kind: VerdictKind): unknown {
  const { app, result } = context;
  const checked = (result.facts ?? []).map((fact) =>
    atLine(context, fact.line, formatFact(app.words.facts.checked, fact)),
  );
  return html`${checked.length ? html`<div id="facts">${checked}</div>` : ''}
    ${kind === 'timeout' ? repeatedLine(context) : ''}${unrunLines(context)}`;
}
