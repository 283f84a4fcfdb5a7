// Version 1 stored one draft, a shelf of the five before it, and a draft for each tab. Each becomes a saved item.

import { readStorage, removeStorage, writeStorage } from '../storage';
import { newId } from './item';
import type { Library } from './library';
import { asStoredWork, parseJson, type StoredWork, workOf } from './record';

function decode(json: unknown): StoredWork | undefined {
  const value = typeof json === 'string' ? parseJson(json) : undefined;
  const draft = Object(value).version === 1 ? asStoredWork(value) : undefined;
  return draft && workOf(draft) ? draft : undefined;
}

/** Returns the id of the item that this tab was showing, if any. */
export function migrate(library: Library): string | undefined {
  let time = Date.now();
  const adopt = (json: unknown): string | undefined => {
    const draft = decode(json);
    const duplicate = draft && library.findDuplicate(draft);
    const id = duplicate?.id ?? newId();
    if (draft && !duplicate) library.put(id, { time: time--, draft }, 0);
    return draft && id;
  };
  const isUnmigrated = (id: string | undefined): boolean => !id || !library.entry(id)?.isStored;

  // Each old key is removed first to free space, and written back with whatever could not be migrated.
  const draft = readStorage('draft');
  const shelf = parseJson(readStorage('shelf'));
  const tab = readStorage('tab', 'sessionStorage');
  if (draft !== undefined) {
    removeStorage('draft');
    if (isUnmigrated(adopt(draft))) writeStorage('draft', draft);
  }
  if (Array.isArray(shelf)) {
    removeStorage('shelf');
    const left = shelf.filter((json) => isUnmigrated(adopt(json)));
    if (left.length) writeStorage('shelf', JSON.stringify(left));
  }
  const tabItem = tab ? adopt(tab) : undefined;
  if (!isUnmigrated(tabItem)) removeStorage('tab', 'sessionStorage');
  return tabItem;
}
