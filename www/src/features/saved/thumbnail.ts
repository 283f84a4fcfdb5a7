import { currentMaze } from '../../app/work';
import { Explanation, palette } from '../../engine';
import type { Link } from '../../engine/playground';
import { scratch } from '../../figure/scratch';

/** In CSS pixels. */
const WIDTH = 96;
const HEIGHT = 64;

export function thumbnail(link: Link, isDark: boolean): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  const bare = new Explanation(currentMaze(link));
  const ratio = Math.ceil(devicePixelRatio);
  const viewport = { width: WIDTH * ratio, height: HEIGHT * ratio, ratio, bare: true };
  bare.show(
    link.view,
    viewport,
    { cell: undefined, follows: false, path: undefined },
    palette(isDark),
    canvas.getContext('2d') as CanvasRenderingContext2D,
    scratch(),
  );
  bare.free();
  return canvas;
}

/** The start of an input, in place of a maze's picture. */
export const inputPreview = (input: string): HTMLElement =>
  Object.assign(document.createElement('span'), {
    className: 'input-preview',
    ariaHidden: 'true',
    textContent: input.slice(0, 400),
  });
