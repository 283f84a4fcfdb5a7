// What a step does, in words.

import { EVENT, type Run } from '../figure/run';
import type { Words } from '../words';
import { arrayOf, elementName, entryText } from './elements';

const MAX_LISTED = 3;
const MAX_QUOTED = 60;

const listed = (texts: string[], most = MAX_LISTED): string => [...new Set(texts)].slice(0, most).join(', ');

function excerpt(text: string): string {
  const line = text
    .slice(0, 4 * MAX_QUOTED)
    .trim()
    .replace(/\s+/g, ' ');
  return line.length > MAX_QUOTED ? `${line.slice(0, MAX_QUOTED)}…` : line;
}

const sourceLines = new WeakMap<Run, string[]>();

export function lineText(run: Run, line: number): string {
  if (!sourceLines.has(run)) sourceLines.set(run, run.recording.source.split('\n'));
  return sourceLines.get(run)?.[line - 1] ?? '';
}

/** String literals and Python's comments. A string with a brace may be an f-string, which holds names. */
const STRINGS = /"(?:[^"\\{]|\\.)*"|'(?:[^'\\{]|\\.)*'|# .*/g;

/** Whether a line names the variable, or the struct or tuple that it is part of. */
export const mentions = (text: string, name: string): boolean =>
  text
    .replace(STRINGS, '')
    .split(/[^\p{L}\p{N}_]+/u)
    .includes(name.split(/[.[-]/)[0] as string);

/** What a step reads and what it writes, each as a list of `name = value`. */
export function accessesOf(run: Run, step: number): [string, string] {
  const [, noteRead, noteWritten] = run.eventsOf(step, EVENT.note)[0] ?? [];
  if (noteRead !== undefined) return [run.text(noteRead), run.text(noteWritten ?? 0)];
  const writes = run.eventsOf(step, EVENT.write);
  const assignment = (array: number, cell: number, entry: number | undefined): string =>
    elementName(run, [array, cell]) + (entry ? ` = ${entryText(run, entry)}` : ' ∅');
  const read = run
    .eventsOf(step, EVENT.read)
    .slice(0, 2 * MAX_LISTED)
    .map(([, array, cell]) => {
      const isChanged = writes.some((write) => write[1] === array && write[2] === cell);
      return assignment(array, cell, run.stateAt(isChanged && step ? step - 1 : step).arrays[array]?.[cell]);
    });
  const text = lineText(run, run.lines[step] as number);
  const variables = run
    .eventsOf(step, EVENT.set)
    .filter(([, name, value]) => value >= 0 && mentions(text, run.text(name)));
  const written = [
    ...writes.map(([, ...write]) => assignment(write[0], write[1], write[2])),
    ...variables.map(([, name, value]) => `${run.text(name)} = ${run.text(value)}`),
  ];
  return [listed(read), listed(written, MAX_LISTED + 1)];
}

/** The last operand of a condition that a step evaluates, and its value. */
export function decidingTest(run: Run, step: number): [string, boolean] | undefined {
  const test = run.eventsOf(step, EVENT.test).at(-1);
  return test && [excerpt(lineText(run, test[1]).slice(test[2], test[3])), Boolean(test[4])];
}

function endingOf({ recording: { ending, output } }: Run, { debugger: words }: Words): string {
  return ending === 'printed' ? words.printed(excerpt(output)) : words.endings[ending];
}

export function narrationOf(run: Run, step: number, all: Words): string {
  const { debugger: words } = all;
  const { containers, output } = run.recording;
  const line = run.lines[step] as number;
  const [read, written] = accessesOf(run, step);
  // A trace line has no source, and is its own description.
  if (!line)
    return `${read} ${step === run.last && run.recording.ending !== 'printed' ? endingOf(run, all) : ''}`.trim();
  const of = (kind: number): ReturnType<Run['eventsOf']> =>
    run.eventsOf(step, EVENT.note).length ? [] : run.eventsOf(step, kind);
  const nameOf = (container: number): string => containers[container]?.name ?? '';
  const call = of(EVENT.call).at(-1);
  const filled = listed(
    of(EVENT.fill)
      .map(([, array]) => arrayOf(run, array).name)
      .filter(Boolean),
  );
  const inserts = of(EVENT.insert);
  const [added] = inserts.slice(-1);
  const taken = of(EVENT.remove).find(
    ([, container, , count]) => count === 1 && added?.[1] !== container && !of(EVENT.containerScope).length,
  );
  const test = decidingTest(run, step);
  const printedTo = of(EVENT.print).at(-1)?.[1];
  const printed =
    printedTo && step < run.last ? excerpt(output.slice(step ? run.stateAt(step - 1).printed : 0, printedTo)) : '';
  const sentences = [
    words.ran(line, read, call ? '' : written),
    test && words.decidedBy(...test),
    call && words.enters(run.text(call[1])),
    filled && !call && words.fills(filled),
    taken && words.takes(nameOf(taken[1])),
    added &&
      words.adds(`(${run.text(added[3]).replaceAll('\t', ', ')})${inserts.length > 1 ? ' …' : ''}`, nameOf(added[1])),
    ...of(EVENT.outside).map(([, , text]) => words.isOutside(run.text(text))),
    printed && words.prints(printed),
    step === run.last && endingOf(run, all),
  ];
  return sentences.filter(Boolean).join(words.betweenSentences);
}
