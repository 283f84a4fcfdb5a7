// Ties the store to the address bar and to the browser's Back and Forward.

import { linkKind, type View } from '../engine';
import { isRunLink } from '../figure/run-link';
import { firstWorkOf } from './problems';
import { isRunOf, withRunOf, workOfRunLink } from './run-link';
import { type OpenedItem, SavedItem } from './saved/item';
import { migrate } from './saved/migrate';
import {
  asNotes,
  asStoredWork,
  type ItemNotes,
  parseJson,
  type StoredWork,
  storedFormOf,
  workOf,
} from './saved/record';
import { readStorage, writeStorage } from './storage';
import type { Notice, Store } from './store';
import { ANY_PROBLEM, cellsIn, linkOf, type Work, workOfLink } from './work';

/** Safari allows only 100 changes of the address in 30 seconds. */
const ADDRESS_INTERVAL_MS = 320;
const MAX_ADDRESS_LENGTH = 8000;
/** Mazes with more cells than this never fit in an address, however well they compress. */
const MAX_ADDRESS_CELLS = 3_200_000;
/** Encoding more cells than this would slow a stroke, so the address update waits for a pause. */
const QUICK_CELLS = 100_000;
/** The history state that version 1 wrote. */
const VERSION_1_ENTRY = 'mazewalk';
const BOOKMARK_KEY = 'bookmark';

/** The state that the playground writes to a history entry. An entry without it comes from a followed link. */
interface Bookmark {
  /** The saved item's id. Existing history entries use this key. */
  piece: string;
  isOwn: boolean;
  index: number;
  view: View;
  /** The work itself, if storage does not have it. */
  draft?: StoredWork | undefined;
  notes?: ItemNotes | undefined;
  isAtRisk: boolean;
}

function writeAddress({ state, library }: Store): void {
  const { item, mazes, index, view } = state;
  const link = cellsIn(mazes) <= MAX_ADDRESS_CELLS ? linkOf(state) : '';
  const fits = link !== '' && link.length <= MAX_ADDRESS_LENGTH;
  const isAtRisk = library.unstoredItems.some(({ id }) => id === item.id);
  const draft = fits && (isAtRisk || !item.lastSynced) ? storedFormOf(state) : undefined;
  const bookmark: Bookmark = {
    piece: item.id,
    isOwn: item.isOwn,
    index,
    view,
    draft,
    notes: draft && item.notes,
    isAtRisk,
  };
  const address = new URL(location.href);
  address.hash = fits && !state.sample ? link : '';
  if (state.sample) address.searchParams.set('problem', ANY_PROBLEM);
  else if (address.searchParams.get('problem') !== state.view.problem) address.searchParams.delete('problem');
  try {
    history.replaceState(bookmark, '', isRunOf(location.hash.slice(1), state) ? undefined : address);
  } catch {
    // A sandboxed frame may not change its address.
  }
}

/** Opens the item that a history entry was showing. */
function resume({ library }: Store, bookmark: Bookmark): OpenedItem | undefined {
  const listed = library.entry(bookmark.piece);
  const draft = bookmark.isAtRisk && listed?.isStored === false ? undefined : asStoredWork(bookmark.draft);
  const work = draft && (bookmark.isAtRisk || !listed) ? workOf(draft) : undefined;
  if (work) {
    const notes = asNotes(bookmark.notes);
    const item = bookmark.isAtRisk
      ? new SavedItem().touch()
      : Object.assign(new SavedItem(work), { copiedNotes: notes });
    // The stored form of the work has no walk.
    return { ...work, view: { ...work.view, walk: bookmark.view.walk }, item: Object.assign(item, { notes }) };
  }
  const state = library.open(bookmark.piece);
  if (!state) return undefined;
  state.item.isOwn ||= bookmark.isOwn;
  const fits = bookmark.view.problem === state.view.problem && bookmark.index < state.mazes.length;
  return fits ? { ...state, index: bookmark.index, view: { ...bookmark.view, hidden: undefined } } : state;
}

/** Returns the work in a link, or a notice that says why it cannot be read. */
function readLink(store: Store, fragment: string): Work | Notice {
  const found = isRunLink(fragment) ? workOfRunLink(fragment) : workOfLink(fragment);
  return typeof found === 'string' ? { text: () => store.words.figure.linkFaults[found] } : found;
}

