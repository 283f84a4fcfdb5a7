// The crop rectangle, which is drawn by dragging or resized by its corners.

import { styleMap } from 'lit/directives/style-map.js';
import { html, type TemplateResult } from 'lit/html.js';
import type { Crop } from '../../engine/picture';
import type { Words } from './en';
import { ARROWS, boxStyle, type PicturePoint, pointOf } from './geometry';
import type { Review } from './review';

const CORNERS = [
  ['left', 'top'],
  ['right', 'top'],
  ['left', 'bottom'],
  ['right', 'bottom'],
] as const;
type Corner = (typeof CORNERS)[number];

/** A drag shorter than this many screen pixels is treated as accidental. */
const MIN_DRAG = 6;

function between({ decoded: { bitmap } }: Review, one: PicturePoint, other: PicturePoint): Crop | undefined {
  const clamp = (value: number, max: number): number => Math.round(Math.min(Math.max(value, 0), max));
  const left = clamp(Math.min(one[0], other[0]), bitmap.width);
  const right = clamp(Math.max(one[0], other[0]), bitmap.width);
  const top = clamp(Math.min(one[1], other[1]), bitmap.height);
  const bottom = clamp(Math.max(one[1], other[1]), bitmap.height);
  return right > left && bottom > top ? { left, top, right, bottom } : undefined;
}

const opposite = (crop: Crop, [across, down]: Corner): PicturePoint => [
  across === 'left' ? crop.right : crop.left,
  down === 'top' ? crop.bottom : crop.top,
];

function drag(review: Review, down: PointerEvent, corner?: Corner): void {
  if (down.button !== 0 || !down.isPrimary) return;
  down.stopPropagation();
  const target = down.currentTarget as HTMLElement;
  const before = review.hints.crop;
  const ended = new AbortController();
  const { crop } = review;
  const first = pointOf(review, down);
  const anchor = corner ? opposite(crop, corner) : first;
  // A corner keeps its distance from the finger.
  const x = corner ? crop[corner[0]] - first[0] : 0;
  const y = corner ? crop[corner[1]] - first[1] : 0;
  const move = (event: PointerEvent): void => {
    const isBegun = review.hints.crop !== before;
    const point = pointOf(review, event);
    if (!isBegun && Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < MIN_DRAG) return;
    const next = between(review, anchor, [point[0] + x, point[1] + y]);
    if (next) review.set({ hints: { ...review.hints, crop: next } });
  };
  const end = (): void => {
    ended.abort();
    if (review.hints.crop !== before) review.search({ size: undefined });
  };
  target.setPointerCapture(down.pointerId);
  target.addEventListener('pointermove', move, { signal: ended.signal });
  for (const type of ['pointerup', 'pointercancel']) target.addEventListener(type, end, { signal: ended.signal });
}

function nudge(review: Review, event: KeyboardEvent, corner: Corner): void {
  const direction = ARROWS[event.key];
  const { crop } = review;
  const { width, height } = review.decoded.bitmap;
  if (!direction) return;
  event.preventDefault();
  const step = Math.ceil(Math.max(width, height) / (event.shiftKey ? 20 : 200));
  const next = between(review, opposite(crop, corner), [
    crop[corner[0]] + step * direction[0],
    crop[corner[1]] + step * direction[1],
  ]);
  if (next) review.search({ crop: next, size: undefined });
}

export function cropping(review: Review, words: Words): TemplateResult {
  const box = () => styleMap(boxStyle(review, review.crop));
  const handle = (corner: Corner): TemplateResult =>
    html`<button type="button" class="corner at-${corner[0]} at-${corner[1]}" aria-label=${words.corner(corner[0], corner[1])}
      @pointerdown=${(event: PointerEvent) => drag(review, event, corner)}
      @keydown=${(event: KeyboardEvent) => nudge(review, event, corner)}></button>`;
  return html`${review.hints.crop && html`<div class="veil"><div style=${box()}></div></div>`}
    ${
      review.isCropping
        ? html`<div class="cropper" @pointerdown=${(event: PointerEvent) => drag(review, event)}>
            <div style=${box()}>${CORNERS.map(handle)}</div>
          </div>`
        : ''
    }`;
}
