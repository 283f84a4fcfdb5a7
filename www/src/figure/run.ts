// A recording of a user's program, and its state at any step. docs/links.md specifies the format.

import type { RunFrame } from '../engine';

type ListItem = number | string;
/** A change to a list: the list's index, the position, the number of entries removed, and the entries inserted. */
type Splice = [number, number, number, ...ListItem[]];
/** One step: its line, the cells that it touches, what it reads, what it writes, and its changes to the lists. */
export type RecordedStep = [number, number[], string, string, ...Splice[]];
/** The route, the waiting cells, the calls, the variables, and then each table's values. */
type Lists = [number[], number[], string[], string[], ...number[][]];

export interface Recording {
  source: string;
  language?: string | undefined;
  maze: string;
  tables: { name: string; slots: number; lowest: number; highest: number; numbered: boolean }[];
  ghost: number[];
  steps: RecordedStep[];
  output?: string | null | undefined;
  capped: boolean;
}

/** The lists are snapshotted every this many steps, or less often when they are long. */
const SNAPSHOT_INTERVAL = 2000;

/** Coerces values to unsigned integers, so that a damaged recording cannot pass anything else to the engine. */
const integers = (items: number[] = []): number[] => items.map((item) => item >>> 0);

/** Returns a test for the steps that change the named list. */
export const changesList =
  (name: 'waiting' | 'calls') =>
  ([, , , , ...splices]: RecordedStep): boolean =>
    splices.some(([list]) => list === (name === 'waiting' ? 1 : 2));

export class Run {
  /** The index of the table to paint. */
  table = 0;
  showsCorrectRoute = true;
  /** The step at which the run diverges from a correct route, and the cell concerned. */
  divergence: { step: number; place: number; isRefusal: boolean } | undefined;
  /** Stepping and playback stop only at steps that pass this test. */
  isStop = (_: RecordedStep): boolean => true;
  readonly last: number;
  private latest: [number, Lists] | undefined;
  private readonly snapshots: [number, Lists][] = [];

  /** Throws if the recording is damaged. */
  constructor(
    readonly recording: Recording,
    area: number,
  ) {
    const { tables, steps } = recording;
    const lists = [[], [], [], [], ...tables.map(({ slots }) => Array(area * (slots > 1 ? 4 : 1)).fill(0))] as Lists;
    this.last = steps.length - 1;
    if (this.last < 0) throw new RangeError('no steps');
    for (let step = 0; step <= this.last; ) {
      this.snapshots.push([step, lists.map((list) => [...list]) as Lists]);
      const apart = lists.reduce((sum, list) => sum + (list.length >> 4), SNAPSHOT_INTERVAL);
      this.apply(lists, step, step + apart);
      step += apart;
    }
  }

  /** Returns the lists as they are after a step. */
  lists(step: number): Lists {
    const [from, kept] = this.snapshots.findLast(([first]) => first <= step) as [number, Lists];
    if (this.latest?.[0] !== step)
      this.latest = [step, this.apply(kept.map((list) => [...list]) as Lists, from, step + 1)];
    return this.latest[1];
  }

  /** Finds the nearest step after or before `from` that passes `test`. */
  find(from: number, by: 1 | -1, test = this.isStop): number | undefined {
    const { steps } = this.recording;
    for (let at = from + by; steps[at]; at += by) if (test(steps[at] as RecordedStep)) return at;
    return undefined;
  }

  frameAt(step: number): RunFrame {
    const { tables, ghost, steps } = this.recording;
    const [route, waiting, , , ...values] = this.lists(step);
    const { lowest = 0, highest = 0, numbered = false } = tables[this.table] ?? {};
    const found = this.divergence?.step === step ? this.divergence : undefined;
    return {
      values: new Uint8Array(new Uint32Array(values[this.table] ?? []).buffer),
      lowest: lowest >>> 0,
      highest: highest >>> 0,
      numbered,
      route: integers(route),
      waiting: integers(waiting),
      ghost: this.showsCorrectRoute ? integers(ghost) : [],
      focus: found?.place ?? integers(steps[step]?.[1]).pop(),
      rejected: Boolean(found?.isRefusal),
    };
  }

  private apply(lists: Lists, from: number, to: number): Lists {
    for (const [, , , , ...splices] of this.recording.steps.slice(from, to))
      for (const [list, at, removed, ...added] of splices) (lists[list] as ListItem[]).splice(at, removed, ...added);
    return lists;
  }
}
