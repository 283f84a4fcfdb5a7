// Keeping the work across reloads. docs/links.md gives the format; version 1 must stay readable for good.

import { decodeLink, type Writing } from '../engine';
import { fromLink, SHOWN_CHARACTERS, type State, withText } from './state';
import { keep, recall } from './storage';

interface Draft {
  version: 1;
  link: string;
  writing: Writing;
  text?: string | undefined;
  walls?: string | undefined;
}

const WRITINGS: Writing[] = ['poj3083', 'hdu1728', 'grid', 'array'];
const SHELF_LENGTH = 5;

function parse(json: string | undefined): unknown {
  try {
    return JSON.parse(json ?? '');
  } catch {
    return undefined;
  }
}

export function restore(json: string | undefined): State | undefined {
  const { version, link, writing, text, walls } = (parse(json) ?? {}) as Partial<Draft>;
  const decoded = version === 1 && typeof link === 'string' ? decodeLink(link) : 'damaged';
  if (typeof decoded === 'string') return undefined;
  const state = fromLink(decoded);
  const typed = typeof text === 'string' ? withText(state, text, walls && String(walls)).typed : undefined;
  return { ...state, writing: WRITINGS.find((known) => known === writing) ?? state.writing, typed };
}

/** Drafts that a link or another tab took the place of, the latest first. */
export function shelf(): string[] {
  const drafts = parse(recall('shelf'));
  return Array.isArray(drafts) ? drafts.filter((draft) => typeof draft === 'string') : [];
}

export class Drafts {
  /** The stored draft that this tab is working on, and so may overwrite. */
  private own: string | undefined;

  /** This tab's work from before a reload. */
  resumeTab(): State | undefined {
    const json = recall('tab', 'sessionStorage');
    this.own = json;
    return restore(json);
  }

  resumeStored(): State | undefined {
    const state = restore(recall('draft'));
    this.own = state && recall('draft');
    return state;
  }

  /** From now on the stored draft is someone else's work. */
  disown(): void {
    this.own = undefined;
  }

  /** Only edited work becomes the stored draft. Says whether all that should be kept was kept. */
  save(state: State, link: string, isEdited: boolean): boolean {
    const { text, walls } = state.typed ?? {};
    const fits = text !== undefined && text.length <= SHOWN_CHARACTERS;
    const json = JSON.stringify({
      version: 1,
      link,
      writing: state.writing,
      ...(fits && { text, walls }),
    } satisfies Draft);
    if (!keep('tab', json, 'sessionStorage')) keep('tab', '', 'sessionStorage');
    const stored = recall('draft');
    const isForeign = stored !== undefined && stored !== this.own && stored !== json;
    if (!isEdited && (isForeign || stored === undefined)) return true;
    const shelved = [...new Set([stored, ...shelf()])].slice(0, SHELF_LENGTH);
    if ((isForeign && !keep('shelf', JSON.stringify(shelved))) || !keep('draft', json)) return false;
    this.own = json;
    return true;
  }
}
