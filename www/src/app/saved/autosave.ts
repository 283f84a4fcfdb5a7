// Writes the work on show to its record, and guards what storage would not take.

import type { Store } from '../store';
import type { SavedItem } from './item';
import { isItemKey } from './library';

/** A large maze takes time to encode, so a stroke is saved once it pauses. */
const SETTLE_MS = 300;

export function startAutosave(store: Store): void {
  const { library } = store;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let seen = store.state;
  let saved: SavedItem | undefined;

  const save = (): void => {
    clearTimeout(timer);
    store.save();
  };
  store.listeners.add(() => {
    if (store.state === seen || !store.state.item.isDirty) return;
    seen = store.state;
    clearTimeout(timer);
    // A piece's first change settles which record is its own, and a reload must find that.
    timer = setTimeout(save, seen.item === saved ? SETTLE_MS : 0);
    saved = seen.item;
  });
  addEventListener('storage', ({ key }) => {
    if (!isItemKey(key)) return;
    save();
    library.refresh();
    store.notify();
  });
  addEventListener('pagehide', save);
  document.addEventListener('visibilitychange', save);
  addEventListener('beforeunload', (event) => {
    save();
    if (store.unfiled.length) event.preventDefault();
  });
}
