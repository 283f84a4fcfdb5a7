// Pictures of the maze on show, from the same shapes as the canvas.

import { GIFEncoder, nearestColorIndex, quantize } from 'gifenc';
import { type Explanation, names, palette, type View } from '../../engine';
import type { Caption, Export } from '../../engine/playground';
import type { MazeOnShow } from '../../figure/maze-on-show';
import { scratch } from '../../figure/scratch';
import { score, turnLimit, verdict } from '../../figure/summary';
import { say, type Words } from '../../words';

export interface Picture extends Export {
  view: View;
}

export function pictureOf(shown: MazeOnShow, words: Words, isDark: boolean): Picture {
  // A search that goes wrong is captioned with its own ending, not with the right answer.
  if (names().lessons.find(({ id }) => id === shown.view.lesson)?.mistakenTwinOf && shown.lastStep) {
    const [ending] = shown.explanation.facts({ ...shown.view, step: shown.lastStep });
    const text = `k = ${turnLimit(shown)} · ${ending ? say(words.facts, ending) : ''}`;
    const view = { ...shown.view, step: shown.view.step ?? shown.lastStep };
    return { view, palette: palette(isDark), captions: [{ rule: 'withinK', text }], ratio: 1 };
  }
  const captions = shown.view.show.map((rule): Caption => {
    const limit = `k = ${turnLimit(shown)} · ${verdict(shown, words).join(' ')}`;
    return { rule, text: rule === 'withinK' ? limit : `${words.rules[rule]} ${score(shown, rule, words)}` };
  });
  return { view: shown.view, palette: palette(isDark), captions, ratio: 1 };
}

function paint(explanation: Explanation, picture: Picture, canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  explanation.paintExport(picture, picture.view, context, scratch());
  return context;
}

export const svg = (explanation: Explanation, picture: Picture, isAnimated: boolean): Blob =>
  new Blob([explanation.svg(picture, picture.view, isAnimated)], { type: 'image/svg+xml' });

/** At twice the size, to stay sharp on dense screens. */
export function png(explanation: Explanation, picture: Picture): Promise<Blob | null> {
  const { canvas } = paint(explanation, { ...picture, ratio: 2 }, document.createElement('canvas'));
  return new Promise((resolve) => canvas.toBlob(resolve));
}

/** Resolves to nothing if `signal` aborts. */
export async function gif(
  explanation: Explanation,
  picture: Picture,
  onProgress: (share: number) => void,
  signal: AbortSignal,
): Promise<Blob | null> {
  const { steps, frameSeconds, holdSeconds } = explanation.animation(picture.view);
  const canvas = document.createElement('canvas');
  const pixelsAt = (step: number | undefined): Uint8ClampedArray =>
    paint(explanation, { ...picture, view: { ...picture.view, step } }, canvas).getImageData(
      0,
      0,
      canvas.width,
      canvas.height,
    ).data;

  // One table of colours serves every frame: the theme's own, exactly, and the shades of two full frames.
  const exact = Object.values(picture.palette).map((colour) => [colour >> 16, (colour >> 8) & 255, colour & 255]);
  const colours = [...exact, ...quantize(pixelsAt(steps.at(-2)), 120), ...quantize(pixelsAt(undefined), 120)];
  const unchanged = colours.length;
  const indexOf = new Map<number, number>();
  const encoder = GIFEncoder();
  let before: Uint32Array = new Uint32Array();
  for (const [frame, step] of steps.entries()) {
    const pixels = new Uint32Array(pixelsAt(step).buffer);
    // Pixels that stay are left transparent, which is what keeps the file small.
    const indices = new Uint8Array(pixels.length).fill(unchanged);
    for (let at = 0; at < pixels.length; at++) {
      const pixel = pixels[at] as number;
      if (pixel === before[at]) continue;
      if (!indexOf.has(pixel))
        indexOf.set(pixel, nearestColorIndex(colours, [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255]));
      indices[at] = indexOf.get(pixel) as number;
    }
    before = pixels;
    encoder.writeFrame(indices, canvas.width, canvas.height, {
      palette: frame === 0 ? [...colours, [0, 0, 0]] : undefined,
      delay: 1000 * (frame === steps.length - 1 ? holdSeconds : frameSeconds),
      transparent: frame > 0,
      transparentIndex: unchanged,
      dispose: 1,
    });
    onProgress((frame + 1) / steps.length);
    await new Promise((resolve) => setTimeout(resolve));
    if (signal.aborted) return null;
  }
  encoder.finish();
  return new Blob([encoder.bytes()], { type: 'image/gif' });
}
