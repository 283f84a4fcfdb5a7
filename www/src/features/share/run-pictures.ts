// Pictures of a run: its arrays, and beside them the code with the current line highlighted.

import { arrayOf, layerName } from '../../debugger/elements';
import { bestColumns, layersOnShow } from '../../debugger/layers';
import { narrationOf } from '../../debugger/narration';
import { paintPicture, pictureOf } from '../../debugger/picture';
import { palette } from '../../engine';
import type { Run } from '../../figure/run';
import type { PictureOptions } from './pictures';

/** In CSS pixels. */
const LINE = 18;
const LETTER = 7.3;
const BOARD_WIDTH = 460;
const BOARD_HEIGHT = 380;
const MARGIN = 10;
const MAX_COLUMNS = 72;
const NARRATION_LINES = 2;
const MONOSPACE = '12px ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace';

/** Splits a text into lines that fit. Chinese may break anywhere. */
function wrapped(context: CanvasRenderingContext2D, text: string, width: number): string[] {
  const lines = [''];
  for (const word of text.match(/[!-~]+ *|./gu) ?? []) {
    if (context.measureText(lines.at(-1) + word).width > width) lines.push('');
    lines[lines.length - 1] += word;
  }
  return lines;
}

/** Returns a function that draws a step. The code scrolls only when the current line would leave the picture. */
export function runPainter(
  run: Run,
  { words, isDark }: PictureOptions,
  ratio: number,
): (step: number, canvas: HTMLCanvasElement) => CanvasRenderingContext2D {
  const { source } = run.recording;
  const lines = source.trimEnd().replaceAll('\t', '    ').split('\n');
  const letters = Math.min(
    MAX_COLUMNS,
    lines.reduce((most, line) => Math.max(most, line.length), 0),
  );
  const width = BOARD_WIDTH + (source ? Math.ceil((letters + 6) * LETTER) : 0);
  const height = BOARD_HEIGHT + NARRATION_LINES * LINE + MARGIN;
  const colours = palette(isDark);
  const ink = (name: 'background' | 'text'): string => `#${colours[name].toString(16).padStart(6, '0')}`;
  const panel = document
    .createElement('canvas')
    .getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  const count = Math.floor(BOARD_HEIGHT / LINE) - 1;
  let top = 0;

  const drawArrays = (context: CanvasRenderingContext2D, step: number): void => {
    const layers = layersOnShow(run, step);
    const { rows, cols } = run.recording.arrays[layers[0]?.[0] ?? 0] ?? { rows: 1, cols: 1 };
    const columns = bestColumns(layers.length, [rows, cols], BOARD_WIDTH, BOARD_HEIGHT);
    const across = Math.floor(BOARD_WIDTH / columns);
    const down = Math.floor(BOARD_HEIGHT / Math.ceil(layers.length / columns));
    for (const [position, [index, layer]] of layers.entries()) {
      const viewport = {
        width: across * ratio,
        height: Math.max(1, down - LINE - 4) * ratio,
        ratio,
        bare: false,
        cell: 72,
      };
      const layout = paintPicture(pictureOf(run, step, index, layer), viewport, colours, panel);
      const x = (position % columns) * across;
      const y = Math.floor(position / columns) * down + LINE + 4;
      context.drawImage(panel.canvas, x, y, viewport.width / ratio, viewport.height / ratio);
      context.fillText(
        layerName(arrayOf(run, index), layer),
        x + layout.left / ratio,
        y + (layout.top - layout.rulers[1]) / ratio - 6,
      );
    }
  };

  return (step, canvas) => {
    Object.assign(canvas, { width: width * ratio, height: height * ratio });
    const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
    const currentLine = (run.lines[step] ?? 0) - 1;
    if (currentLine < top || currentLine >= top + count)
      top = Math.max(0, Math.min(currentLine - (count >> 1), lines.length - count));
    context.scale(ratio, ratio);
    context.fillStyle = ink('background');
    context.fillRect(0, 0, width, height);
    context.fillStyle = '#f2c20040';
    context.fillRect(BOARD_WIDTH, (currentLine - top + 0.5) * LINE, width, LINE);
    Object.assign(context, { fillStyle: ink('text'), font: MONOSPACE, textBaseline: 'middle' });
    drawArrays(context, step);
    for (const [row, text] of lines.slice(top, top + count).entries())
      context.fillText(
        `${String(top + row + 1).padStart(3)}  ${text.slice(0, 2 * MAX_COLUMNS)}`,
        BOARD_WIDTH + 4,
        (row + 1) * LINE,
      );
    context.font = '13px Inter, system-ui, sans-serif';
    for (const [row, text] of wrapped(context, narrationOf(run, step, words), width - 2 * MARGIN)
      .slice(0, NARRATION_LINES)
      .entries())
      context.fillText(text, MARGIN, BOARD_HEIGHT + (row + 0.5) * LINE);
    return context;
  };
}
