import { scratch } from '../../element/scratch';
import { Figure, type Link, palette } from '../../engine';
import { currentMaze } from '../state';

/** In CSS pixels. */
const [WIDTH, HEIGHT] = [96, 64];

export function thumbnail(link: Link, isDark: boolean): HTMLCanvasElement {
  const [canvas, figure] = [document.createElement('canvas'), new Figure(currentMaze(link), undefined)];
  const ratio = Math.ceil(devicePixelRatio);
  const viewport = { width: WIDTH * ratio, height: HEIGHT * ratio, ratio, bare: true };
  figure.draw(link.view, viewport, palette(isDark), canvas.getContext('2d') as CanvasRenderingContext2D, scratch());
  figure.free();
  return canvas;
}
