// The controls around a watched run: the table to paint, the divergence, and the variables and calls.

import { html, nothing, type TemplateResult } from 'lit/html.js';
import pointer from 'lucide-static/icons/mouse-pointer-2.svg';
import sliders from 'lucide-static/icons/sliders-horizontal.svg';
import cross from 'lucide-static/icons/x.svg';
import type { App } from '../../app/feature';
import { memo } from '../../app/memo';
import { button, checkbox, menu, select } from '../../app/widgets';
import type { Placement } from '../../engine/sandbox';
import { changesList, type Run } from '../../figure/run';
import { asOnRulers, turnLimit } from '../../figure/summary';
import { languageOfProgram } from '../../runner/runner';
import { formatFact } from '../../words';
import type { Words } from './en';
import type { WatchSession } from './watch-session';

/** The number of entries shown at each end of a deep call stack or a long queue. */
const AT_EACH_END = 6;

/** Renders the step at which the run diverges from a correct route, or says that none was found. */
export function divergence({ words, figure, state }: App<Words>, { live, run }: WatchSession): unknown {
  if (!live || !run) return '';
  const { divergence, rightOutput } = live.watched;
  const { output } = run.recording;
  if (!divergence)
    return typeof output === 'string' && output.trim() !== rightOutput
      ? html`<p class="hint">${words.watch.noDivergence}</p>`
      : '';
  const { step, line, seen } = divergence;
  const go = (): void => {
    figure.player.seek(step);
    figure.focus();
    figure.mazeCanvas.canvas.scrollIntoView({ block: 'nearest' });
  };
  const what = formatFact(words.watch.seen, asOnRulers(seen, state.view));
  const where = words.watch.where[seen.kind](line, step);
  return html`<p class="divergence">${what} <button class="link" data-line=${line} @click=${go}>${where}</button></p>`;
}

function correction({ words }: App<Words>, watchSession: WatchSession, { axes, origin }: Placement): TemplateResult {
  const { watch } = words;
  const from = (side: 0 | 1): TemplateResult => {
    const set = (first: string): void =>
      watchSession.correct({ axes, origin: origin.with(side, +first) as [number, number] });
    return html`<label class="field">${watch.origins[side]}${select<string>(watch.origins[side], { 0: '0', 1: '1', 2: '2' }, `${origin[side]}`, set)}</label>`;
  };
  const exchange = (): void => watchSession.correct({ axes: [axes[1], axes[0]], origin });
  return menu(
    watch.correct,
    sliders,
    html`${from(0)}${from(1)}${checkbox(watch.transposed, axes[0] > axes[1], exchange)}`,
  );
}

function tables(app: App<Words>, watchSession: WatchSession): unknown {
  const { watch } = app.words;
  const { run, live, pasted } = watchSession;
  if (pasted) {
    const set = (base: string): unknown => watchSession.showTrace(pasted, +base);
    return html`<label class="field hint">${watch.base}${select<string>(watch.base, { 0: '0', 1: '1' }, `${pasted.base}`, set)}</label>`;
  }
  const placement = live?.watched.placements[run?.table ?? 0];
  const choices = run?.recording.tables.map(
    ({ name }, table) =>
      html`<button class="name" aria-pressed=${table === run.table} @click=${() => watchSession.setOptions({ table })}>${`${name}`}</button>`,
  );
  return choices?.length
    ? html`<span class="hint">${watch.show}</span>${choices}${placement && correction(app, watchSession, placement)}`
    : '';
}

function statusNote({ words: { watch } }: App<Words>, { run, live, pasted }: WatchSession): string | undefined {
  if (pasted) return pasted.outside ? watch.outside(pasted.outside) : undefined;
  if (!live || !run) return undefined;
  const ending = live.outcome.end === 'printed' || run.recording.capped ? '' : watch.endings[live.outcome.end];
  const hasOnlyWalls =
    !live.watched.hasMarks && languageOfProgram(live.program).isCompiled && live.outcome.end === 'printed';
  return `${ending} ${run.recording.tables.length ? (hasOnlyWalls ? watch.onlyWalls : '') : watch.noTable}`.trim();
}

/** `withDivergence` is set when no verdict already shows the divergence. */
export function watchBar(app: App<Words>, watchSession: WatchSession, withDivergence: boolean): unknown {
  const { words, store, model } = app;
  const { run } = watchSession;
  if (!run) return '';
  const { watch } = words;
  const note = statusNote(app, watchSession);
  const { line } = model.narration;
  return html`<div id="watch" class="row wrap" role="group" aria-label=${watch.title}>
      ${tables(app, watchSession)}<span class="gap"></span>
      ${model.view.mode === 'turns' ? html`<span>k = ${turnLimit(model)}</span>` : ''}
      ${run.recording.ghost.length > 1 ? checkbox(words.figure.rightRoute, run.showsCorrectRoute, (showsCorrectRoute) => watchSession.setOptions({ showsCorrectRoute })) : ''}
      ${button(watch.inspect, pointer, () => store.setTool(store.tool === 'point' ? 'wall' : 'point'), { label: 'never', pressed: store.tool === 'point' })}
      ${line ? '' : button(watch.stop, cross, () => watchSession.stop(), { label: 'never' })}
    </div>
    ${line ? html`<pre class="lit-line" tabindex="0">${line}  ${run.recording.source.split('\n')[line - 1]?.trim()}</pre>` : ''}
    ${note ? html`<p class="hint">${note}</p>` : ''}${withDivergence ? divergence(app, watchSession) : ''}`;
}

export function stepUnitPicker({ words: { watch } }: App<Words>, watchSession: WatchSession): unknown {
  return watchSession.run?.recording.source
    ? select(watch.stepUnit, watch.stepUnits, watchSession.stepUnit, (stepUnit) =>
        watchSession.setOptions({ stepUnit }),
      )
    : '';
}

const hasQueue = memo((run: Run) => run.find(-1, 1, changesList('waiting')) !== undefined);

export function variablesPanel({ words, model }: App<Words>, { run }: WatchSession): unknown {
  if (!run?.recording.source) return '';
  const { watch } = words;
  const [, waiting, calls, variables] = run.lists(model.step);
  const { cols } = model.maze.grid;
  const row = <Item>(
    id: string,
    title: string,
    items: Item[],
    write: (item: Item) => string,
    isCut: boolean,
  ): TemplateResult => {
    const hidden = isCut ? items.length - 2 * AT_EACH_END : 0;
    const texts =
      hidden > 1
        ? [...items.slice(0, AT_EACH_END).map(write), watch.more(hidden), ...items.slice(-AT_EACH_END).map(write)]
        : items.map(write);
    return html`<h2>${title}</h2><ul id=${id} aria-label=${title} tabindex=${texts.length ? 0 : nothing}>${texts.map((text) => html`<li>${text}</li>`)}</ul>`;
  };
  const cell = (place: number): string => `${Math.floor(place / cols) + 1},${(place % cols) + 1}`;
  return html`<div class="held">
    ${row('variables', watch.variables, variables, String, false)}${row('calls', watch.calls, calls, String, true)}
    ${hasQueue(run) ? row('waiting', words.figure.waiting, waiting, cell, true) : ''}
  </div>`;
}
