// Plain links that drive a figure, such as `#mazewalk?cell=2,2`, and those that show a live value.

import { render } from 'lit/html.js';
import { languageAt } from '../../figure/environment';
import { WORDS } from '../../words';
import { cell, type FigureFault } from '../attributes';
import { figureChanges } from '../markup-content';
import { faultOf, LINK, paramsOf, settingsIn, targetsOf } from './link';
import { liveValue } from './live-value';

const links = new Map<Element, ProseLink>();
let clearHighlight: (() => void) | undefined;
let isRefreshQueued = false;

/** A link's figure starts when the link becomes visible, so that a broken link is marked as such. */
const visibility = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) if (isIntersecting) void links.get(target)?.targets[0]?.start();
});

class ProseLink {
  /** The element that replaces the link while there is a live value. */
  private readonly value = document.createElement('span');
  private readonly title: string;
  private fault: FigureFault | undefined;

  constructor(
    private readonly link: HTMLAnchorElement,
    private readonly params: URLSearchParams,
  ) {
    this.title = link.title;
    this.value.style.whiteSpace = 'nowrap';
    visibility.observe(link);
  }

  get targets(): ReturnType<typeof targetsOf> {
    return targetsOf(this.value.isConnected ? this.value : this.link, this.params);
  }

  refresh(): void {
    const { link, params, value } = this;
    if (!link.isConnected && !value.isConnected) {
      visibility.unobserve(link);
      links.delete(link);
      return;
    }
    const { targets } = this;
    const [target] = targets;
    const name = params.get('value')?.toLowerCase();
    this.fault = faultOf(params, targets);
    this.decorate();
    if (!name) return;
    void target?.start();
    const content = target && !this.fault ? liveValue(target, name) : undefined;
    if (content !== undefined) render(content, value);
    // The link's own text is shown when there is no value.
    if (content === undefined) value.replaceWith(link);
    else link.replaceWith(value);
  }

  /** Marks a broken link with a wavy underline, and puts the reason in its title. */
  private decorate(): void {
    const { link, fault } = this;
    const title = fault?.(WORDS[languageAt(link)]) ?? this.title;
    const colour = this.params.get('path');
    if (title !== link.title) link.title = title;
    link.style.textDecoration = fault ? 'underline wavy red' : 'underline dotted 2px';
    // If `path` is a route name and not a colour, the browser ignores this style.
    if (colour && !fault) link.style.textDecoration = `underline solid 3px ${colour}`;
  }

  /** Highlights the link's cell or path in every figure of the group. */
  highlight(): void {
    const members = this.fault ? [] : this.targets.flatMap(({ group }) => group);
    let isHighlighted = members.length > 0;
    const apply = (): void => {
      this.link.style.background = isHighlighted ? '#ffc83d50' : '';
      for (const { mazeCanvas } of members.flatMap(({ figure }) => figure ?? [])) {
        mazeCanvas.highlightedPath = (isHighlighted && this.params.get('path')) || undefined;
        mazeCanvas.point('highlighted', isHighlighted ? cell(this.params.get('cell') ?? '') : undefined);
      }
    };
    void members[0]?.start().then(() => isHighlighted && !faultOf(this.params, members) && apply());
    clearHighlight = (): void => {
      isHighlighted = false;
      apply();
    };
  }

  async follow(): Promise<void> {
    const { params, targets: named } = this;
    await named[0]?.start();
    // A figure without playback forwards a step to the members of its group that have it.
    const peers = named[0]?.maze?.isStatic ? named[0].group : named;
    const players =
      params.has('step') || params.has('play') ? peers.filter(({ maze }) => maze?.isStatic === false) : [];
    const targets = players.length ? players : named;
    const [first] = targets;
    if (!first) return;
    const settings = settingsIn(params);
    for (const target of settings.length ? targets : []) target.override(settings);
    if (params.has('play')) first.setPlaying(params.get('play') !== 'false');
    const { top, bottom } = first.element.getBoundingClientRect();
    // A figure is brought into view unless nearly all of it is there, as the change may be in the hidden part.
    const hidden = Math.max(-top, bottom - innerHeight);
    if (hidden > (bottom - top) / 5) first.element.scrollIntoView({ block: 'nearest' });
  }
}

/** Refreshes the links in a later task, when new figures have been rendered and have a position. */
export function refreshLinks(): void {
  if (isRefreshQueued || !links.size) return;
  isRefreshQueued = true;
  setTimeout(refreshNow);
}

function refreshNow(): void {
  isRefreshQueued = false;
  for (const link of links.values()) link.refresh();
}

export function upgradeLinksWithin(element: Element): void {
  const found = element.matches(LINK) ? [element] : element.querySelectorAll(LINK);
  for (const link of found as Iterable<HTMLAnchorElement>) {
    const params = links.has(link) ? undefined : paramsOf(link);
    if (!params) continue;
    links.set(link, new ProseLink(link, params));
    refreshLinks();
  }
}

export function listenToProse(): void {
  const listen = (event: Event): void => {
    const element = (event.target as Element).closest?.(LINK);
    const link = element && links.get(element);
    clearHighlight?.();
    clearHighlight = undefined;
    if (!link || event.type === 'focusout') return;
    link.highlight();
    if (event.type !== 'click') return;
    // A site's own router must not see the click either.
    event.preventDefault();
    event.stopPropagation();
    void link.follow();
  };
  for (const type of ['pointerover', 'focusin', 'focusout', 'click']) addEventListener(type, listen, true);
  addEventListener('solve', refreshLinks);
  addEventListener('beforeprint', () => queueMicrotask(refreshNow));
  figureChanges.addEventListener('change', refreshLinks);
}
