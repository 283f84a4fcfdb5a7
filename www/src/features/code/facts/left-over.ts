// Finds what an earlier case has left behind, by following a case's run alone and after the others side by side.

import { elementName, entryText } from '../../../debugger/elements';
import { lineText, mentions } from '../../../debugger/narration';
import { variablesAt } from '../../../debugger/variables';
import { EVENT, type Run } from '../../../figure/run';

type Values = Map<string, string>;

/** The variables and the containers after a step. */
function valuesAt(run: Run, step: number): Values {
  const { containers } = run.stateAt(step);
  const contents = run.recording.containers.map(({ name }, index): [string, string] => [
    name,
    (containers[index] ?? []).map((at) => run.text(run.eventAt(at)[3])).join(),
  ]);
  const variables = variablesAt(run, step).map(({ name, value }): [string, string] => [name, value]);
  return new Map([...contents, ...variables.reverse()]);
}

/** The elements that a step reads, as they were before it. */
function readsOf(run: Run, step: number): Values {
  const { arrays } = run.stateAt(Math.max(0, step - 1));
  return new Map(
    run
      .eventsOf(step, EVENT.read)
      .map(([, array, cell]) => [elementName(run, [array, cell]), entryText(run, arrays[array]?.[cell])]),
  );
}

/** The steps at which the last case begins in each run: the head of the outermost loop that both go through. */
function caseStarts(together: Run, alone: Run, printed: number): [number, number] | undefined {
  const key = (run: Run, step: number): string => `${run.depths[step]} ${run.lines[step]}`;
  const firsts = new Map<string, number>();
  for (let step = alone.last; step >= 0; step--) firsts.set(key(alone, step), step);
  const rank = ([step, first]: [number, number]): number => (together.depths[step] ?? 0) * (alone.last + 1) + first;
  let best: [number, number] | undefined;
  for (let step = together.stepPrinting(printed - 1) + 1; step <= together.last; step++) {
    const first = firsts.get(key(together, step));
    if (first !== undefined && (!best || rank([step, first]) < rank(best))) best = [step, first];
  }
  return best;
}

/**
 * Returns the last line that uses a left-over value before the two runs part, with the names of those values.
 * `printed` is the length of the earlier cases' output.
 */
export function leftOver(together: Run, alone: Run, printed: number): { line: number; names: string[] } | undefined {
  const starts = caseStarts(together, alone, printed);
  if (!starts) return undefined;
  const [from, aloneFrom] = starts;
  const differing = (own: Values, other: Values): string[] =>
    [...own.keys()].filter((name) => other.has(name) && own.get(name) !== other.get(name));
  const differingAt = (offset: number): string[] =>
    differing(valuesAt(together, from + offset), valuesAt(alone, aloneFrom + offset));
  const head = together.lines[from];
  let stale = differingAt(0).filter((name) => !mentions(lineText(together, head ?? 0), name));
  const written = new Set<string>();
  let found: ReturnType<typeof leftOver>;
  for (let offset = 1; ; offset++) {
    const step = from + offset;
    const line = together.lines[step];
    if (!line || line === head || line !== alone.lines[aloneFrom + offset]) return found;
    const reads = readsOf(together, step);
    const aloneReads = readsOf(alone, aloneFrom + offset);
    const changed = differing(reads, aloneReads);
    // Python's set is an array only once it has a member, so looking in an empty one is no read.
    const members = [...reads].flatMap(([name, value]) =>
      value && !aloneReads.has(name) && !stale.length ? name : [],
    );
    const elements = changed.length ? changed : members;
    const now = stale.length ? differingAt(offset) : [];
    stale = stale.filter((name) => now.includes(name));
    const names = [
      ...elements.filter((name) => !written.has(name)),
      ...stale.filter((name) => mentions(lineText(together, line), name)),
    ];
    if (names.length) found = { line, names };
    for (const [, array, cell] of together.eventsOf(step, EVENT.write))
      written.add(elementName(together, [array, cell]));
  }
}
