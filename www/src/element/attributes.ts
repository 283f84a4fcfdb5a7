// From an element's markup to a maze and a view.

import * as engine from '../engine';
import type { Words } from '../words';

export const MAZE_ATTRIBUTES = ['maze', 'start', 'end', 'k', 'case', 'show', 'heading', 'lesson', 'step'];
export const OPTIONS = [...MAZE_ATTRIBUTES.slice(1), 'autoplay', 'editable', 'lang', 'theme'];

const HEADINGS: engine.Heading[] = ['north', 'east', 'south', 'west'];
const LESSONS: engine.Lesson[] = ['race', 'left', 'right', 'shortest', 'turns', 'depth-first', 'skip-equal'];

/** It is worded when shown, as the language may change. */
export type Fault = (words: Words) => string;

/** Highlighters end a line with `<br>`, or wrap it in a block. */
export function textOf(node: Node): string {
  if (!(node instanceof Element)) return node instanceof Text ? node.data : '';
  const text = [...node.childNodes].map(textOf).join('');
  return node.matches('br,div,li,tr') && !text.endsWith('\n') ? `${text}\n` : text;
}

export function mazeText(element: Element): string {
  return element.getAttribute('maze') ?? textOf(element.querySelector('pre') ?? element);
}

function whole(text: string, least = 0, most = engine.MAX_K): number | undefined {
  return /^\s*\d+\s*$/.test(text) && +text >= least && +text <= most ? +text : undefined;
}

function cell(text: string): engine.Cell | undefined {
  const [row, col, ...rest] = text.split(',').map((part) => whole(part, 1));
  return row && col && !rest.length ? { row, col } : undefined;
}

function rules(text: string): engine.Rule[] | undefined {
  const names = text.toLowerCase().match(/[^\s,]+/g) ?? [];
  const known = engine.RULES.filter((rule) => names.some((name) => name === rule.toLowerCase()));
  return known.length === new Set(names).size ? known : text === 'none' ? [] : undefined;
}

export function interpret(element: Element): [engine.Maze, engine.View] | Fault {
  let fault: Fault | undefined;
  const option = <Value>(name: string, parse: (text: string) => Value | undefined): Value | undefined => {
    const text = element.getAttribute(name);
    const value = text === null ? undefined : parse(text);
    if (text !== null && value === undefined) fault ??= (words) => words.badAttribute(name, text);
    return value;
  };
  const [text, start, end, k] = [mazeText(element), option('start', cell), option('end', cell), option('k', whole)];
  const asked = option('case', (value) => whole(value, 1));
  const options = { start, end, k, case: (asked ?? 1) - 1 };
  const source = engine.isLink(text.trim()) ? engine.decodeLink(text.trim()) : engine.read(text, options);
  if (typeof source === 'string') return (words) => words.linkFaults[source];
  if ('cause' in source) return (words) => words.refusal(source);

  const linked = 'view' in source ? source : undefined;
  const number = option('case', (value) => whole(value, 1, source.mazes.length));
  let maze = source.mazes[number ? number - 1 : (linked?.index ?? 0)] as engine.Maze;
  if (linked && start && engine.isOpen(maze, start)) maze = { ...maze, start };
  if (linked && end && engine.isOpen(maze, end)) maze = { ...maze, end };
  const heading = option('heading', (value) => HEADINGS.find((known) => known === value)) ?? maze.heading;
  const show = option('show', rules);
  const mode = (k ?? (linked ? undefined : maze.k)) === undefined ? 'poj3083' : 'hdu1728';
  const view = show ? engine.viewShowing(show) : (linked?.view ?? engine.viewOf(mode));
  view.lesson = option('lesson', (value) => LESSONS.find((known) => known === value)) ?? view.lesson;
  view.step = option('step', whole) ?? view.step;
  const limit = k ?? maze.k ?? (view.mode === 'hdu1728' ? engine.limits().defaultK : undefined);
  return fault ?? [{ ...maze, heading, k: limit }, view];
}
