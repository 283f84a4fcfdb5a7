// What a run does with a cell, besides writing it.

import { EVENT, isOnBoard, type Run, type RunEvent } from '../figure/run';
import type { Words } from '../words';
import { arrayOf, type Element, isInLayer, placeOf } from './elements';
import { decidingTest, mentions } from './narration';

/** A step, and what it does. */
export type Use = [step: number, describe: (words: Words['debugger']) => string];

const MAX_PAIRS = 12;
/** Two neighbouring subscripts that are plain variables, as in `g[r][c]` or `seen[r, c]`. */
const SUBSCRIPTS = /\[\s*([a-z_][\w.]*)\s*(?=(?:\]\s*\[|,)\s*([a-z_][\w.]*)\s*\])/gi;

/** Returns a function that finds, among the source's pairs of subscripts, one that has these values after a step. */
function pairFinder(run: Run, values: number[]): (step: number) => string[] | undefined {
  const { source, texts } = run.recording;
  const written = new Set(Array.from(source.matchAll(SUBSCRIPTS), (found) => found.slice(1).join()));
  const pairs = [...written].slice(0, MAX_PAIRS).map((pair) => pair.split(','));
  const names = pairs.map((pair) => pair.map((name) => texts.indexOf(name)));
  const wanted = values.map((value) => texts.indexOf(String(value)));
  return (step) => {
    const { call, globals } = run.stateAt(step);
    const holds = (name: number, side: number): boolean => {
      const variables = call.variables.includes(name) ? call.variables : globals;
      const at = variables.indexOf(name);
      return at >= 0 && variables[at + 1] === wanted[side];
    };
    return pairs[names.findIndex((pair) => pair.every(holds))];
  };
}

/**
 * Lists the reads of an element and, for its cell, the additions to a container, the recursive calls that are made from
 * it, and each test of its row or column that is not followed by an access. The last shows why a cell was left out.
 */
export function usesOf(run: Run, element: Element): Use[] {
  const uses = run.readsOf(...element).map((step): Use => [step, (words) => words.marks.read]);
  const array = arrayOf(run, element[0]);
  if (!isOnBoard(array)) return uses;
  const onBoard = ([index, cell]: Element): string => {
    const own = arrayOf(run, index);
    const [, row, col] = placeOf(own, cell);
    return `${row + own.corner[2]},${col + own.corner[3]}`;
  };
  const place = onBoard(element);
  const [layer, row, col] = placeOf(array, element[1]);
  const pairAt = pairFinder(run, [row + array.corner[0], col + array.corner[1]]);
  const isAtCell = ([, index, cell]: RunEvent): boolean =>
    isOnBoard(arrayOf(run, index)) && onBoard([index, cell]) === place;
  const functionOf = (text: number): string | undefined => run.text(text).split('(')[0];
  let lastTest: Use | undefined;
  for (let step = 0; step <= run.last; step++) {
    const pair = pairAt(step);
    const test = pair && decidingTest(run, step);
    if (!pair && lastTest) uses.push(lastTest);
    if (test && pair.some((name) => mentions(test[0], name))) lastTest = [step, (words) => words.isSo(...test)];
    if (!pair || run.eventsOf(step, EVENT.read, EVENT.write).some(isAtCell)) lastTest = undefined;
    for (const [, container, , , ...at] of run.eventsOf(step, EVENT.insert))
      if (String(at.slice(0, 2)) === place && isInLayer(array, layer, at[2]))
        uses.push([step, (words) => words.addedTo(run.recording.containers[container]?.name ?? '')]);
    const [, callee] =
      (pair && !run.eventsOf(step + 1, EVENT.return).length && run.eventsOf(step + 1, EVENT.call)[0]) || [];
    if (callee !== undefined && functionOf(callee) === functionOf(run.stateAt(step).call.text))
      uses.push([step, (words) => words.callsFrom(run.text(callee))]);
  }
  return uses.sort(([one], [other]) => one - other);
}