function linkNotice(store: Store): Notice | undefined {
  const [latest] = store.library.list();
  if (!latest) return undefined;
  return {
    text: () => store.words.linkOpened,
    action: { label: () => store.words.backToLatest, run: () => store.reopen(latest.id) },
  };
}

export function openLink(store: Store, fragment: string): void {
  const found = readLink(store, fragment);
  if ('mazes' in found) store.openUnsaved(found);
  store.showNotice('mazes' in found ? linkNotice(store) : found);
}

function linkInAddress(): string | undefined {
  const fragment = location.hash.slice(1);
  return linkKind(fragment) ? fragment : undefined;
}

const asBookmark = (state: unknown): Bookmark | undefined => (Object(state).piece ? (state as Bookmark) : undefined);

/** Chromium drops an entry's state if the address changes while a reload is under way, so the tab keeps a copy. */
function reloadedBookmark(): Bookmark | undefined {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const isLost = history.state === null && navigation?.type === 'reload';
  return asBookmark(isLost ? parseJson(readStorage(BOOKMARK_KEY, 'sessionStorage')) : history.state);
}

/** Shows what this tab showed before a reload, or else the address's link or problem, or else the newest item. */
function showFirst(store: Store): void {
  const { library } = store;
  const oldTab = migrate(library);
  const bookmark = reloadedBookmark();
  const fragment = linkInAddress();
  const resumed = bookmark
    ? resume(store, bookmark)
    : history.state === VERSION_1_ENTRY && oldTab && library.open(oldTab);
  const found = resumed || fragment === undefined ? undefined : readLink(store, fragment);
  if (found && 'mazes' in found) {
    store.replace({ ...found, item: new SavedItem(found), revision: 0 });
    if (!bookmark) store.showNotice(linkNotice(store));
    return;
  }
  const problem = new URLSearchParams(location.search).get('problem')?.toLowerCase();
  const asked = problem === undefined || fragment !== undefined ? undefined : firstWorkOf(problem);
  if (asked) store.chosenProblem = problem;
  const first =
    resumed || (asked && { ...asked, item: new SavedItem(asked) }) || library.open(library.list()[0]?.id ?? '');
  if (first) store.replace({ ...withRunOf(fragment, first), revision: 0 });
  const isUnknown = problem !== undefined && fragment === undefined && !asked;
  store.showNotice(isUnknown ? { text: () => store.words.noSuchProblem(problem) } : found);
}

/** `onLeave` is called when Back or Forward leaves the current work. */
export function startSession(store: Store, onLeave: () => void): void {
  showFirst(store);
  let written: unknown[] = [store.state, store.library.revision, undefined];
  let timer: ReturnType<typeof setTimeout> | undefined;
  let writtenAt = Number.NEGATIVE_INFINITY;
  const write = (): void => {
    clearTimeout(timer);
    timer = undefined;
    writtenAt = performance.now();
    writeAddress(store);
  };
  // A reload may have happened before the address was updated for the item.
  if (reloadedBookmark()) write();
  store.listeners.add(() => {
    const { state, library } = store;
    const now = [state, library.revision, `${state.item.id} ${state.item.isOwn} ${library.unstoredItems.length}`];
    if (now[0] === written[0] && now[1] === written[1]) return;
    // The item's id is written at once, because the user may navigate away at any moment.
    if (now[2] !== written[2]) write();
    else if (cellsIn(state.mazes) <= QUICK_CELLS)
      timer ??= setTimeout(write, writtenAt + ADDRESS_INTERVAL_MS - performance.now());
    else {
      clearTimeout(timer);
      timer = setTimeout(write, ADDRESS_INTERVAL_MS);
    }
    written = now;
  });
  addEventListener('pagehide', () => writeStorage(BOOKMARK_KEY, JSON.stringify(history.state), 'sessionStorage'));
  addEventListener('popstate', () => {
    const bookmark = asBookmark(history.state);
    const fragment = linkInAddress();
    clearTimeout(timer);
    timer = undefined;
    onLeave();
    const state = bookmark && resume(store, bookmark);
    if (state) store.goTo(withRunOf(fragment, state));
    else if (fragment !== undefined) openLink(store, fragment);
    // A deleted item's address is not a link that the user opened, so it gets no notice.
    if (bookmark || fragment === undefined) store.showNotice(undefined);
  });
}
