// Where each way of stepping stops.

import { EVENT, isOnBoard, type Run, type StepTest } from '../figure/run';
import { arrayOf, type Element } from './elements';

export type StepUnit = 'line' | 'over' | 'out' | 'cell' | 'call' | 'breakpoint';

export interface Breakpoints {
  lines: Set<number>;
  /** A cell breaks when it is read or written. */
  cells: Element[];
}

export function stopsOf(run: Run, unit: StepUnit, { lines, cells }: Breakpoints): StepTest {
  const depth = (step: number): number => run.depths[step] ?? 0;
  const accesses = (step: number): ReturnType<Run['eventsOf']> =>
    run.eventsOf(step, EVENT.read, EVENT.write, EVENT.outside);
  const hits = (step: number): boolean =>
    accesses(step).some(
      ([kind, ...at]) => kind !== EVENT.outside && cells.some(([array, cell]) => array === at[0] && cell === at[1]),
    );
  const isBreakpoint = (step: number): boolean =>
    lines.has(run.lines[step] as number) || (cells.length > 0 && hits(step));
  // A line that makes a call has a second step after it, in which often nothing happens.
  const isBareReturn = (step: number, from: number): boolean =>
    step > from &&
    run.lines[step] === run.lines[from] &&
    depth(step - 1) > depth(step) &&
    !run.eventsOf(step, EVENT.set, EVENT.write, EVENT.insert, EVENT.print, EVENT.test).length;
  const stops: Record<StepUnit, StepTest> = {
    line: () => true,
    over: (step, from) => (depth(step) <= depth(from) && !isBareReturn(step, from)) || isBreakpoint(step),
    out: (step, from) => depth(step) < depth(from) || isBreakpoint(step),
    cell: (step) => accesses(step).some(([, array]) => isOnBoard(arrayOf(run, array))),
    call: (step) => run.eventsOf(step, EVENT.call, EVENT.return).length > 0,
    breakpoint: isBreakpoint,
  };
  return stops[unit];
}

/** The way of stepping that a debugger's usual key stands for. */
export const unitOfKey = ({ key, shiftKey }: KeyboardEvent): StepUnit | undefined =>
  (({ F8: 'breakpoint', F10: 'over', F11: shiftKey ? 'out' : 'line' }) as Record<string, StepUnit>)[key];
