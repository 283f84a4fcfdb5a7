// Ties the store to the address bar and to storage.

import { decodeLink, isLink } from '../engine';
import { Drafts, restore } from './drafts';
import { fromLink, linkOf, type State } from './state';
import { recall } from './storage';
import type { Store } from './store';
import { closeDialog } from './widgets';

/** Safari allows only 100 changes of the address in 10 seconds, and large mazes take time to encode. */
const SETTLE_MS = 300;
const LONGEST_ADDRESS = 8000;
/** Marks a history entry whose address the playground wrote, as against a link that was followed. */
const OWN_ENTRY = 'mazewalk';

function setAddress(mark: string | null, address: string): void {
  try {
    history.replaceState(mark, '', address);
  } catch {
    // A sandboxed frame may not change its address.
  }
}

export function startSession(store: Store): void {
  const drafts = new Drafts();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let hasWarned = false;

  const save = (): void => {
    if (timer === undefined) return;
    clearTimeout(timer);
    timer = undefined;
    const link = linkOf(store.state);
    if (!drafts.save(store.state, link, store.isEdited) && !hasWarned) {
      hasWarned = true;
      store.tell({ text: (words) => words.notSaved });
    }
    setAddress(OWN_ENTRY, location.href.split('#')[0] + (link.length <= LONGEST_ADDRESS ? `#${link}` : ''));
  };

  const linked = (): State | undefined => {
    const fragment = location.hash.slice(1);
    const link = isLink(fragment) ? decodeLink(fragment) : undefined;
    if (typeof link === 'string') store.tell({ text: (words) => words.element.linkFaults[link] });
    if (typeof link !== 'object') return undefined;
    const draft = restore(recall('draft'));
    if (draft && linkOf(draft) !== fragment) {
      store.tell({
        text: (words) => words.linkOpened,
        action: { label: (words) => words.backToDraft, run: () => store.commit(draft) },
      });
    }
    return fromLink(link);
  };

  store.beforeVisit = (): void => {
    save();
    drafts.disown();
  };

  const first = (history.state === OWN_ENTRY ? drafts.resumeTab() : undefined) ?? linked() ?? drafts.resumeStored();
  if (first) store.replace(first);
  let saved = store.state;
  store.listeners.add(() => {
    if (store.state === saved) return;
    saved = store.state;
    clearTimeout(timer);
    timer = setTimeout(save, SETTLE_MS);
  });
  addEventListener('hashchange', ({ newURL }) => {
    // Work that is not saved yet goes into the draft first, which rewrites the address.
    if (timer !== undefined) {
      save();
      setAddress(null, newURL);
    }
    closeDialog();
    const state = linked();
    if (state) store.visit(state);
  });
  addEventListener('pagehide', save);
  document.addEventListener('visibilitychange', save);
}
