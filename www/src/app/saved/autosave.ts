// Saves the current work automatically, and warns before leaving the page if some work could not be stored.

import type { Store } from '../store';
import type { SavedItem } from './item';
import { isItemKey } from './library';

/** A large maze is slow to encode, so saving waits for a pause in the stroke. */
const DEBOUNCE_MS = 300;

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
    // An item's first change is saved at once, because it decides which record a reload must find.
    timer = setTimeout(save, seen.item === saved ? DEBOUNCE_MS : 0);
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
    if (store.unexported.length) event.preventDefault();
  });
}
