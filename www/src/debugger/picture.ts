// What is drawn for one layer of an array at a step.

import { type Layout, type Palette, paintArray, type Viewport } from '../engine';
import { EVENT, hasRows, isOnBoard, NONE, type Run } from '../figure/run';
import { scratch } from '../figure/scratch';
import { arrayOf, entryText, isInLayer, placeOf, SHADE, unquoted } from './elements';

/** As in crates/render/src/array.rs. */
export const MARK = { correct: 0, route: 1, queued: 2, read: 3, written: 4, outside: 5, pointed: 6 } as const;
/** A sentinel with a longer text is left blank. */
const MAX_EMPTY_TEXT = 2;

export interface Picture {
  /** The rows and columns with their padding, that padding, the first column, and the first row if rows are numbered. */
  shape: [number, number, number, number, ...number[]];
  /** Two for each cell: its own, and the background's. */
  shades: Uint8Array;
  /** Four numbers each: a `MARK`, a row, a column and a label. The last is kept in view. */
  marks: number[];
  text(row: number, col: number, isBehind: boolean): string;
}

export const paintPicture = (
  { shape, shades, marks, text }: Picture,
  viewport: Viewport,
  palette: Palette,
  context: CanvasRenderingContext2D,
  reveals = false,
): Layout =>
  paintArray(
    Int32Array.from(shape),
    shades,
    Int32Array.from(marks),
    text,
    reveals,
    viewport,
    palette,
    context,
    scratch(),
  );

/** An array that is ever indexed out of bounds keeps room for that at every step, so that it does not move. */
const paddings = new WeakMap<Run, Set<number>>();

export function paddingOf(run: Run, index: number): number {
  const padded =
    paddings.get(run) ??
    new Set(run.lines.flatMap((_, step) => run.eventsOf(step, EVENT.outside).map(([, array]) => array)));
  paddings.set(run, padded);
  return Number(padded.has(index) || (padded.has(run.background) && isOnBoard(arrayOf(run, index))));
}

/** A row, a column and a depth on the board. */
export type BoardPlace = [number, number, number];

function marksOf(run: Run, step: number, index: number, layer: number, pointed: BoardPlace | undefined): number[] {
  const array = arrayOf(run, index);
  const { rows, cols, corner } = array;
  const { containers, route } = run.stateAt(step);
  const padding = paddingOf(run, index);
  const marks: number[] = [];
  const add = (mark: number, row: number, col: number, label = 0): unknown =>
    marks.push(mark, row + padding, col + padding, label);
  const addOnBoard = (mark: number, [row, col, depth]: BoardPlace, label?: number): void => {
    const isInside = row >= corner[2] && row < corner[2] + rows && col >= corner[3] && col < corner[3] + cols;
    if (isInside && isInLayer(array, layer, depth)) add(mark, row - corner[2], col - corner[3], label);
  };
  if (isOnBoard(array)) {
    for (const [mark, positions] of [
      [MARK.correct, run.recording.correctRoute],
      [MARK.route, route],
    ] as const)
      for (let at = 0; at < positions.length; at += 2)
        addOnBoard(mark, [positions[at] as number, positions[at + 1] as number, NONE]);
    for (const [container, entries] of containers.entries()) {
      const isStack = run.recording.containers[container]?.kind === 'stack';
      // A cell that is queued twice shows its earlier turn, which is drawn last.
      for (let turn = entries.length; turn > 0; turn--) {
        const [, , , , ...place] = run.eventAt(entries[isStack ? entries.length - turn : turn - 1] as number);
        addOnBoard(MARK.queued, place, turn);
      }
    }
    if (pointed) addOnBoard(MARK.pointed, pointed);
  }
  for (const [kind, own, cell, outsideRow, outsideCol] of run.eventsOf(step, EVENT.read, EVENT.write, EVENT.outside)) {
    if (own !== index && (own !== run.background || !isOnBoard(array))) continue;
    const accessed = arrayOf(run, own);
    const [ownLayer, row, col] = placeOf(accessed, cell);
    const mark = kind === EVENT.read ? MARK.read : MARK.written;
    const atEdge = (at: number, count: number): number => Math.max(-padding, Math.min(at, count - 1 + padding));
    if (kind === EVENT.outside) {
      const [down, across] =
        own === index
          ? [0, 0]
          : [
              accessed.corner[2] - accessed.corner[0] - corner[2] + corner[0],
              accessed.corner[3] - accessed.corner[1] - corner[3] + corner[1],
            ];
      add(MARK.outside, atEdge(outsideRow + down - corner[0], rows), atEdge(outsideCol + across - corner[1], cols));
    } else if (own !== index)
      addOnBoard(mark, [row + accessed.corner[2], col + accessed.corner[3], accessed.depths[ownLayer] as number]);
    else if (ownLayer === layer) add(mark, row, col);
  }
  return marks;
}

export function pictureOf(run: Run, step: number, index: number, layer: number, pointed?: BoardPlace): Picture {
  const array = arrayOf(run, index);
  const { rows, cols, corner, depths } = array;
  const { arrays } = run.stateAt(step);
  const padding = paddingOf(run, index);
  const behind = index !== run.background && isOnBoard(array) ? run.recording.arrays[run.background] : undefined;
  const behindLayer = Math.max(0, behind?.depths.indexOf(depths[layer] as number) ?? 0);
  const entryAt = (padded: number, paddedCol: number, isBehind: boolean): number => {
    const shown = isBehind ? behind : array;
    if (!shown) return 0;
    const row = padded - padding + corner[2] - shown.corner[2];
    const col = paddedCol - padding + corner[3] - shown.corner[3];
    const isInside = row >= 0 && row < shown.rows && col >= 0 && col < shown.cols;
    return isInside
      ? (arrays[isBehind ? run.background : index]?.[
          ((isBehind ? behindLayer : layer) * shown.rows + row) * shown.cols + col
        ] ?? 0)
      : 0;
  };
  const height = rows + 2 * padding;
  const width = cols + 2 * padding;
  const shades = new Uint8Array(2 * height * width);
  for (let row = padding; row < padding + rows; row++)
    for (let col = padding; col < padding + cols; col++) {
      const at = 2 * (row * width + col);
      shades[at] = entryAt(row, col, false);
      shades[at + 1] = entryAt(row, col, true);
    }
  const text = (row: number, col: number, isBehind: boolean): string => {
    const entry = shades[2 * (row * width + col) + Number(isBehind)] ? entryAt(row, col, isBehind) : 0;
    const own = unquoted(entryText(run, entry));
    return (entry & 255) === SHADE.empty && (own.length > MAX_EMPTY_TEXT || own === '\\0') ? '' : own;
  };
  const marks = marksOf(run, step, index, layer, pointed);
  return { shape: [height, width, padding, corner[1], ...(hasRows(array) ? [corner[0]] : [])], shades, marks, text };
}
