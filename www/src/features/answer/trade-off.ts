import { styleMap } from 'lit/directives/style-map.js';
import { html, type TemplateResult } from 'lit/html.js';
import type { App } from '../../app/feature';
import type { TradeOff } from '../../engine';
import { setK, turnLimit } from '../../figure/summary';
import type { Words } from './en';

/** In CSS pixels: the chart's minimum width, a point's button, and one character of a label. */
const WIDTH = 200;
const BUTTON = 25;
const CHARACTER = 8;

/** Keeps the first and last points, and those between that are at least `spacing` pixels from their neighbours. */
function spaced(points: TradeOff[], x: (point: TradeOff) => number, spacing: number): TradeOff[] {
  const gap = (100 * spacing) / WIDTH;
  let taken = -gap;
  return points.filter((point) => {
    const fits = point === points.at(-1) || (x(point) - taken >= gap && x(point) <= 100 - gap);
    if (fits) taken = x(point);
    return fits;
  });
}

function chart(app: App<Words>, points: TradeOff[], first: TradeOff, last: TradeOff): TemplateResult {
  const { words, model } = app;
  const x = ({ turns }: TradeOff): number => (100 * (turns - first.turns)) / (last.turns - first.turns);
  const y = ({ squares }: TradeOff): number => (100 * (first.squares - squares)) / (first.squares - last.squares);
  const place = (point: TradeOff): unknown => styleMap({ left: `${x(point)}%`, top: `${y(point)}%` });
  const chosen = points.findLast(({ turns }) => turns <= turnLimit(model));
  const characters = Math.max(`k=${last.turns}`.length, `${first.squares}`.length);
  const buttons = spaced(points, x, BUTTON);
  const labelled = spaced(buttons, x, characters * CHARACTER);
  const dot = (point: TradeOff): TemplateResult => {
    const hasLabel = labelled.includes(point);
    const name = words.figure.size(point);
    return html`<button class="point" style=${place(point)} aria-label=${name} title=${name}
        aria-current=${point === chosen} @click=${() => setK(app.store, point.turns)}><span>${hasLabel ? point.squares : ''}</span></button>
      ${hasLabel ? html`<span class="tick" aria-hidden="true" style=${styleMap({ left: `${x(point)}%` })}>k=${point.turns}</span>` : ''}`;
  };
  return html`<figure>
    <figcaption class="hint">${words.tradeOff}</figcaption>
    <div class="chart">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path d="M0 0${points.map((point) => `H${x(point)}V${y(point)}`).join('')}"/>
      </svg>
      ${buttons.map(dot)}
      ${chosen && !buttons.includes(chosen) ? html`<i class="chosen" style=${place(chosen)}></i>` : ''}
    </div>
  </figure>`;
}

/** A step chart of the shortest length for each k. It stays in place, faded, while the next answer is computed. */
export function tradeOffChart(app: App<Words>): TemplateResult {
  const { words, model } = app;
  const points = model.latest?.tradeOffs ?? [];
  const first = points[0];
  const last = points.at(-1);
  const remark = (text: string): TemplateResult => html`<p class="hint">${text}</p>`;
  const content = (): TemplateResult | false | undefined => {
    if (!first || !last) return model.latest && !model.latest.isCutOff && remark(words.noChart);
    if (first !== last) return chart(app, points, first, last);
    return remark(turnLimit(model) < first.turns ? words.wouldTake(first) : words.noTradeOff);
  };
  return html`<div class="trade-off" aria-busy=${!model.answer}>${content() || ''}</div>`;
}
