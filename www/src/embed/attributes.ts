// Parses an element's markup into a maze and a view.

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
import { Run } from '../figure/run';
import { isRunLink, readRunLink } from '../figure/run-link';
import type { Words } from '../words';

/** An error message. It is a function because the language may change before it is shown. */
export type FigureFault = (words: Words) => string;

/** Returns an attribute's value. */
export type AttributeGetter = (name: string) => string | null;

/** Line numbers that highlighters put inside the code. */
const LINE_NUMBER = '.ln,.linenos,.lineno,span[style*="user-select"]';

/** Highlighters end a line with `<br>`, or wrap it in a block. */
export function textOf(node: Node): string {
  if (!(node instanceof Element)) return node instanceof Text ? node.data : '';
  const text = node.matches(LINE_NUMBER) ? '' : [...node.childNodes].map(textOf).join('');
  return node.matches('br,div,li,tr') && !text.endsWith('\n') ? `${text}\n` : text;
}

export function mazeText(element: Element): string {
  return element.getAttribute('maze') ?? textOf(element.querySelector('pre') ?? element);
}

function integer(text: string, min = 0): number | undefined {
  return /^\s*\d+\s*$/.test(text) && +text >= min && +text <= MAX_NUMBER ? +text : undefined;
}

export function cell(text: string): Cell | undefined {
  const [row, col, ...rest] = text.split(',').map((part) => integer(part, 1));
  return row && col && !rest.length ? { row, col } : undefined;
}

export function routes(text: string): Rule[] | undefined {
  const requested: string[] = text.toLowerCase().match(/[^\s,]+/g) ?? [];
  const known = rules().filter((rule) => requested.includes(rule.toLowerCase()));
  return known.length === new Set(requested).size ? known : text === 'none' ? [] : undefined;
}

const oneOf =
  <Value extends string>(...known: Value[]) =>
  (text: string): Value | undefined =>
    known.find((value) => value === text);

/**
 * Whether a flag is set. `false` also turns it off, because omitting a flag is harder in an option line than in a tag.
 */
export const isOn = (flag: string | null): boolean => flag !== null && flag.toLowerCase() !== 'false';

export interface ParsedFigure {
  maze: Maze;
  view: View;
  /** The assumptions that the parsers made, in English. */
  warnings: string[];
  run?: Run;
}

const UNSHOWN_MAZE = 'S.\n.E';

/** Reduces a full link, or a fragment with its `#`, to the fragment. */
export const withoutAddress = (text: string): string => text.replace(/^\s*[^\s#]*#(?=[rv]\d)/, '');

export function parseFigure(raw: string, get: AttributeGetter): ParsedFigure | FigureFault {
  const text = withoutAddress(raw);
  if (!isRunLink(text)) return parseMaze(text, get);
  const recording = readRunLink(text);
  if (typeof recording === 'string') return (words) => words.linkFaults[recording];
  if (!recording.events.length) return parseMaze(recording.maze, get);
  // A run fits only the maze that its link selects. One for any other problem has none, and shows none.
  const own: Record<string, string | null> = {
    case: null,
    step: get('step') ?? (recording.step < 0 ? null : String(recording.step)),
  };
  const found = parseMaze(recording.maze || UNSHOWN_MAZE, (name) => (name in own ? (own[name] ?? null) : get(name)));
  return typeof found === 'function' ? found : { ...found, run: new Run(recording) };
}

function parseMaze(text: string, get: AttributeGetter): ParsedFigure | FigureFault {
  const bad =
    (name: string): FigureFault =>
    (words) =>
      words.badAttribute(name, get(name) ?? '');
  let fault: FigureFault | undefined;
  const option = <Value>(name: string, parse: (text: string) => Value | undefined): Value | undefined => {
    const raw = get(name);
    const value = raw === null ? undefined : parse(raw.trim().toLowerCase());
    if (raw !== null && value === undefined) fault ??= bad(name);
    return value;
  };
  const number = option('case', (raw) => integer(raw, 1));
  option('theme', oneOf('light', 'dark', 'auto', ''));
  option('walk', oneOf('', 'walk', 'true', 'false'));
  const opened = open(text, {
    problem: option('problem', String),
    case: number && number - 1,
    start: option('start', cell),
    end: option('end', cell),
    k: option('k', integer),
    heading: option('heading', oneOf(...HEADINGS)),
    show: option('show', routes),
    lesson: option('lesson', (id) => (isLesson(id) ? id : undefined)),
    step: option('step', integer),
    order: option('order', orderNamed),
    code: isOn(get('code')) ? option('code', (raw) => oneOf('cpp', 'python')(raw || 'cpp')) : undefined,
    walk: isOn(get('walk')),
    style: {
      paths: get('paths') ?? '',
      marks: get('marks') ?? '',
      isFromZero: option('base', oneOf('0', '1')) === '0',
      isBare: isOn(get('bare')),
      isInline: isOn(get('inline')),
      cell: option('cell', integer),
    },
  });
  if (opened.kind === 'refused') return (words) => words.refusal(opened.refusal);
  if (opened.kind === 'bad-link') return (words) => words.linkFaults[opened.fault];
  return fault ?? (opened.kind === 'maze' ? opened : bad(opened.name));
}
