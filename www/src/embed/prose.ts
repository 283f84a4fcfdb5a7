// Plain links that drive a figure, such as `#mazewalk?cell=2,2`, and those that show a live value.

import { html, render } from 'lit/html.js';
import { isSame } from '../figure/gesture';
import { setK } from '../figure/summary';
import { languageAt } from '../figure/surroundings';
import { WORDS } from '../words';
import { cell, type Fault, routes } from './attributes';
import { contentsOf, type MarkupContent } from './markup-content';

const PREFIX = '#mazewalk?';
const LINK = `a[href*="${PREFIX}"]`;

/** What each live value does when a maze has changed. */
const values = new Set<() => void>();
let unlight: (() => void) | undefined;

/** A site may have made the link absolute. One to another page is left alone. */
function keysOf(link: HTMLAnchorElement | null): URLSearchParams | undefined {
  const isHere = link?.getAttribute('href')?.[0] === '#' || link?.pathname === location.pathname;
  return link && isHere ? new URLSearchParams(link.hash.slice(PREFIX.length)) : undefined;
}

/** The figures that have this id or group, or else the nearest one. */
function targetsOf(link: Element, keys: URLSearchParams): MarkupContent[] {
  const [all, name, { top, bottom }] = [contentsOf(document), keys.get('figure'), link.getBoundingClientRect()];
  if (name) return all.filter(({ element }) => [element.id, element.getAttribute('group')].includes(name));
  const distance = ({ element }: MarkupContent): number => {
    const box = element.getBoundingClientRect();
    return box.height ? Math.max(0, box.top - bottom, top - box.bottom) : 1e9;
  };
  return all.sort((one, other) => distance(one) - distance(other)).slice(0, 1);
}

/** An author sees a link that cannot work by its wavy line, and reads why in its title. */
function blame(link: HTMLElement, fault: Fault): void {
  link.title = fault(WORDS[languageAt(link)]);
  link.style.textDecoration = 'underline wavy red';
}

const bad =
  (keys: URLSearchParams, name: string): Fault =>
  (words) =>
    words.badAttribute(name, keys.get(name) ?? '');

/** A cell is the same in every figure of a group. */
function light(link: HTMLElement, keys: URLSearchParams): void {
  const members = targetsOf(link, keys).flatMap(({ group }) => group);
  let isLit = true;
  const apply = (): void => {
    const at = isLit ? cell(keys.get('cell') ?? '') : undefined;
    link.style.background = isLit ? '#ffc83d50' : '';
    for (const { mazeCanvas } of members.flatMap(({ figure }) => figure ?? [])) {
      mazeCanvas.litPath = (isLit && keys.get('path')) || undefined;
      mazeCanvas.point('lit', at && isSame(at, mazeCanvas.inside(at)) ? at : undefined);
    }
  };
  void members[0]?.start().then(() => isLit && apply());
  unlight = (): void => {
    isLit = false;
    apply();
  };
}

async function follow(link: HTMLElement, keys: URLSearchParams): Promise<void> {
  const named = targetsOf(link, keys);
  const settings = [...keys].filter(([name]) => ['step', 'k', 'show', 'lesson'].includes(name));
  await named[0]?.start();
  // A still picture passes a step on to those of its group that play.
  const peers = named[0]?.maze?.isStill ? named[0].group : named;
  const players = keys.has('step') || keys.has('play') ? peers.filter(({ maze }) => maze?.isStill === false) : [];
  const targets = players.length ? players : named;
  const [first] = targets;
  if (!first) return blame(link, bad(keys, 'figure'));
  for (const target of settings.length ? targets : []) {
    const fault = target.override(settings);
    if (fault) blame(link, fault);
  }
  if (keys.has('play')) first.setPlaying(keys.get('play') !== 'false');
  const { top, bottom } = first.element.getBoundingClientRect();
  // A sliver of a figure is as good as out of sight.
  const margin = Math.min(bottom - top, innerHeight) / 3;
  if (bottom < margin || top > innerHeight - margin) first.element.scrollIntoView({ block: 'nearest' });
}

function liveValue({ maze, element }: MarkupContent, name: string): unknown {
  if (!maze?.shown.answer) return undefined;
  const { k = 0 } = maze.shown.maze;
  const step = (by: number, sign: string): unknown =>
    html`<button aria-label="k ${by < 0 ? '−' : '+'} 1" .style=${'all:unset;outline:revert;cursor:pointer;padding:.2em .35em'} @click=${() => setK(maze, Math.max(0, k + by))}>${sign}</button>`;
  if (name === 'k') return html`${step(-1, '‹')}<b aria-live="polite">${k}</b>${step(1, '›')}`;
  if (name === 'answer') return maze.shown.explanation.output(maze.shown.view);
  const rules = routes(name);
  const report = rules && maze.shown.explanation.report(rules);
  const scores = rules?.map((rule) => {
    const { outcome = 'unreachable', squares, turns } = report?.[rule] ?? {};
    return (rule === 'fewestTurns' ? turns : squares) ?? WORDS[languageAt(element)].outcomes[outcome];
  });
  return scores?.join(' ');
}

/** The link's own text stays until there is a value. */
async function showValue(link: HTMLElement, keys: URLSearchParams, name: string): Promise<void> {
  const [target] = targetsOf(link, keys);
  if (!target) return blame(link, bad(keys, 'figure'));
  const place = document.createElement('span');
  place.style.whiteSpace = 'nowrap';
  const refresh = (): void => {
    if (!link.isConnected && !place.isConnected) values.delete(refresh);
    const value = liveValue(target, name);
    if (value) link.replaceWith(place);
    else if (target.maze?.shown.answer) blame(link, bad(keys, 'value'));
    if (value) render(value, place);
  };
  values.add(refresh);
  await target.start();
  refresh();
}

export function upgradeLinksWithin(element: Element): void {
  for (const link of element.matches(LINK)
    ? [element as HTMLAnchorElement]
    : element.querySelectorAll<HTMLAnchorElement>(LINK)) {
    const keys = keysOf(link);
    const name = keys?.get('value')?.toLowerCase();
    if (keys) link.style.textDecoration = 'underline dotted 2px';
    // A route's name is no colour, and is ignored.
    if (keys?.has('path')) link.style.textDecoration = `underline solid 3px ${keys.get('path')}`;
    if (keys && name) void showValue(link, keys, name);
  }
}

export function listenToProse(): void {
  const listen = (event: Event): void => {
    const link = (event.target as Element).closest?.<HTMLAnchorElement>(LINK);
    const keys = keysOf(link ?? null);
    unlight?.();
    unlight = undefined;
    if (!link || !keys || event.type === 'focusout') return;
    light(link, keys);
    if (event.type !== 'click') return;
    // A site's own router must not see the click either.
    event.preventDefault();
    event.stopPropagation();
    void follow(link, keys);
  };
  for (const type of ['pointerover', 'focusin', 'focusout', 'click']) addEventListener(type, listen, true);
  addEventListener('solve', () => {
    for (const refresh of values) refresh();
  });
}
