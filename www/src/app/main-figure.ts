// The playground's main figure, which accepts every gesture and has all the player controls.

import { html, type TemplateResult } from 'lit/html.js';
import type { ElementContent, ElementContext } from '../figure/element';
import { Figure } from '../figure/figure';
import { listenToPointers } from '../figure/pointer';
import { listenToZoom } from '../figure/zoom';
import type { Words } from '../words';
import styles from './figure.css';
import type { Store } from './store';

export class MainFigure implements ElementContent {
  readonly styles = styles;
  readonly figure: Figure;

  constructor(
    { frame, update }: ElementContext,
    private readonly store: Store,
  ) {
    this.figure = new Figure(store, update);
    const { mazeCanvas } = this.figure;
    listenToPointers(mazeCanvas, false);
    listenToZoom(mazeCanvas, () => store.tool === 'pan');
    mazeCanvas.canvas.oncontextmenu = (event): void => event.preventDefault();
    focusFigureAfterChoice(frame, this.figure);
  }

  template(words: Words): TemplateResult {
    // The debugger is shown instead, and has a player of its own.
    if (this.store.model.run) return html``;
    const { figure } = this;
    return html`<slot name="above"></slot>
      <div class="panes"><div><slot name="title"></slot>${figure.pane(words)}</div><slot name="beside"></slot></div>
      <footer>${figure.controls(words)}<slot></slot></footer>`;
  }
}

/** Focuses the figure after a lesson is chosen, so that the next key controls playback. */
function focusFigureAfterChoice(root: HTMLElement, figure: Figure): void {
  // Arrow keys fire `change` on a closed list, which must keep the focus so that they can reach the next option.
  let isBrowsing = false;
  root.addEventListener('pointerdown', () => (isBrowsing = false));
  root.addEventListener('keydown', (event) => {
    const { key, altKey, target } = event;
    if (!(target instanceof HTMLSelectElement)) return;
    const isDone = isBrowsing && key === 'Enter';
    isBrowsing = !altKey && key !== ' ' && key !== 'Enter';
    if (!isDone) return;
    event.preventDefault();
    figure.focus();
  });
  root.addEventListener('change', ({ target }) => {
    if (!isBrowsing && (target as Element).matches(':is(select,[type=checkbox]):not(.menu *)')) figure.focus();
  });
}
