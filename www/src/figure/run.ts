// A recording of a user's program, and what holds at any step of it. docs/links.md gives the format.

import type { RunFrame } from '../engine';

type ListItem = number | string;
/** Which list, from where, how many go, and what comes. */
type Splice = [number, number, number, ...ListItem[]];
/** Its line, the cells that it touches, what it reads, what it writes, and what it changes. */
export type Step = [number, number[], string, string, ...Splice[]];
/** The route, the waiting cells, the calls, the variables, and then each table's values. */
type Lists = [number[], number[], string[], string[], ...number[][]];

export interface Recording {
  source: string;
  language?: string | undefined;
  maze: string;
  tables: { name: string; slots: number; lowest: number; highest: number; numbered: boolean }[];
  ghost: number[];
  steps: Step[];
  output?: string | null | undefined;
  capped: boolean;
}

/** The lists are kept at every so many steps, or further apart where they are long. */
const KEPT_EVERY = 2000;

/** Whatever a damaged recording holds, the engine gets numbers. */
const wholes = (items: number[] = []): number[] => items.map((item) => item >>> 0);

/** Tells the steps that change a list. */
export const changes =
  (name: 'waiting' | 'calls') =>
  ([, , , , ...splices]: Step): boolean =>
    splices.some(([list]) => list === (name === 'waiting' ? 1 : 2));

export class Run {
  /** Which table is painted. */
  table = 0;
  showsGhost = true;
  /** The step at which it goes wrong, and the cell that this is about. */
  finding: { step: number; place: number; isRefusal: boolean } | undefined;
  /** Stepping and playing stop only at such steps. */
  isStop = (_: Step): boolean => true;
  readonly last: number;
  private latest: [number, Lists] | undefined;
  private readonly kept: [number, Lists][] = [];

  /** It throws if the recording is damaged. */
  constructor(
    readonly recording: Recording,
    area: number,
  ) {
    const { tables, steps } = recording;
    const lists = [[], [], [], [], ...tables.map(({ slots }) => Array(area * (slots > 1 ? 4 : 1)).fill(0))] as Lists;
    this.last = steps.length - 1;
    if (this.last < 0) throw new RangeError('no steps');
    for (let step = 0; step <= this.last; ) {
      this.kept.push([step, lists.map((list) => [...list]) as Lists]);
      const apart = lists.reduce((sum, list) => sum + (list.length >> 4), KEPT_EVERY);
      this.apply(lists, step, step + apart);
      step += apart;
    }
  }

  /** As they are after a step. */
  lists(step: number): Lists {
    const [from, kept] = this.kept.findLast(([first]) => first <= step) as [number, Lists];
    if (this.latest?.[0] !== step)
      this.latest = [step, this.apply(kept.map((list) => [...list]) as Lists, from, step + 1)];
    return this.latest[1];
  }

  /** The nearest such step after `from`, or before it. */
  find(from: number, by: 1 | -1, test = this.isStop): number | undefined {
    const { steps } = this.recording;
    for (let at = from + by; steps[at]; at += by) if (test(steps[at] as Step)) return at;
    return undefined;
  }

  sketch(step: number): RunFrame {
    const { tables, ghost, steps } = this.recording;
    const [route, waiting, , , ...values] = this.lists(step);
    const { lowest = 0, highest = 0, numbered = false } = tables[this.table] ?? {};
    const found = this.finding?.step === step ? this.finding : undefined;
    return {
      values: new Uint8Array(new Uint32Array(values[this.table] ?? []).buffer),
      lowest: lowest >>> 0,
      highest: highest >>> 0,
      numbered,
      route: wholes(route),
      waiting: wholes(waiting),
      ghost: this.showsGhost ? wholes(ghost) : [],
      focus: found?.place ?? wholes(steps[step]?.[1]).pop(),
      rejected: Boolean(found?.isRefusal),
    };
  }

  private apply(lists: Lists, from: number, to: number): Lists {
    for (const [, , , , ...splices] of this.recording.steps.slice(from, to))
      for (const [list, at, removed, ...added] of splices) (lists[list] as ListItem[]).splice(at, removed, ...added);
    return lists;
  }
}
