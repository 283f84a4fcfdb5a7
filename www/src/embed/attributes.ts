// From an element's markup to a maze and a view.

import {
  type Cell,
  HEADINGS,
  isLesson,
  MAX_NUMBER,
  type Maze,
  open,
  orderNamed,
  type Rule,
  rules,
  type View,
} from '../engine';
import type { Words } from '../words';

export const MAZE_ATTRIBUTES = [
  'maze',
  'start',
  'end',
  'k',
  'case',
  'show',
  'heading',
  'lesson',
  'step',
  'order',
  'code',
  'walk',
];
export const OPTIONS = [...MAZE_ATTRIBUTES.slice(1), 'autoplay', 'editable', 'lang', 'theme'];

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

function whole(text: string, least = 0): number | undefined {
  return /^\s*\d+\s*$/.test(text) && +text >= least && +text <= MAX_NUMBER ? +text : undefined;
}

function cell(text: string): Cell | undefined {
  const [row, col, ...rest] = text.split(',').map((part) => whole(part, 1));
  return row && col && !rest.length ? { row, col } : undefined;
}

function routes(text: string): Rule[] | undefined {
  const asked: string[] = text.toLowerCase().match(/[^\s,]+/g) ?? [];
  const known = rules().filter((rule) => asked.includes(rule.toLowerCase()));
  return known.length === new Set(asked).size ? known : text === 'none' ? [] : undefined;
}

export function interpret(element: Element): [Maze, View] | Fault {
  const bad =
    (name: string): Fault =>
    (words) =>
      words.badAttribute(name, element.getAttribute(name) ?? '');
  let fault: Fault | undefined;
  const option = <Value>(name: string, parse: (text: string) => Value | undefined): Value | undefined => {
    const text = element.getAttribute(name);
    const value = text === null ? undefined : parse(text);
    if (text !== null && value === undefined) fault ??= bad(name);
    return value;
  };
  const number = option('case', (text) => whole(text, 1));
  const opened = open(mazeText(element), {
    case: number && number - 1,
    start: option('start', cell),
    end: option('end', cell),
    k: option('k', whole),
    heading: option('heading', (text) => HEADINGS.find((known) => known === text)),
    show: option('show', routes),
    lesson: option('lesson', (text) => (isLesson(text) ? text : undefined)),
    step: option('step', whole),
    order: option('order', orderNamed),
    code: option('code', (text) => (text === 'python' ? text : text === 'cpp' || !text ? 'cpp' : undefined)),
    walk: isSet(element, 'walk'),
  });
  if (opened.kind === 'refused') return (words) => words.refusal(opened.refusal);
  if (opened.kind === 'bad-link') return (words) => words.linkFaults[opened.fault];
  return fault ?? (opened.kind === 'maze' ? [opened.maze, opened.view] : bad('case'));
}

/** An option line cannot leave a flag out as easily as a tag can, so `false` turns it off too. */
export const isSet = (element: Element, flag: string): boolean => (element.getAttribute(flag) ?? 'false') !== 'false';
