// The values of a run's variables at a step.

import { type Call, EVENT, hasRows, type Run } from '../figure/run';
import { entryText } from './elements';

const MAX_INLINE_ELEMENTS = 12;

export interface Variable {
  name: string;
  value: string;
  isGlobal: boolean;
  isChanged: boolean;
}

/** The fields of a struct or a tuple are joined again. */
function grouped(run: Run, pairs: number[], isGlobal: boolean, changed: Set<number>): Variable[] {
  const groups = new Map<string, [string, string, boolean][]>();
  for (let at = 0; at < pairs.length; at += 2) {
    const [, base = '', field = ''] = /^((?:self\.)?[^.[-]*)(.*)/s.exec(run.text(pairs[at] as number)) ?? [];
    groups.set(base, [
      ...(groups.get(base) ?? []),
      [field, run.text(pairs[at + 1] as number), changed.has(pairs[at] as number)],
    ]);
  }
  return [...groups].map(([name, parts]) => {
    const fields = parts
      .map(([field, value]) => (/^(?:\[\d+\])?$/.test(field) ? value : `${field.replace(/^\.|^->/, '')}: ${value}`))
      .join(', ');
    const first = parts[0]?.[0] ?? '';
    const value = first ? (first.startsWith('[') ? `(${fields})` : `{${fields}}`) : fields;
    return { name, value, isGlobal, isChanged: parts.some(([, , isChanged]) => isChanged) };
  });
}

export function variablesAt(run: Run, step: number, call?: Call): Variable[] {
  const state = run.stateAt(step);
  const sets = run.eventsOf(step, EVENT.set);
  const changed = (isGlobal: boolean): Set<number> =>
    new Set(sets.filter((set) => Boolean(set[3]) === isGlobal && (isGlobal || !call)).map(([, name]) => name));
  return [
    ...grouped(run, (call ?? state.call).variables, false, changed(false)),
    ...grouped(run, state.globals, true, changed(true)),
  ];
}

/** The latest earlier step that sets a variable or writes an array of this name, or else `step` itself. */
export function previousChange(run: Run, step: number, name: string, isGlobal: boolean): number {
  const isOwn = (text: string): boolean => text.startsWith(name) && /^(?:$|[.[-])/.test(text.slice(name.length));
  const changes = (at: number): boolean =>
    run.eventsOf(at, EVENT.set, EVENT.write, EVENT.fill).some(([kind, one, value, global]) => {
      if (kind !== EVENT.set) return run.recording.arrays[one]?.name === name;
      const isInScope = isGlobal || (run.depths[at] ?? 0) <= (run.depths[step] ?? 0);
      return value >= 0 && Boolean(global) === isGlobal && isInScope && isOwn(run.text(one));
    });
  return run.find(step, -1, changes) ?? step;
}

/** The short arrays of one dimension, such as `dx`. */
export function rowsAt(run: Run, step: number): Variable[] {
  const { arrays, scopes } = run.stateAt(step);
  const written = run.eventsOf(step, EVENT.write).map(([, array]) => array);
  return run.recording.arrays.flatMap((array, index) => {
    if (hasRows(array) || array.layers.length > 1 || !scopes[index] || array.corner[1]) return [];
    const texts = Array.from(arrays[index]?.subarray(0, MAX_INLINE_ELEMENTS + 1) ?? [], (entry) =>
      entryText(run, entry),
    ).filter(Boolean);
    const value = `[${texts.slice(0, MAX_INLINE_ELEMENTS).join(', ')}${texts.length > MAX_INLINE_ELEMENTS ? ', …' : ''}]`;
    return { name: array.name, value, isGlobal: false, isChanged: written.includes(index) };
  });
}
