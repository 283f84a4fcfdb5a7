// A link in the prose: its parameters, its target figures, and its validation.

import { isSameCell } from '../../figure/gesture';
import { cell, type FigureFault, routes } from '../attributes';
import { contentsOf, type MarkupContent } from '../markup-content';

const PREFIX = '#mazewalk?';
export const LINK = `a[href*="${PREFIX}"]`;

/** The parameters that override a figure's attributes. */
const SETTINGS = ['step', 'k', 'show', 'lesson'];
const PARAM_NAMES = [...SETTINGS, 'figure', 'cell', 'path', 'play', 'value'];
/** Distances within this many CSS pixels count as equal, to allow for rounding when a line is between two figures. */
const SAME_DISTANCE = 4;

/** Parses a link's parameters. A site may have made the link absolute; a link to another page is ignored. */
export function paramsOf(link: HTMLAnchorElement): URLSearchParams | undefined {
  const isHere = link.getAttribute('href')?.[0] === '#' || link.pathname === location.pathname;
  return isHere ? new URLSearchParams(link.hash.slice(PREFIX.length)) : undefined;
}

export const settingsIn = (params: URLSearchParams): [string, string][] =>
  [...params].filter(([name]) => SETTINGS.includes(name));

/** The figures that have this id or group, or else the one nearest to `place`. */
export function targetsOf(place: Element, params: URLSearchParams): MarkupContent[] {
  const all = contentsOf(document);
  const name = params.get('figure');
  if (name) return all.filter(({ element }) => [element.id, element.getAttribute('group')].includes(name));
  const isBefore = ({ element }: MarkupContent): boolean =>
    Boolean(place.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_PRECEDING);
  // The preceding figure wins in a tie, or when the text is hidden and has no position.
  const ordered = [...all.filter(isBefore).reverse(), ...all.filter((content) => !isBefore(content))];
  const from = place.getBoundingClientRect();
  const gaps = ordered.flatMap((content) => {
    const box = content.element.getBoundingClientRect();
    const down = Math.max(0, box.top - from.bottom, from.top - box.bottom);
    const across = Math.max(0, box.left - from.right, from.left - box.right);
    return box.height && from.height ? { content, down, across, isAbove: box.bottom <= from.top } : [];
  });
  const minGap = Math.min(...gaps.map(({ down }) => down));
  const nearest = gaps.filter(({ down }) => down <= minGap + SAME_DISTANCE);
  // Among side-by-side figures, the one in the same column as the text wins.
  const row = nearest.filter(({ isAbove }) => isAbove === nearest[0]?.isAbove);
  const best = row.sort((one, other) => one.across - other.across)[0]?.content ?? ordered[0];
  return best ? [best] : [];
}

/** Validates a link. Parameters that depend on the maze are checked only once its figure has started. */
export function faultOf(params: URLSearchParams, [target]: MarkupContent[]): FigureFault | undefined {
  const bad =
    (name: string): FigureFault =>
    (words) =>
      words.badAttribute(name, params.get(name) ?? '');
  if (!target) return params.has('figure') ? bad('figure') : (words) => words.noFigure;
  const unknown = [...params.keys()].find((name) => !PARAM_NAMES.includes(name));
  if (unknown !== undefined) return bad(unknown);
  const canvas = target.figure?.mazeCanvas;
  if (!canvas) return target.fault;
  const isRoute = (name: string): boolean => Boolean(routes(name)?.length);
  const isDrawn = (colour: string): boolean =>
    target.group.some(({ maze }) =>
      maze?.model.view.style?.paths.split(';').some((path) => path.split(/[@:]/)[0]?.trim().toLowerCase() === colour),
    );
  const isInMaze = (text: string): boolean => {
    const at = cell(text);
    return at !== undefined && isSameCell(at, canvas.clamp(at));
  };
  const hasK = target.maze?.model.maze.k !== undefined;
  const checks: Record<string, (value: string) => boolean> = {
    cell: isInMaze,
    path: (name) => isRoute(name) || isDrawn(name),
    value: (name) => (name === 'k' || routes(name)?.includes('withinK') ? hasK : name === 'answer' || isRoute(name)),
  };
  const failed = [...params].find(([name, value]) => checks[name]?.(value.toLowerCase()) === false);
  if (failed) return bad(failed[0]);
  const settings = settingsIn(params);
  const found = settings.length ? target.readWith(settings) : undefined;
  return typeof found === 'function' ? found : undefined;
}
