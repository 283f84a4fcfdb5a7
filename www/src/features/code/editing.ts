// Applies an edit in the code editor to the saved work.

import type { Store } from '../../app/store';
import type { Code } from '../../app/work';

/** A replacement leaves nothing of the earlier text but white space. */
export type EditKind = 'deletion' | 'replacement' | 'other';

export function editCode(store: Store, code: Code, change: EditKind): void {
  const { state } = store;
  // The editor's own Undo has put back the program that was deleted.
  if (store.restoreReplaced((intact) => intact.code?.text === code.text)) return;
  if (state.code?.text.trim() && (change === 'replacement' || !code.text.trim())) {
    store.startOver(
      (intact) => ({ ...intact, code }),
      (intact) => ({ ...intact, code: undefined }),
      'code',
    );
  } else if (change === 'deletion') {
    store.commitDeletion({ ...state, code }, 'code-deletion');
  } else {
    store.commit({ ...state, code }, 'code');
  }
}
