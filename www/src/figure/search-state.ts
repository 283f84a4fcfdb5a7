// The search state at a lesson's step: a search's container, or each wall follower's compass.

import { html, type TemplateResult } from 'lit/html.js';
import { type ContainerView, type Fact, HEADINGS, type Heading, type Waiting } from '../engine';
import type { Words } from '../words';
import type { MazeCanvas } from './maze-canvas';
import { numbered } from './summary';

const number = (heading: Heading): number => HEADINGS.indexOf(heading);
const arrow = (heading: Heading): string => '↑→↓←'[number(heading)] as string;

function containerList(
  { kind, first, last, length, seen }: ContainerView,
  mazeCanvas: MazeCanvas,
  words: Words,
): TemplateResult {
  const clearHighlight = (): void => mazeCanvas.point('highlighted', undefined);
  const entry = ({ at, heading, value }: Waiting, index: number): TemplateResult => {
    const { row, col } = numbered(at, mazeCanvas.host.model.view);
    const highlight = (): void => mazeCanvas.point('highlighted', at);
    // Only the first entry is a tab stop; the arrow keys reach the rest.
    return html`<li tabindex=${index ? -1 : 0} @pointerenter=${highlight} @focus=${highlight} @blur=${clearHighlight}>${row},${col}${heading && html` ${arrow(heading)}<b>${value}</b>`}</li>`;
  };
  const moveFocus = (event: KeyboardEvent): void => {
    const entries = [...(event.currentTarget as Element).querySelectorAll('li')];
    const by = ['ArrowLeft', '', 'ArrowRight'].indexOf(event.key) - 1;
    if (by < -1) return;
    event.preventDefault();
    entries[entries.indexOf(event.target as HTMLLIElement) + by]?.focus();
  };
  const entries = [...first, ...last].map(entry);
  const isCut = entries.length < length;
  return html`<b>${words.containers[kind]} ${length}</b>
    <ul class="${kind} ${isCut ? 'cut' : ''}" aria-label=${words.containers[kind]} @keydown=${moveFocus} @pointerleave=${clearHighlight}>${entries}</ul>
    <span>${words.seen(seen)}</span>`;
}

/** Shows the direction arithmetic that a wall follower tries until it finds an open cell. */
function compass({ hand, facing, directions, choice }: Extract<Fact, { kind: 'chose' }>, words: Words): TemplateResult {
  const point = (heading: Heading): TemplateResult =>
    html`<i class=${heading === facing ? 'facing' : ''}>${number(heading)}</i>`;
  const attempt = (direction: Heading, index: number): TemplateResult =>
    html`<li class=${index < choice ? 'walled' : index > choice ? 'untried' : 'chosen'}>(${number(facing)}+${(number(direction) - number(facing) + 4) % 4})%4=${number(direction)}${arrow(direction)}</li>`;
  return html`<div class="compass ${hand}"><span class="rose">${HEADINGS.map(point)}</span><ul aria-label=${words.roleName(hand)}>${directions.map(attempt)}</ul></div>`;
}

export function searchState(mazeCanvas: MazeCanvas, words: Words): TemplateResult {
  const { narration, view } = mazeCanvas.host.model;
  const { container, facts } = narration;
  const compasses = facts.map((fact) => (fact.kind === 'chose' ? compass(fact, words) : ''));
  return html`<div class="workings ${view.lesson}">${container ? containerList(container, mazeCanvas, words) : compasses}</div>`;
}

/** Scrolls a stack to its far end, where the newest entry is. */
export function scrollToNewestEntry(root: Element): void {
  const stack = root.querySelector('ul.stack:not(:hover,:focus-within)');
  if (stack) stack.scrollLeft = stack.scrollWidth;
}
