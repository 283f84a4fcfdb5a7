// An array's values as a table, for screen readers.

import { html, type TemplateResult } from 'lit/html.js';
import { EVENT, hasRows, type Run } from '../figure/run';
import type { Words } from '../words';
import { arrayOf, entryText, layerName, placeOf, unquoted } from './elements';

/** A larger array is listed only around the current cell, because every cell is an element. */
const MAX_CELLS = 4096;
const NEAR_CELLS = 200;

const range = (from: number, count: number): number[] => Array.from({ length: count }, (_, at) => from + at);

export function valuesTable(
  run: Run,
  step: number,
  index: number,
  layersOnShow: number[],
  { debugger: words }: Words,
): TemplateResult {
  const array = arrayOf(run, index);
  const { rows, cols, corner, name } = array;
  const { arrays, scopes } = run.stateAt(step);
  const layers = rows * cols * array.layers.length > MAX_CELLS ? layersOnShow : range(0, array.layers.length);
  const side =
    rows * cols * layers.length > MAX_CELLS ? Math.floor(Math.sqrt(NEAR_CELLS / layers.length)) + 1 : MAX_CELLS;
  const [, ...current] = placeOf(
    array,
    run.eventsOf(step, EVENT.read, EVENT.write).findLast(([, own]) => own === index)?.[2] ?? 0,
  );
  const around = (count: number, at: number): number[] =>
    range(Math.max(0, Math.min(at - (side >> 1), count - side)), Math.min(side, count));
  const entry = (layer: number, row: number, col: number): number | undefined =>
    arrays[index]?.[(layer * rows + row) * cols + col];
  const allRows = around(rows, current[0]);
  const allCols = around(cols, current[1]);
  // Rows and columns that an earlier, larger case had are left out.
  const shownRows = allRows.slice(
    0,
    1 + allRows.findLastIndex((row) => layers.some((layer) => allCols.some((col) => entry(layer, row, col)))),
  );
  const shownCols = allCols.slice(
    0,
    1 + allCols.findLastIndex((col) => layers.some((layer) => shownRows.some((row) => entry(layer, row, col)))),
  );
  const rowOf = (layer: number, row: number): TemplateResult =>
    html`<tr><th scope="row">${hasRows(array) ? row + corner[0] : name}</th>${shownCols.map((col) => html`<td>${unquoted(entryText(run, entry(layer, row, col)))}</td>`)}</tr>`;
  const body = (layer: number): TemplateResult =>
    html`<tbody><tr><th>${layerName(array, layer)}</th>${shownCols.map((col) => html`<th scope="col">${col + corner[1]}</th>`)}</tr>${shownRows.map((row) => rowOf(layer, row))}</tbody>`;
  const notes = [name, scopes[index] === 0 && words.outOfScope, side < MAX_CELLS && words.partOfTable].filter(Boolean);
  return html`<table data-values=${name}><caption>${notes.join(', ')}</caption>${layers.map(body)}</table>`;
}
