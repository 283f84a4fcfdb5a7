import { CODE_HEIGHT, PLAYER_HEIGHT } from '../../embed/sizing';
import type { Maze, View } from '../../engine';

/** Sizes in CSS pixels. A caption is assumed to wrap as it would on a phone, in a wide font. */
const PHONE_WIDTH = 300;
const LINE_HEIGHT = 19;
const NARROW_LETTER = 8;
const WIDE_LETTER = 14;
const GAP = 8;

/** The height that an iframe needs for a figure and its caption. With less, the maze shrinks. */
export function frameHeight({ grid }: Maze, { style, code }: View, caption: string): number {
  const { isBare, isInline, cell = 0 } = style ?? {};
  const figure = isBare ? grid.rows * cell + GAP : code ? CODE_HEIGHT : PLAYER_HEIGHT;
  if (!caption || isInline) return figure;
  const width = isBare ? Math.min(grid.cols * cell, PHONE_WIDTH) : PHONE_WIDTH;
  const length = [...caption].reduce((sum, letter) => sum + (letter > '\u2e7f' ? WIDE_LETTER : NARROW_LETTER), 0);
  // The factor of 1.3 allows for the space that wrapping leaves at the ends of lines.
  return figure + GAP + LINE_HEIGHT * Math.ceil((1.3 * length) / width);
}
