// What the editor shows on the line that has just run.

import { accessesOf, lineText, mentions } from '../../debugger/narration';
import { variablesAt } from '../../debugger/variables';
import { EVENT, type Run } from '../../figure/run';
import type { EditorProps } from './editor/editor';

const MAX_VARIABLES = 8;

export function currentLine(run: Run, step: number): Pick<EditorProps, 'line' | 'note' | 'tests'> {
  const line = run.lines[step] ?? 0;
  const text = lineText(run, line);
  const variables = variablesAt(run, step).filter(
    ({ name }, at, all) => mentions(text, name) && all.findIndex((other) => other.name === name) === at,
  );
  const note = variables
    .slice(0, MAX_VARIABLES)
    .map(({ name, value }) => `${name} = ${value}`)
    .join(', ');
  const tests = run
    .eventsOf(step, EVENT.test)
    .map(([, own, from, to, isTrue]) => ({ line: own, from, to, isTrue: Boolean(isTrue) }));
  return { line, note: note || accessesOf(run, step).findLast(Boolean) || '', tests };
}
