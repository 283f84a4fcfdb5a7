// Opens a file that mazewalk saved: one item, or an export of all items.

import type { Store } from '../store';
import { decodeFile, type ItemRecord, type RecordFault, workOf } from './record';

function importAll(store: Store, records: (ItemRecord | RecordFault)[]): () => string {
  const valid = records.filter((record) => typeof record !== 'string').filter(({ draft }) => workOf(draft));
  const newer = records.filter((record) => record === 'newer').length;
  store.save();
  const added = store.library.importAll(valid);
  const counts = { added, present: valid.length - added, newer, damaged: records.length - valid.length - newer };
  return () => store.words.imported(counts);
}

/** Shows a single item. For an export or an error, returns the message for the user. */
export function openSavedFile(store: Store, json: string): (() => string) | undefined {
  const found = decodeFile(json);
  if (Array.isArray(found)) return importAll(store, found);
  if (typeof found === 'string') return () => store.words.fileFaults[found];
  const work = workOf(found.draft);
  if (!work) return () => store.words.fileFaults.damaged;
  store.createItem(work, { name: found.name, figures: found.figures });
  return undefined;
}
