// Puts a failing input in place of the user's sample, and the sample back.

import type { Store } from '../../../app/store';
import { isSameSample, type Work } from '../../../app/work';
import type { Sample } from '../../../engine/playground';
import { originalSample } from './find-bug';

/** A failing input that the user has edited is their work, so it stays in an item of its own. */
function change(store: Store, work: Work): void {
  const { sample, search, item } = store.state;
  if (search?.found && !isSameSample(sample, search.found.failing))
    store.createItem(work, { name: store.library.copyName(item.notes.name) });
  else store.commit(work);
}

export function showSample(store: Store, failing: Sample): void {
  const { state } = store;
  if (isSameSample(state.sample, failing)) return;
  const original = originalSample(state);
  const found = isSameSample(original, failing) ? undefined : { original, failing };
  change(store, { ...state, sample: failing, search: { ...state.search, found } });
}

export const showOriginalSample = (store: Store): void => showSample(store, originalSample(store.state));
