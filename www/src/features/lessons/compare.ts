// A second lesson beside the first, on the same maze and level with it.

import { html, render, type TemplateResult } from 'lit/html.js';
import type { App } from '../../app/feature';
import { memo } from '../../app/memo';
import type { Explanation, View } from '../../engine';
import { lessonNamed } from '../../engine/playground';
import { createElement, type ElementContent, type ElementContext } from '../../figure/element';
import { Figure } from '../../figure/figure';
import type { FigureHost } from '../../figure/host';
import { listenToPointers } from '../../figure/pointer';
import { listenToZoom } from '../../figure/zoom';
import type { Words as FigureWords } from '../../words';
import type { Words } from './en';

class ComparisonFigure implements ElementContent {
  readonly styles = 'canvas{touch-action:none}';
  readonly figure: Figure;

  constructor({ update }: ElementContext, host: FigureHost) {
    this.figure = new Figure(host, update);
    listenToPointers(this.figure.mazeCanvas, false);
    listenToZoom(this.figure.mazeCanvas, () => host.tool === 'pan');
  }

  template(words: FigureWords): TemplateResult {
    return html`<slot></slot>${this.figure.pane(words)}`;
  }
}

/** A host that shows the store's maze and answer with the second lesson. */
function comparisonHost({ store }: App): FigureHost {
  const viewOf = memo(
    (explanation: Explanation, view: View): View => ({
      ...view,
      lesson: view.versus ?? view.lesson,
      versus: view.lesson,
      step: explanation.comparison(view).sides[1].step,
    }),
  );
  return {
    model: Object.create(store.model, { view: { get: () => viewOf(store.model.explanation, store.model.view) } }),
    get tool() {
      return store.tool;
    },
    get lastStep() {
      return store.lastStep;
    },
    edit: (maze, gesture) => store.edit(maze, gesture),
    retract: (gesture) => store.retract(gesture),
    setView: ({ code }) => store.setView({ ...store.model.view, code }),
  };
}

function title({ words, model: { view, explanation } }: App<Words>, side: 0 | 1): TemplateResult {
  const lesson = (side && view.versus) || view.lesson;
  const { cellsSeen, isFinished } = explanation.comparison(view).sides[side];
  const count = ['left', 'right'].includes(lessonNamed(lesson).rules[0] ?? '')
    ? words.squaresWalked(cellsSeen)
    : words.figure.seen(cellsSeen);
  return html`<b>${words.lessons[lesson]}</b> <span class="hint">${view.hidden ? '' : isFinished ? words.finished(count) : count}</span>`;
}

/** Returns a render function for the two titles and the second figure, which exists only during a comparison. */
export function comparison(app: App<Words>): () => unknown {
  let beside: [HTMLElement, ComparisonFigure] | undefined;
  return () => {
    if (!app.state.view.versus) {
      beside?.[1].figure.close();
      beside = undefined;
      return '';
    }
    beside ??= createElement((box) => new ComparisonFigure(box, comparisonHost(app)));
    const [element] = beside;
    element.slot = 'beside';
    render(html`<p class="title">${title(app, 1)}</p>`, element);
    return html`<p class="title" slot="title">${title(app, 0)}</p>${element}`;
  };
}
