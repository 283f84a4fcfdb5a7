// The playground's figure: it takes every gesture, and has the whole player.

import { html, type TemplateResult } from 'lit/html.js';
import type { Box, Content } from '../figure/element';
import { Figure } from '../figure/figure';
import type { FigureHost } from '../figure/host';
import { SPEEDS } from '../figure/player';
import { listenToPointers } from '../figure/pointer';
import { fieldValue, iconButton } from '../figure/transport';
import { listenToZoom } from '../figure/zoom';
import type { Words } from '../words';
import styles from './figure.css';

export class OwnFigure implements Content {
  readonly styles = styles;
  readonly figure: Figure;

  constructor({ frame, update }: Box, host: FigureHost) {
    this.figure = new Figure(host, update);
    const { mazeCanvas } = this.figure;
    listenToPointers(mazeCanvas, false);
    listenToZoom(mazeCanvas);
    mazeCanvas.canvas.oncontextmenu = (event): void => event.preventDefault();
    handFocusOn(frame, this.figure);
  }

  template(words: Words): TemplateResult {
    const { player, host } = this.figure;
    const { view, lastStep } = host.shown;
    const setSpeed = (event: Event): void => {
      player.speed = Number(fieldValue(event));
    };
    const controls = html`<span class="position">${Math.min(view.step ?? lastStep, lastStep)} / ${lastStep}</span>
      ${iconButton(words.toAnswer, 'M3 8.5l3.5 3.5L13 4.5', () => player.seek(undefined), view.step === undefined)}
      <select aria-label=${words.speed} @change=${setSpeed}>
        ${SPEEDS.map((speed) => html`<option value=${speed} .selected=${speed === player.speed}>${speed}×</option>`)}
      </select>
      <slot></slot>`;
    return this.figure.template(words, controls);
  }
}

/** After a choice of what to play, or how fast, the next key should play it. */
function handFocusOn(root: HTMLElement, figure: Figure): void {
  // Arrows choose as they go through a closed list, and must be left to reach the next entry.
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
    if (!isBrowsing && (target as Element).matches('select,[type=checkbox]')) figure.focus();
  });
}
