// A program's recording, and its state at any step. docs/links.md specifies the events.

import type { Cell, RecordedArray, Recording } from '../engine';

/** The events' numbers. */
export const EVENT = {
  step: 0,
  call: 1,
  return: 2,
  set: 3,
  read: 4,
  write: 5,
  fill: 6,
  outside: 7,
  arrayScope: 8,
  containerScope: 9,
  remove: 10,
  insert: 11,
  print: 12,
  route: 13,
  test: 14,
  note: 15,
} as const;
/** The length of each event, with its number. */
const LENGTHS = [2, 2, 1, 4, 3, 4, 5, 5, 3, 3, 4, 7, 2, 4, 5, 3];
/** Stands for no row, no column or no depth. */
export const NONE = -(2 ** 30);
/** The state is copied at least this many events apart, and further when it is large. */
const SNAPSHOT_INTERVAL = 20_000;

/** An event's number, and its arguments. */
export type RunEvent = [number, number, number, number, number, number, number];

/** A call and its variables, which are pairs of texts. It is never changed, so that snapshots can share it. */
export interface Call {
  text: number;
  variables: number[];
  caller: Call | undefined;
  /** The caller's line, and the number of calls below this one. */
  from: number;
  depth: number;
}

export interface RunState {
  line: number;
  call: Call;
  globals: number[];
  /** The entries of each array's cells, and the events that inserted each container's entries. */
  arrays: Int32Array[];
  containers: number[][];
  /** For each array and then each container: 1 in scope, 0 after that, or undefined before. */
  scopes: (number | undefined)[];
  /** A row and a column for each position. */
  route: number[];
  printed: number;
}

export type StepTest = (step: number, from: number) => boolean;

export const cellCount = ({ rows, cols, layers }: RecordedArray): number => rows * cols * layers.length;

export const hasRows = ({ layers }: RecordedArray): boolean => /\{[ri]\}/.test(layers[0] ?? '');

/** Whether the array's cells are those of the grid, as a table of directions' are not. */
export const isOnBoard = (array: RecordedArray): boolean => hasRows(array) && array.corner[2] !== NONE;

const copyOf = (state: RunState): RunState => ({
  ...state,
  arrays: state.arrays.map((entries) => entries.slice()),
  containers: state.containers.map((entries) => entries.slice()),
  scopes: state.scopes.slice(),
  route: state.route.slice(),
});

function withVariable(variables: number[], name: number, value: number): number[] {
  const changed = variables.slice();
  let at = 0;
  while (at < changed.length && changed[at] !== name) at += 2;
  if (value < 0) changed.splice(at, 2);
  else changed.splice(at, 2, name, value);
  return changed;
}

export class Run {
  readonly last: number;
  /** The line of each step, and the number of calls on the stack. */
  readonly lines: number[] = [];
  readonly depths: number[] = [];
  /** Whether each array is on show, and the one that is drawn behind the others. */
  shown: boolean[];
  background: number;
  /** Stepping and playback stop only at steps that pass this test. */
  isStop: StepTest = () => true;
  /** Where each step's events begin, and where the last step's end. */
  private readonly starts = [0];
  private readonly snapshots: [number, RunState][] = [];
  /** The step and the position of each event of some kinds on one array, found when first needed. */
  private readonly accesses = new Map<string, [number, number][]>();
  private latest: [number, RunState];

  /** The recording must have a step. One from a link has been validated by the engine. */
  constructor(readonly recording: Recording) {
    const { events, arrays, containers } = recording;
    this.shown = arrays.map(({ isShown }) => isShown);
    this.background = recording.background;
    const state: RunState = {
      line: 0,
      call: { text: -1, variables: [], caller: undefined, from: 0, depth: 0 },
      globals: [],
      arrays: arrays.map((array) => new Int32Array(cellCount(array))),
      containers: containers.map(() => []),
      scopes: [],
      route: [],
      printed: 0,
    };
    const cells = arrays.reduce((sum, array) => sum + cellCount(array), 0);
    let due = 0;
    for (let at = 0; at < events.length; ) {
      if (due <= 0) {
        this.snapshots.push([this.lines.length - 1, copyOf(state)]);
        due = state.containers.reduce(
          (sum, entries) => sum + entries.length,
          SNAPSHOT_INTERVAL + cells / 4 + state.route.length,
        );
      }
      const end = this.applyStep(state, at);
      due -= end - at;
      at = end;
      this.starts.push(at);
      this.lines.push(state.line);
      this.depths.push(state.call.depth);
    }
    this.last = this.lines.length - 1;
    this.latest = [this.last, state];
  }

  /** Returns the state after a step. It holds only until the next call. */
  stateAt(step: number): RunState {
    const snapshot = this.snapshots.findLast(([taken]) => taken <= step) as [number, RunState];
    if (this.latest[0] > step || this.latest[0] < snapshot[0]) this.latest = [snapshot[0], copyOf(snapshot[1])];
    const [from, state] = this.latest;
    for (let next = from + 1; next <= step; next++) this.applyStep(state, this.starts[next] as number);
    this.latest = [step, state];
    return state;
  }

