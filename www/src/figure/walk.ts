// The reader's own walk: by keys, buttons, taps and swipes. The engine says which moves are allowed.

import { html, type TemplateResult } from 'lit/html.js';
import { HEADINGS, type Heading } from '../engine';
import type { Words } from '../words';
import { iconButton } from './controls';
import type { FigureHost } from './host';
import type { MazeCanvas } from './maze-canvas';
import { distance } from './pointer';

/** In CSS pixels: a press that moves further is a swipe. */
const SWIPE = 20;
const ARROWS = ['M8 13V3M4 7l4-4 4 4', 'M3 8h10M9 4l4 4-4 4', 'M8 3v10M4 9l4 4 4-4', 'M13 8H3M7 4 3 8l4 4'];

/** Keeps the allowed moves except the last `undone`, and appends `moves`. */
function walk(host: FigureHost, moves: Heading[], undone = 0): void {
  const { view, narration } = host.model;
  host.setView({ ...view, walk: [...(view.walk ?? []).slice(0, Math.max(0, narration.moves - undone)), ...moves] });
}

export const undoMove = (host: FigureHost): void => walk(host, [], 1);

export function walkKeys(host: FigureHost): Record<string, () => void> {
  const go = (heading: Heading) => (): void => walk(host, [heading]);
  return {
    arrowup: go('north'),
    arrowright: go('east'),
    arrowdown: go('south'),
    arrowleft: go('west'),
    backspace: () => undoMove(host),
  };
}

export function walkButtons(host: FigureHost, words: Words): TemplateResult {
  const go = (heading: Heading, index: number): TemplateResult =>
    iconButton(words.go(heading), ARROWS[index] as string, () => walk(host, [heading]));
  return html`${HEADINGS.map(go)}${iconButton(words.back, 'M6 3 3 6l3 3M3 6h6.5a3.5 3.5 0 0 1 0 7H7', () => undoMove(host))}<span class="gap"></span>`;
}

/** A swipe is one move. A tap goes toward its cell: all the way if that is in line, and else one move. */
export function listenToWalking(mazeCanvas: MazeCanvas): void {
  const { canvas, host } = mazeCanvas;
  let press: PointerEvent | undefined;
  canvas.addEventListener('pointerdown', (event) => {
    press = host.model.view.walk && event.isPrimary && !event.button ? event : undefined;
    if (press) canvas.setPointerCapture(event.pointerId);
  });
  canvas.addEventListener('pointerup', (event) => {
    const { subject } = host.model.narration;
    if (!press || !subject) return;
    const isSwipe = distance(event, press) > SWIPE;
    const to = mazeCanvas.clamp(mazeCanvas.cellAt(event));
    const down = isSwipe ? event.clientY - press.clientY : to.row - subject.row;
    const right = isSwipe ? event.clientX - press.clientX : to.col - subject.col;
    const heading = Math.abs(down) > Math.abs(right) ? (down > 0 ? 'south' : 'north') : right > 0 ? 'east' : 'west';
    press = undefined;
    walk(host, Array(isSwipe || (down && right) ? 1 : Math.abs(down + right)).fill(heading));
  });
}
