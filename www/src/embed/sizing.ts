// The size that a figure requests.

import { html, type TemplateResult } from 'lit/html.js';
import type { MazeModel } from '../figure/maze-model';
import { isOn } from './attributes';

/** In CSS pixels: a player's default width, and the height that it needs besides its maze. */
const WIDTH = 640;
const CONTROLS_HEIGHT = 200;
/** In CSS pixels: a player's default maximum height, without and with code. */
export const PLAYER_HEIGHT = 440;
export const CODE_HEIGHT = 610;

/** Returns a figure's width, aspect ratio (height over width) and maximum height. */
function shapeOf(element: Element, model: MazeModel | undefined): [number, number, number] {
  const { cell = 0, isBare } = model?.view.style ?? {};
  const { rows = 0, cols = 0 } = model?.maze.grid ?? {};
  if (isBare && !model?.run) return [cols * cell, rows / cols, rows * cell];
  if (
    isOn(element.getAttribute('code')) ||
    model?.view.code ||
    model?.run ||
    /(^|#)r\d\./.test(element.getAttribute('maze') ?? '')
  )
    return [WIDTH, 1.9, CODE_HEIGHT];
  return cell ? [WIDTH, 9, rows * cell + CONTROLS_HEIGHT] : [WIDTH, 1.35, PLAYER_HEIGHT];
}

/**
 * Sizes the figure with an empty image, because only an image both keeps its aspect ratio and shrinks in a table, a
 * float or a flex row. The content is laid over the image.
 */
export function sizedBox(element: Element, model: MazeModel | undefined, inside: unknown): TemplateResult {
  const isBare = ['bare', 'inline'].some((flag) => isOn(element.getAttribute(flag)));
  if (isBare && !model) return html`${inside}`;
  const [width, aspect, maxHeight] = shapeOf(element, model);
  return html`<div class="sized"><svg aria-hidden="true" width=${width} viewBox="0 0 1000 ${aspect * 1000}" .style=${`max-height:${maxHeight}px`}></svg>
    <div class=${isBare ? 'plain' : 'card'}>${inside}</div></div>`;
}
