// The names and texts of an array's elements.

import type { RecordedArray } from '../engine';
import { NONE, type Run } from '../figure/run';

/** An array, and one of its cells, counted through its layers. */
export type Element = [array: number, cell: number];

/** The shades of crates/trace/src/recording/shade.rs that the page names. */
export const SHADE = { absent: 0, empty: 1, plain: 2, wall: 3, symbol: 16, scale: 64, levels: 192 } as const;

export const arrayOf = (run: Run, index: number): RecordedArray => run.recording.arrays[index] as RecordedArray;

/** Whether something at this depth on the board belongs on a layer. Either may have no depth. */
export const isInLayer = ({ depths }: RecordedArray, layer: number, depth: number): boolean =>
  depth === NONE || [NONE, depth].includes(depths[layer] as number);

/** A cell's layer, row and column, from 0. */
export const placeOf = ({ rows, cols }: RecordedArray, cell: number): [number, number, number] => [
  Math.floor(cell / (rows * cols)),
  Math.floor(cell / cols) % rows,
  cell % cols,
];

/** An element as the program writes it, such as `dist[2][3]`. */
export function elementName(run: Run, [index, cell]: Element): string {
  const array = arrayOf(run, index);
  const [layer, row, col] = placeOf(array, cell);
  const r = row + array.corner[0];
  const c = col + array.corner[1];
  const subscripts: Record<string, number> = { r, c, i: r * array.width + c };
  return array.name + array.layers[layer]?.replace(/\{([rci])\}/g, (_, name) => String(subscripts[name]));
}

export const layerName = ({ name, layers, width }: RecordedArray, layer: number): string =>
  name + (layers[layer] ?? '').replace('{i}', `· × ${width} + ·`).replace(/\{[rc]\}/g, '·');

/** A character in a cell needs no quotes. */
export const unquoted = (text: string): string => text.replace(/^'(.?|\\.)'$/u, '$1');

/** An entry's value, or an empty text if its element does not exist. */
export const entryText = (run: Run, entry = 0): string => (entry ? run.text(entry >> 8) : '');
