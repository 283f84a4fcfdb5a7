// How much room a figure asks for.

import { html, type TemplateResult } from 'lit/html.js';
import type { MazeModel } from '../figure/maze-model';
import { isOn } from './attributes';

/** In CSS pixels: the width that a player takes where nothing gives it one, and what it has around its maze. */
const WIDTH = 640;
const AROUND = 200;
/** In CSS pixels: the most that a player takes by default, without and with code. */
export const PLAYER_HEIGHT = 440;
export const CODE_HEIGHT = 610;

/** Its width, and its height for each pixel of width up to a most. */
function shapeOf(element: Element, shown: MazeModel | undefined): [number, number, number] {
  const { cell = 0, isBare } = shown?.view.style ?? {};
  const { rows = 0, cols = 0 } = shown?.maze.grid ?? {};
  if (isBare) return [cols * cell, rows / cols, rows * cell];
  if (isOn(element.getAttribute('code')) || shown?.view.code || /(^|#)r1\./.test(element.getAttribute('maze') ?? ''))
    return [WIDTH, 1.9, CODE_HEIGHT];
  return cell ? [WIDTH, 9, rows * cell + AROUND] : [WIDTH, 1.35, PLAYER_HEIGHT];
}

/**
 * The room is sized by an empty image, as only an image both keeps its shape and gives way in a table, a float or a
 * flex row. What is inside is laid over it.
 */
export function roomFor(element: Element, shown: MazeModel | undefined, inside: unknown): TemplateResult {
  const isBare = ['bare', 'inline'].some((flag) => isOn(element.getAttribute(flag)));
  if (isBare && !shown) return html`${inside}`;
  const [width, aspect, most] = shapeOf(element, shown);
  return html`<div class="room"><svg aria-hidden="true" width=${width} viewBox="0 0 1000 ${aspect * 1000}" .style=${`max-height:${most}px`}></svg>
    <div class=${isBare ? 'plain' : 'card'}>${inside}</div></div>`;
}
