// A run as an animation: the maze, and beside it the code with the current line highlighted.

import { palette } from '../../engine';
import type { Caption, Pictures } from '../../engine/playground';
import type { MazeModel } from '../../figure/maze-model';
import type { Run } from '../../figure/run';
import { runLegend, runNarration } from '../../figure/summary';
import { type PictureOptions, paint } from './pictures';

/** In pixels. */
const LINE = 18;
const LETTER = 7.3;
const MAZE_SIDE = 380;
const MIN_HEIGHT = 16 * LINE;
const MAX_COLUMNS = 72;

export function runAnimation(
  { explanation, maze, view }: MazeModel,
  run: Run,
  { words, isDark }: PictureOptions,
): Pictures {
  const { steps } = explanation.animation(run.last);
  const captions = steps.map((step): Caption[] => [
    ...runLegend(run, step, words).flatMap(([role, text]) => (role === 'waiting' ? [] : { role, text })),
    { role: undefined, text: runNarration(run, step, words).join(' ') },
  ]);
  const cell = Math.max(2, Math.min(72, Math.floor(MAZE_SIDE / Math.max(maze.grid.rows, maze.grid.cols))));
  return {
    views: steps.map((step) => ({ ...view, step })),
    runFrames: steps.map((step) => run.frameAt(step)),
    settings: { palette: palette(isDark), captions, ratio: 1, bare: false, cell },
  };
}

export function withCode({ recording: { source, steps } }: Run): typeof paint {
  const lines = source.trimEnd().replaceAll('\t', '    ').split('\n');
  const maze = document.createElement('canvas');
  const letters = Math.min(MAX_COLUMNS, Math.max(...lines.map((line) => line.length)));
  let top = 0;
  return (explanation, pictures, index, canvas) => {
    // The other frames are emptied, because the engine copies everything that it is passed.
    const runFrames = pictures.runFrames?.map((runFrame, frame) =>
      frame === index ? runFrame : { ...runFrame, values: new Uint8Array(), route: [], waiting: [] },
    );
    paint(explanation, { ...pictures, runFrames }, index, maze);
    canvas.width = maze.width + (source ? (letters + 6) * LETTER : 0);
    canvas.height = Math.max(maze.height, source ? MIN_HEIGHT : 0);
    const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
    const ink = (name: 'background' | 'text'): string =>
      `#${pictures.settings.palette[name].toString(16).padStart(6, '0')}`;
    const currentLine = (steps[pictures.views[index]?.step ?? 0]?.[0] ?? 0) - 1;
    const count = Math.floor(canvas.height / LINE) - 1;
    if (currentLine < top || currentLine >= top + count)
      top = Math.max(0, Math.min(currentLine - (count >> 1), lines.length - count));
    context.fillStyle = ink('background');
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.drawImage(maze, 0, 0);
    context.fillStyle = '#f2c20040';
    context.fillRect(maze.width, (currentLine - top + 0.5) * LINE, canvas.width, LINE);
    Object.assign(context, {
      fillStyle: ink('text'),
      font: '12px ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace',
      textBaseline: 'middle',
    });
    for (const [row, text] of lines.slice(top, top + count).entries())
      context.fillText(`${String(top + row + 1).padStart(3)}  ${text}`, maze.width + 4, (row + 1) * LINE);
    return context;
  };
}
