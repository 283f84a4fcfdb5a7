// Where a run spends its steps.

import type { ArrayOverlay } from '../../../debugger/debugger';
import { arrayOf, SHADE } from '../../../debugger/elements';
import type { Picture } from '../../../debugger/picture';
import { EVENT, type Run } from '../../../figure/run';
import type { Words } from '../en';

/** The line that runs most often, and how often. */
export function busiestLine(run: Run): [line: number, count: number] {
  const counts: number[] = [];
  for (const line of run.lines) counts[line] = (counts[line] ?? 0) + 1;
  return counts.reduce<[number, number]>((best, count, line) => (count > best[1] ? [line, count] : best), [0, 0]);
}

const counted = new WeakMap<Run, { step: number; counts: number[][] }>();

/** How often each cell of an array has been read or written, up to a step. A cell that has not has no count. */
function accessCounts(run: Run, step: number, index: number): number[] {
  const known = counted.get(run);
  const own = known && known.step <= step ? known : { step: -1, counts: run.recording.arrays.map((): number[] => []) };
  while (own.step < step)
    for (const [, array, cell] of run.eventsOf(++own.step, EVENT.read, EVENT.write)) {
      const counts = own.counts[array] as number[];
      counts[cell] = (counts[cell] ?? 0) + 1;
    }
  counted.set(run, own);
  return own.counts[index] ?? [];
}

const highest = (counts: number[]): number => counts.reduce((most, count) => Math.max(most, count), 0);

/** Replaces a picture's values with the number of accesses to each cell. */
function withHeat(picture: Picture, run: Run, step: number, index: number, layer: number): Picture {
  const { rows, cols } = arrayOf(run, index);
  const [, width, padding] = picture.shape;
  const counts = accessCounts(run, step, index);
  const most = highest(counts);
  const countAt = (row: number, col: number): number => counts[(layer * rows + row) * cols + col] ?? 0;
  for (let row = 0; row < rows; row++)
    for (let col = 0; col < cols; col++) {
      const level = Math.round((countAt(row, col) / most) * (SHADE.levels - 1));
      picture.shades[2 * ((row + padding) * width + col + padding)] = countAt(row, col)
        ? SHADE.scale + level
        : SHADE.empty;
    }
  const text = (row: number, col: number, isBehind: boolean): string => {
    const isInside = picture.shades[2 * (row * width + col)] && !isBehind;
    return isInside ? String(countAt(row - padding, col - padding) || '') : '';
  };
  return { ...picture, text, marks: [] };
}

export const heatMap = (run: Run, app: { words: Words }): ArrayOverlay => ({
  picture: (values, step, index, layer) => withHeat(values, run, step, index, layer),
  scale: (step, index) => ['0', app.words.facts.accesses(highest(accessCounts(run, step, index)))],
  legend: () => app.words.facts.heatNote,
});
