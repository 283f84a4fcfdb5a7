// A second lesson beside the first, on the same maze and at the same step.

import { html, render, type TemplateResult } from 'lit/html.js';
import type { App } from '../../app/feature';
import { memo } from '../../app/memo';
import { comparedView } from '../../app/work';
import { createElement, type ElementContent, type ElementContext } from '../../figure/element';
import { Figure } from '../../figure/figure';
import type { FigureHost } from '../../figure/host';
import type { MazeModel } from '../../figure/maze-model';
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
    listenToZoom(this.figure.mazeCanvas);
  }

  template(words: FigureWords): TemplateResult {
    return html`<slot></slot>${this.figure.pane(words)}`;
  }
}

/** A host that shows the store's maze and answer with the second lesson. */
function comparisonHost({ store }: App): FigureHost {
  const viewOf = memo(comparedView);
  return {
    model: Object.create(store.model, { view: { get: () => viewOf(store.model.view) } }),
    get tool() {
      return store.tool;
    },
    get lastStep() {
      return store.lastStep;
    },
    edit: (maze, gesture) => store.edit(maze, gesture),
    retract: (gesture) => store.retract(gesture),
    setView: (view) => store.setView(comparedView(view)),
  };
}

function title({ words }: App<Words>, { view, lastStep }: MazeModel): TemplateResult {
  const count = view.hidden ? '' : words.stepOf(Math.min(view.step ?? lastStep, lastStep), lastStep);
  return html`<b>${words.lessons[view.lesson]}</b> <span class="hint">${count}</span>`;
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
    const [element, { figure }] = beside;
    element.slot = 'beside';
    render(html`<p class="title">${title(app, figure.host.model)}</p>`, element);
    return html`<p class="title" slot="title">${title(app, app.model)}</p>${element}`;
  };
}
