// Pictures of the current maze, from the same shapes as the canvas.

import { GIFEncoder, nearestColorIndex, quantize } from 'gifenc';
import { type Explanation, type Palette, palette, type Rule, type View } from '../../engine';
import type { Caption, Pictures } from '../../engine/playground';
import type { SolvedView } from '../../figure/maze-model';
import { scratch } from '../../figure/scratch';
import { score, sentenceOf, turnLimit, verdict } from '../../figure/summary';
import type { Words } from '../../words';

/** Many hosts reject a picture larger than this. */
export const MAX_BYTES = 5_000_000;
/** In CSS pixels. In smaller cells S and E cover their neighbours, and the PNG could not be imported again. */
const MIN_READABLE_CELL = 7;

/** The captions of one frame: its legend, with the answer or the step's narration. */
export function captionsOf(model: SolvedView, view: View, words: Words): Caption[] {
  const { isAnswer, legend, facts } = model.explanation.narrate(view);
  const scored = (isAnswer ? view.show : []).map((rule): Caption => {
    const limit = `k = ${turnLimit(model)} · ${verdict(model, words).join(' ')}`;
    const text = rule === 'withinK' ? limit : `${words.roleName(rule)} ${score(model, rule, words)}`;
    return { role: legend.includes(rule) ? rule : undefined, text };
  });
  const others = legend.filter((role) => !isAnswer || !view.show.includes(role as Rule));
  const limit = view.mode === 'turns' && facts.length ? [`k = ${turnLimit(model)} ·`] : [];
  const sentences = [...limit, ...facts.map((fact) => sentenceOf(fact, view, words))].join(' ');
  return [
    ...scored,
    ...others.map((role) => ({ role, text: words.roleName(role) })),
    ...(sentences ? [{ role: undefined, text: sentences }] : []),
  ];
}

export interface PictureOptions {
  words: Words;
  isDark: boolean;
  /** The author's caption. */
  caption: string;
  hasOwnCellSize?: boolean;
  hasOwnLesson?: boolean;
}

function picturesAt(model: SolvedView, views: View[], { words, isDark, caption }: PictureOptions): Pictures {
  const { isBare = false, isInline, cell } = model.view.style ?? {};
  const own = caption && !isInline ? [{ role: undefined, text: caption }] : [];
  const captions = views.map((view) => [...(isBare ? [] : captionsOf(model, view, words)), ...own]);
  return { views, settings: { palette: palette(isDark), captions, ratio: 1, bare: isBare, cell } };
}

export const stillOf = (model: SolvedView, options: PictureOptions): Pictures =>
  picturesAt(model, [model.view], options);

/** Animates the whole lesson, or the drawing of the author's routes, in at most `max` frames. */
export function animationOf(model: SolvedView, options: PictureOptions, max = Number.POSITIVE_INFINITY): Pictures {
  const views = model.explanation.animated(model.view, Boolean(options.hasOwnLesson));
  const count = Math.max(2, Math.min(views.length, Math.floor(max)));
  const kept = new Set(
    Array.from({ length: count }, (_, frame) => Math.round((frame * (views.length - 1)) / (count - 1))),
  );
  return picturesAt(
    model,
    views.filter((_, frame) => kept.has(frame)),
    options,
  );
}

/**
 * Builds an animated SVG, dropping frames to stay under `MAX_BYTES`. Also returns the actual and wanted frame counts.
 * There is no file if even two frames are past the engine's limit.
 */
export function animatedSvg(
  model: SolvedView,
  options: PictureOptions,
): { file: Blob | null; frames: number; wanted: number } {
  const wanted = animationOf(model, options).views.length;
  // A few sample frames give an estimate of the full size.
  const sample = animationOf(model, options, 5);
  let max = (MAX_BYTES / (svg(model.explanation, sample)?.size ?? Number.POSITIVE_INFINITY)) * sample.views.length;
  for (;;) {
    const pictures = animationOf(model, options, max);
    const file = svg(model.explanation, pictures);
    const frames = pictures.views.length;
    if ((file && file.size <= MAX_BYTES) || frames <= 2) return { file, frames, wanted };
    max = file ? Math.min(frames - 1, (frames * MAX_BYTES) / file.size) : frames / 4;
  }
}

function paint(
  explanation: Explanation,
  pictures: Pictures,
  index: number,
  canvas: HTMLCanvasElement,
): CanvasRenderingContext2D {
  const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  explanation.paintExport(pictures, index, context, scratch());
  return context;
}

export function svg(explanation: Explanation, pictures: Pictures): Blob | null {
  const markup = explanation.svg(pictures);
  return markup ? new Blob([markup], { type: 'image/svg+xml' }) : null;
}

/** Renders a PNG at twice the size, to stay sharp on dense screens. */
export function png(model: SolvedView, options: PictureOptions): Promise<Blob | null> {
  const { views, settings } = stillOf(model, options);
  const mayGrow = !options.hasOwnCellSize && !model.view.style?.isInline;
  const cell = settings.cell && mayGrow ? Math.max(settings.cell, MIN_READABLE_CELL) : settings.cell;
  const sharp = { views, settings: { ...settings, cell, ratio: 2 } };
  const { canvas } = paint(model.explanation, sharp, 0, document.createElement('canvas'));
  return new Promise((resolve) => canvas.toBlob(resolve));
}

/** The frames of an animation. */
export interface Frames {
  count: number;
  palette: Palette;
  draw(frame: number, canvas: HTMLCanvasElement): CanvasRenderingContext2D;
}

export const framesOf = (explanation: Explanation, pictures: Pictures): Frames => ({
  count: pictures.views.length,
  palette: pictures.settings.palette,
  draw: (frame, canvas) => paint(explanation, pictures, frame, canvas),
});

/** Encodes a GIF. Resolves to null if `signal` aborts. */
export async function gif(
  { count, palette: theme, draw }: Frames,
  { frameSeconds, holdSeconds }: ReturnType<Explanation['animation']>,
  onProgress: (fraction: number) => void,
  signal: AbortSignal,
): Promise<Blob | null> {
  const canvas = document.createElement('canvas');
  const pixelsAt = (frame: number): Uint8ClampedArray =>
    draw(frame, canvas).getImageData(0, 0, canvas.width, canvas.height).data;

  // All frames share one colour table: the theme's exact colours, plus shades sampled from three frames.
  const exact = Object.values(theme).map((colour) => [colour >> 16, (colour >> 8) & 255, colour & 255]);
  const samples = [count >> 1, Math.max(0, count - 2), count - 1];
  const colours = [...exact, ...samples.flatMap((frame) => quantize(pixelsAt(frame), 80))];
  const unchanged = colours.length;
  const indexOf = new Map<number, number>();
  const encoder = GIFEncoder();
  let before: Uint32Array = new Uint32Array();
  for (let frame = 0; frame < count; frame++) {
    const pixels = new Uint32Array(pixelsAt(frame).buffer);
    // Unchanged pixels are transparent, which keeps the file small.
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
      delay: 1000 * (frame === count - 1 ? holdSeconds : frameSeconds),
      transparent: frame > 0,
      transparentIndex: unchanged,
      dispose: 1,
    });
    onProgress((frame + 1) / count);
    await new Promise((resolve) => setTimeout(resolve));
    if (signal.aborted) return null;
  }
  encoder.finish();
  return new Blob([encoder.bytes()], { type: 'image/gif' });
}
