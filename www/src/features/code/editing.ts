// Applies an edit of the code or of a sample to the saved work.

import type { Store } from '../../app/store';
import type { Code, SearchSetup, Work } from '../../app/work';
import type { Sample } from '../../engine/playground';

/** A replacement leaves nothing of the earlier text but white space. */
export type EditKind = 'deletion' | 'replacement' | 'other';

export type SetupText = 'reference' | 'generator' | 'otherSample';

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

/** A longer input would make the text box and the saved work slow. */
export const MAX_INPUT_LENGTH = 2_200_000;

const NO_CHOICES: SearchSetup = { shape: undefined, reversed: undefined };

/** Clearing or replacing a text starts a new item. Any text may change the order of the shapes, so their choice is reset. */
export function editSetupText(store: Store, field: SetupText, text: string, change: EditKind): void {
  const withText = (work: Work, own = text): Work => ({
    ...work,
    search: { ...work.search, ...NO_CHOICES, [field]: own },
  });
  if (store.state.search?.[field]?.trim() && (change === 'replacement' || !text.trim()))
    store.startOver(withText, (intact) => withText(intact, ''), field);
  else if (change === 'deletion') store.commitDeletion(withText(store.state), `${field}-deletion`);
  else store.commit(withText(store.state), field);
}

/** Emptying or replacing a text starts a new item, as it does for the code. */
export function editSample(
  store: Store,
  side: keyof Sample,
  text: string,
  change: EditKind,
  gesture: unknown = side,
): void {
  const { state } = store;
  const isNewInput = side === 'input' && state.sample?.input.trim() && (change === 'replacement' || !text.trim());
  // The choices of a shape are about the sample, which an edit of a failing input leaves as it is.
  const keepsChoices = side !== 'input' || (state.search?.found && !isNewInput);
  const withText = (work: Work, own = text): Work => ({
    ...work,
    sample: { input: '', expected: '', ...work.sample, [side]: own },
    search: keepsChoices ? work.search : work.search && { ...work.search, ...NO_CHOICES, found: undefined },
  });
  if (isNewInput) store.startOver(withText, (intact) => withText(intact, ''), gesture);
  else if (change === 'deletion') store.commitDeletion(withText(state), `${side}-deletion`);
  else store.commit(withText(state), gesture);
}
