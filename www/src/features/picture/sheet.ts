// The picture with its grid, whose cells are flipped by a tap or by keys.

import { guard } from 'lit/directives/guard.js';
import { ref } from 'lit/directives/ref.js';
import { styleMap } from 'lit/directives/style-map.js';
import { html, type TemplateResult } from 'lit/html.js';
import { IS_UNSURE, IS_WALL } from '../../engine/picture';
import { cropping } from './cropping';
import type { Words } from './en';
import { ARROWS, boxStyle, pointOf } from './geometry';
import { middleOf, paint } from './overlay';
import type { GridPosition, PictureGrid, Review } from './review';

/** Zooming shows about this many cells a side. */
const ZOOMED_CELLS = 14;

/** Finds the cell with the nearest centre, so that a thin wall is as easy to hit as a wide cell. */
function nearestCell(bounds: number[], at: number): number | undefined {
  const slack = ((bounds.at(-1) ?? 0) - (bounds[0] ?? 0)) / bounds.length / 3;
  if (at < (bounds[0] ?? 0) - slack || at > (bounds.at(-1) ?? 0) + slack) return undefined;
  const distances = bounds.slice(1).map((_, cell) => Math.abs(middleOf(bounds, cell) - at));
  return distances.indexOf(Math.min(...distances));
}

function tap(review: Review, event: MouseEvent): void {
  const { grid } = review;
  const [x, y] = pointOf(review, event);
  const row = grid && nearestCell(grid.down, y);
  const col = grid && nearestCell(grid.across, x);
  if (row === undefined || col === undefined) return;
  review.set({ cursor: { row, col } });
  review.flip({ row, col });
}

function press(review: Review, event: KeyboardEvent): void {
  const { grid, cursor } = review;
  const direction = ARROWS[event.key];
  if (!grid || !(direction || event.key === 'Enter' || event.key === ' ')) return;
  event.preventDefault();
  const clamp = (index: number, count: number): number => Math.min(Math.max(index, 0), count - 1);
  if (!cursor) review.set({ cursor: { row: 0, col: 0 } });
  else if (!direction) review.flip(cursor);
  else
    review.set({
      cursor: { row: clamp(cursor.row + direction[1], grid.rows), col: clamp(cursor.col + direction[0], grid.cols) },
    });
}

function cursorOn(review: Review, grid: PictureGrid, { row, col }: GridPosition, words: Words): TemplateResult {
  const [left = 0, right = 0] = grid.across.slice(col);
  const [top = 0, bottom = 0] = grid.down.slice(row);
  const cell = grid.cells[row * grid.cols + col] ?? 0;
  const reveal = (element?: Element): void =>
    queueMicrotask(() => element?.scrollIntoView({ block: 'nearest', inline: 'nearest' }));
  return html`<div class="cell-cursor" style=${styleMap(boxStyle(review, { left, top, right, bottom }))}
    ${guard([row, col, review.isZoomed], () => ref(reveal))}>
    <span class="spoken">${words.cell(row + 1, col + 1, Boolean(cell & IS_WALL), Boolean(cell & IS_UNSURE))}</span>
  </div>`;
}

export function sheet(review: Review, words: Words): TemplateResult {
  const { grid, cursor, isZoomed, isCropping } = review;
  const { bitmap } = review.decoded;
  const zoom = isZoomed && grid ? Math.min(Math.max(Math.max(grid.rows, grid.cols) / ZOOMED_CELLS, 2), 8) : 1;
  const painted = () => ref((canvas) => canvas && paint(canvas as HTMLCanvasElement, bitmap, grid));
  const centre = (view?: Element): void =>
    queueMicrotask(() =>
      view?.scrollTo((view.scrollWidth - view.clientWidth) / 2, (view.scrollHeight - view.clientHeight) / 2),
    );
  // Passing a new function makes `ref` call it again.
  const centred = () => ref((view) => centre(view));
  return html`<div class="picture-view" ${guard([zoom], centred)}>
    <div class="picture-sheet" style=${styleMap({ '--shape': bitmap.width / bitmap.height, '--zoom': zoom })}>
      <canvas role="application" tabindex=${isCropping ? -1 : 0} aria-label=${words.sheet} ${guard([grid], painted)}
        @click=${(event: MouseEvent) => tap(review, event)}
        @keydown=${(event: KeyboardEvent) => press(review, event)}></canvas>
      <div aria-live="polite">${grid && cursor && !isCropping ? cursorOn(review, grid, cursor, words) : ''}</div>
      ${cropping(review, words)}
    </div>
  </div>`;
}
