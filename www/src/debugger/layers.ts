// Which layers of the arrays are on show, and how their panels share the room.

import { EVENT, type Run } from '../figure/run';
import { arrayOf, placeOf } from './elements';

/** An array with more layers shows this many at a time. */
export const LAYERS_PER_PAGE = 6;
/** In CSS pixels: what a panel's title and rulers take. */
const PANEL_MARGINS = [46, 50] as const;

/** The layer that the run has accessed last. */
function latestLayer(run: Run, step: number, index: number): number {
  const access = (at: number): number | undefined =>
    run.eventsOf(at, EVENT.read, EVENT.write).findLast(([, array]) => array === index)?.[2];
  const at = run.find(step + 1, -1, (other) => step - other > 500 || access(other) !== undefined);
  return placeOf(arrayOf(run, index), access(at ?? 0) ?? 0)[0];
}

/** Each array on show with each of its layers. Of many, that is the page in `pages`, or else the one in use. */
export function layersOnShow(run: Run, step: number, pages?: Map<number, number>): [number, number][] {
  return run.recording.arrays.flatMap(({ layers }, index) => {
    if (!run.shown[index]) return [];
    const page =
      layers.length > LAYERS_PER_PAGE
        ? (pages?.get(index) ?? Math.floor(latestLayer(run, step, index) / LAYERS_PER_PAGE))
        : 0;
    const first = Math.min(page * LAYERS_PER_PAGE, Math.max(0, layers.length - LAYERS_PER_PAGE));
    return layers.slice(first, first + LAYERS_PER_PAGE).map((_, layer): [number, number] => [index, first + layer]);
  });
}

/** The number of columns of panels that gives the largest cells. */
export function bestColumns(count: number, [rows, cols]: [number, number], width: number, height: number): number {
  const cell = (columns: number): number =>
    Math.min(
      (width / columns - PANEL_MARGINS[0]) / cols,
      (height / Math.ceil(count / columns) - PANEL_MARGINS[1]) / rows,
    );
  let best = 1;
  for (let columns = 2; columns <= count; columns++) if (cell(columns) > cell(best)) best = columns;
  return best;
}
