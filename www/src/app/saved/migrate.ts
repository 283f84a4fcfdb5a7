// Version 1 stored one draft, a shelf of the five before it, and a draft for each tab. Each becomes a saved item.

import { forget, keep, recall } from '../storage';
import { newId } from './item';
import type { Library } from './library';
import { asStoredWork, parse, type StoredWork, workOf } from './record';

function decode(json: unknown): StoredWork | undefined {
  const value = typeof json === 'string' ? parse(json) : undefined;
  const draft = Object(value).version === 1 ? asStoredWork(value) : undefined;
  return draft && workOf(draft) ? draft : undefined;
}

/** Returns the id of the item that this tab was showing, if any. */
export function migrate(library: Library): string | undefined {
  let time = Date.now();
  const adopt = (json: unknown): string | undefined => {
    const draft = decode(json);
    const twin = draft && library.twinOf(draft);
    const id = twin?.id ?? newId();
    if (draft && !twin) library.put(id, { time: time--, draft }, 0);
    return draft && id;
  };
  const isLeft = (id: string | undefined): boolean => !id || !library.entry(id)?.isStored;

  // Each old key is removed first to free space, and written back with whatever could not be migrated.
  const draft = recall('draft');
  const shelf = parse(recall('shelf'));
  const tab = recall('tab', 'sessionStorage');
  if (draft !== undefined) {
    forget('draft');
    if (isLeft(adopt(draft))) keep('draft', draft);
  }
  if (Array.isArray(shelf)) {
    forget('shelf');
    const left = shelf.filter((json) => isLeft(adopt(json)));
    if (left.length) keep('shelf', JSON.stringify(left));
  }
  const shown = tab ? adopt(tab) : undefined;
  if (!isLeft(shown)) forget('tab', 'sessionStorage');
  return shown;
}
