// Paints the picture, and the grid that was found over it.

import { IS_UNSURE, IS_WALL } from '../../engine/picture';
import type { GridPosition, PictureGrid } from './review';

/** The canvas's longer side. A small picture is enlarged so that the overlay is sharp. */
const SIDE = 2000;
/** The overlay's colours do not depend on the theme. style.css repeats them for the legend. */
const WALL = '#1f6feb';
const UNSURE = '#ffb000';
const INK = '#111827';
const MARKS = [
  ['start', 'S', '#067352'],
  ['end', 'E', '#b42318'],
] as const;
/** More badges than this would hide the picture. */
const MAX_BADGES = 400;
const MIN_GRID_LINE_PITCH = 16;

type OverlayContext = CanvasRenderingContext2D;

/** Maps each pixel along one side of the canvas to its cell, or to -1. */
function cellsAlong(bounds: number[], length: number): Int32Array {
  const cells = new Int32Array(length).fill(-1);
  for (let cell = 0; cell + 1 < bounds.length; cell++) {
    const [from = 0, to = 0] = bounds.slice(cell, cell + 2).map((bound) => Math.max(0, Math.round(bound)));
    cells.fill(cell, from, to);
  }
  return cells;
}

/**
 * Tints pixel by pixel, as there may be millions of cells. The picture shows through so that a misread cell stands out.
 */
function tintCells(context: OverlayContext, { across, down, cols, cells }: PictureGrid): void {
  const { width, height } = context.canvas;
  const image = context.getImageData(0, 0, width, height);
  const parts = (colour: string): number[] => [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
  const floor = parts('#ffffff');
  const wall = parts(WALL);
  const unsure = parts(UNSURE);
  const colAt = cellsAlong(across, width);
  const { data } = image;
  cellsAlong(down, height).forEach((row, y) => {
    for (let x = 0; row >= 0 && x < width; x++) {
      const col = colAt[x] as number;
      const at = 4 * (y * width + x);
      if (col < 0) continue;
      const cell = cells[row * cols + col] as number;
      const tint = cell & IS_WALL ? wall : cell & IS_UNSURE ? unsure : floor;
      for (let part = 0; part < 3; part++)
        data[at + part] = 0.3 * (data[at + part] as number) + 0.7 * (tint[part] as number);
    }
  });
  context.putImageData(image, 0, 0);
}

function drawGridLines(context: OverlayContext, { across, down }: PictureGrid): void {
  const left = across[0] ?? 0;
  const top = down[0] ?? 0;
  const right = across.at(-1) ?? 0;
  const bottom = down.at(-1) ?? 0;
  context.fillStyle = `${WALL}38`;
  for (const x of across) context.fillRect(x - 1, top, 2, bottom - top);
  for (const y of down) context.fillRect(left, y - 1, right - left, 2);
}

export const middleOf = (bounds: number[], cell: number): number => ((bounds[cell] ?? 0) + (bounds[cell + 1] ?? 0)) / 2;

function badges(context: OverlayContext, grid: PictureGrid, pitch: number): void {
  const radius = Math.min(Math.max(0.45 * pitch, 16), 44);
  Object.assign(context, { font: `bold ${1.3 * radius}px system-ui, sans-serif`, textAlign: 'center' });
  Object.assign(context, { textBaseline: 'middle', lineWidth: radius / 7 });
  const badge = ({ row, col }: GridPosition, letter: string, fill: string, ink: string): void => {
    const x = middleOf(grid.across, col);
    const y = middleOf(grid.down, row);
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.fillStyle = fill;
    context.strokeStyle = ink;
    context.fill();
    context.stroke();
    context.fillStyle = ink;
    context.fillText(letter, x, y + radius / 12);
  };
  for (let at = 0, left = grid.warning ? MAX_BADGES : 0; left > 0 && at < grid.cells.length; at++) {
    const cell = grid.cells[at] as number;
    if (!(cell & IS_UNSURE)) continue;
    const place = { row: Math.floor(at / grid.cols), col: at % grid.cols };
    if (cell & IS_WALL) badge(place, '?', INK, UNSURE);
    else badge(place, '?', UNSURE, INK);
    left--;
  }
  for (const [mark, letter, colour] of MARKS) {
    // The engine's cells count from 1.
    const place = grid[mark] && { row: grid[mark].row - 1, col: grid[mark].col - 1 };
    if (place && !((grid.cells[place.row * grid.cols + place.col] ?? 0) & IS_WALL))
      badge(place, letter, colour, '#fff');
  }
}

export function paint(canvas: HTMLCanvasElement, bitmap: ImageBitmap, found: PictureGrid | undefined): void {
  const scale = SIDE / Math.max(bitmap.width, bitmap.height);
  canvas.width = Math.ceil(bitmap.width * scale);
  canvas.height = Math.ceil(bitmap.height * scale);
  const context = canvas.getContext('2d', { willReadFrequently: true }) as OverlayContext;
  context.fillStyle = '#fff';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingEnabled = scale < 4;
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  if (!found) return;
  const across = found.across.map((x) => x * scale);
  const down = found.down.map((y) => y * scale);
  const grid = { ...found, across, down };
  const pitch = ((across.at(-1) ?? 0) - (across[0] ?? 0)) / found.cols;
  tintCells(context, grid);
  if (pitch >= MIN_GRID_LINE_PITCH) drawGridLines(context, grid);
  badges(context, grid, pitch);
}
