// Conversions between screen coordinates and the picture's pixels.

import type { Crop } from '../../engine/picture';
import type { Review } from './review';

export type PicturePoint = [number, number];

export const ARROWS: Partial<Record<string, PicturePoint>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function pointOf({ decoded: { bitmap } }: Review, event: MouseEvent): PicturePoint {
  const sheet = (event.target as Element).closest('.picture-sheet') as Element;
  const { left, top, width, height } = sheet.getBoundingClientRect();
  return [((event.clientX - left) / width) * bitmap.width, ((event.clientY - top) / height) * bitmap.height];
}

export function boxStyle({ decoded: { bitmap } }: Review, { left, top, right, bottom }: Crop): Record<string, string> {
  const across = (pixels: number): string => `${(100 * pixels) / bitmap.width}%`;
  const down = (pixels: number): string => `${(100 * pixels) / bitmap.height}%`;
  return { left: across(left), top: down(top), width: across(right - left), height: down(bottom - top) };
}
