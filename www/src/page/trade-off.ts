import { styleMap } from 'lit/directives/style-map.js';
import { html, type TemplateResult } from 'lit/html.js';
import { setK, turnLimit } from '../element/summary';
import type { TradeOff } from '../engine';
import type { Store } from './store';

/** Points nearer than this share of the width to the one before lose their labels. */
const LABEL_ROOM = 12;

/** The shortest length for each k, as steps down. Each point is a button that sets k. */
export function tradeOffChart(store: Store): TemplateResult | false | undefined {
  const { words, stage } = store;
  const points = stage.answer?.tradeOffs ?? [];
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return stage.answer && !stage.answer.region && html`<p class="hint">${words.noChart}</p>`;
  if (first === last) return html`<p class="hint">${words.noTradeOff}</p>`;
  const x = ({ turns }: TradeOff): number => (100 * (turns - first.turns)) / (last.turns - first.turns);
  const y = ({ squares }: TradeOff): number => (100 * (first.squares - squares)) / (first.squares - last.squares);
  const chosen = points.findLast(({ turns }) => turns <= turnLimit(stage));
  let labelled = -LABEL_ROOM;
  const dot = (point: TradeOff): TemplateResult => {
    const hasLabel = point === last || (x(point) - labelled >= LABEL_ROOM && x(point) <= 100 - LABEL_ROOM);
    if (hasLabel) labelled = x(point);
    const [left, name] = [`${x(point)}%`, words.element.size(point)];
    return html`<button class="point" style=${styleMap({ left, top: `${y(point)}%` })} aria-label=${name} title=${name}
        aria-current=${point === chosen} @click=${() => setK(store, point.turns)}><span>${hasLabel ? point.squares : ''}</span></button>
      ${hasLabel ? html`<span class="tick" aria-hidden="true" style=${styleMap({ left })}>k=${point.turns}</span>` : ''}`;
  };
  return html`<figure>
    <figcaption class="hint">${words.tradeOff}</figcaption>
    <div class="chart">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path d="M0 0${points.map((point) => `H${x(point)}V${y(point)}`).join('')}"/>
      </svg>
      ${points.map(dot)}
    </div>
  </figure>`;
}
