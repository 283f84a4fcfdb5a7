// The grid of the current input, as something to paint on.

import { memo } from '../../app/memo';
import type { Store } from '../../app/store';
import { currentMaze } from '../../app/work';
import { type Cell, moveMark, paint } from '../../engine';
import { findGrids } from '../../engine/playground';
import { isSameCell } from '../../figure/gesture';
import { editSample } from './editing';

/** Rows and columns count from 0. */
export interface EditableGrid {
  rows: number;
  cols: number;
  /** The commonest first. */
  symbols: string[];
  symbolAt(cell: Cell): string;
  /** Whether a cell can hold this text. */
  accepts(symbol: string): boolean;
  paint(cell: Cell, symbol: string, gesture: unknown): void;
}

const gridsIn = memo(findGrids);

export const gridCount = ({ state }: Store): number => (state.sample ? gridsIn(state.sample.input).length : 1);

const sampleGrid = memo((store: Store, input: string, number: number): EditableGrid | undefined => {
  const grid = gridsIn(input)[number];
  if (!grid) return undefined;
  const { cols, cells } = grid;
  const texts = cells.map(([from, to]) => input.slice(from, to));
  const counts = new Map<string, number>();
  for (const text of texts) counts.set(text, (counts.get(text) ?? 0) + 1);
  const symbols = [...counts.keys()].sort((one, other) => (counts.get(other) ?? 0) - (counts.get(one) ?? 0));
  const isPacked = cells[0]?.[1] === cells[1]?.[0];
  const floor = symbols.find((symbol) => /^[.0]$/.test(symbol)) ?? symbols[0] ?? '';
  return {
    rows: cells.length / cols,
    cols,
    symbols,
    symbolAt: ({ row, col }) => texts[row * cols + col] ?? '',
    accepts: (symbol) => (isPacked ? /^\S$/u : /^[^\s,"[\]]+$/).test(symbol),
    paint({ row, col }, symbol, gesture) {
      // A letter that occurs once, such as the start, is moved.
      const isMark = counts.get(symbol) === 1 && /^[A-Z@]$/i.test(symbol) && counts.size <= 8;
      const edits = new Map([...(isMark ? [[texts.indexOf(symbol), floor] as const] : []), [row * cols + col, symbol]]);
      let text = input;
      for (const [cell, own] of [...edits].sort(([one], [other]) => other - one))
        text = text.slice(0, cells[cell]?.[0]) + own + text.slice(cells[cell]?.[1]);
      if (text !== input) editSample(store, 'input', text, 'other', gesture);
    },
  };
});

const mazeGrid = memo((store: Store, maze: ReturnType<typeof currentMaze>): EditableGrid => {
  const inMaze = ({ row, col }: Cell): Cell => ({ row: row + 1, col: col + 1 });
  const symbols = ['.', '#', 'S', 'E'];
  return {
    rows: maze.grid.rows,
    cols: maze.grid.cols,
    symbols,
    symbolAt: (cell) =>
      isSameCell(inMaze(cell), maze.start)
        ? 'S'
        : isSameCell(inMaze(cell), maze.end)
          ? 'E'
          : store.model.explanation.isOpen(inMaze(cell))
            ? '.'
            : '#',
    accepts: (symbol) => symbols.includes(symbol),
    paint(cell, symbol, gesture) {
      const at = inMaze(cell);
      const mark = ({ S: 'start', E: 'end' } as const)[symbol];
      store.edit(mark ? moveMark(maze, mark, at, false) : paint(maze, 'line', at, at, symbol === '.'), gesture);
    },
  };
});

/** An input may have several grids. */
export function editableGrid(store: Store, number: number): EditableGrid | undefined {
  const { sample } = store.state;
  return sample
    ? sampleGrid(store, sample.input, Math.min(number, gridCount(store) - 1))
    : mazeGrid(store, currentMaze(store.state));
}