  eventAt(at: number): RunEvent {
    return this.recording.events.slice(at, at + (LENGTHS[this.recording.events[at] as number] as number)) as RunEvent;
  }

  /** A step's events of these kinds. */
  eventsOf(step: number, ...kinds: number[]): RunEvent[] {
    const { events } = this.recording;
    const found: RunEvent[] = [];
    for (
      let at = this.starts[step] ?? 0;
      at < (this.starts[step + 1] ?? 0);
      at += LENGTHS[events[at] as number] as number
    )
      if (kinds.includes(events[at] as number)) found.push(this.eventAt(at));
    return found;
  }

  /** The steps that access a cell by events of these kinds, each with its last such event's position. */
  private accessesTo(array: number, cell: number, ...kinds: number[]): [number, number][] {
    const { events } = this.recording;
    const key = `${array} ${kinds}`;
    const own = this.accesses.get(key) ?? [];
    if (!this.accesses.has(key))
      for (let at = 0, step = 0; at < events.length; at += LENGTHS[events[at] as number] as number) {
        if (events[at] === EVENT.step) step++;
        else if (events[at + 1] === array && kinds.includes(events[at] as number)) own.push([step, at]);
      }
    this.accesses.set(key, own);
    const hasCell = ([, at]: [number, number]): boolean => {
      const offset = cell - (events[at + 2] as number);
      return offset >= 0 && offset < (events[at] === EVENT.fill ? (events[at + 4] as number) : 1);
    };
    return [...new Map(own.filter(hasCell))];
  }

  /** The steps that give a cell a value, each with its entry. */
  writesTo(array: number, cell: number): [number, number][] {
    return this.accessesTo(array, cell, EVENT.write, EVENT.fill).map(([step, at]) => [step, this.eventAt(at)[3]]);
  }

  readsOf(array: number, cell: number): number[] {
    return this.accessesTo(array, cell, EVENT.read).map(([step]) => step);
  }

  /** The step that prints the character at this offset of the output. */
  stepPrinting(offset: number): number {
    return (
      this.find(-1, 1, (step) => this.eventsOf(step, EVENT.print).some(([, length]) => length > offset)) ?? this.last
    );
  }

  /** The last cell that a step accesses, on the board and counted from 1. */
  mazeCellAt(step: number): Cell | undefined {
    const { arrays } = this.recording;
    const accesses = this.eventsOf(step, EVENT.read, EVENT.write);
    const [, index = -1, cell = 0] = accesses.findLast(([, own]) => isOnBoard(arrays[own] as RecordedArray)) ?? [];
    const { rows, cols, corner } = arrays[index] ?? {};
    return corner && rows && cols
      ? { row: (Math.floor(cell / cols) % rows) + corner[2] + 1, col: (cell % cols) + corner[3] + 1 }
      : undefined;
  }

  text(index: number): string {
    return this.recording.texts[index] ?? '';
  }

  /** Finds the nearest step after or before `from` that passes `test`. */
  find(from: number, by: 1 | -1, test = this.isStop): number | undefined {
    for (let step = from + by; step >= 0 && step <= this.last; step += by) if (test(step, from)) return step;
    return undefined;
  }

  /** Applies the events from `at` to the end of their step, and returns where the next step's begin. */
  private applyStep(state: RunState, from: number): number {
    const { events, arrays } = this.recording;
    for (let at = from; ; at += LENGTHS[events[at] as number] as number) {
      const one = events[at + 1] as number;
      const two = events[at + 2] as number;
      const three = events[at + 3] as number;
      switch (events[at]) {
        case EVENT.step:
          state.line = one;
          return at + 2;
        case EVENT.call:
          state.call = { text: one, variables: [], caller: state.call, from: state.line, depth: state.call.depth + 1 };
          break;
        case EVENT.return:
          state.call = state.call.caller ?? state.call;
          break;
        case EVENT.set:
          if (three) state.globals = withVariable(state.globals, one, two);
          else state.call = { ...state.call, variables: withVariable(state.call.variables, one, two) };
          break;
        case EVENT.write:
          (state.arrays[one] as Int32Array)[two] = three;
          break;
        case EVENT.fill:
          state.arrays[one]?.fill(three, two, two + (events[at + 4] as number));
          break;
        case EVENT.arrayScope:
          state.scopes[one] = two;
          break;
        case EVENT.containerScope:
          state.scopes[arrays.length + one] = two;
          break;
        case EVENT.remove:
          state.containers[one]?.splice(two, three);
          break;
        case EVENT.insert:
          state.containers[one]?.splice(two, 0, at);
          break;
        case EVENT.print:
          state.printed = one;
          break;
        case EVENT.route:
          state.route.length = 2 * one;
          if (two !== NONE) state.route.push(two, three);
          break;
        default:
      }
    }
  }
}
