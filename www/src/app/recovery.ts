// A WebAssembly trap is an engine bug and may corrupt the engine's memory. The user's work is kept outside that memory.

import { restart } from '../engine/playground';
import { example } from './examples';
import type { Store } from './store';

/** A maze that traps again within this time is replaced by an example. It remains in My work. */
const REPEAT_MS = 1000;
const MAX_REPEATS = 3;

export function recoverFromTraps(store: Store): void {
  let last = Number.NEGATIVE_INFINITY;
  let repeats = 0;
  const recover = (error: unknown): void => {
    if (!(error instanceof WebAssembly.RuntimeError)) return;
    repeats = performance.now() - last < REPEAT_MS ? repeats + 1 : 0;
    last = performance.now();
    if (repeats > MAX_REPEATS) return;
    restart();
    store.model.dropExplanation();
    try {
      if (repeats === 0) store.setView({ ...store.state.view, step: undefined });
      else store.openUnsaved(example('threeWays'));
      store.save();
      store.showNotice({ text: () => store.words.restarted });
    } catch (next) {
      // An exception thrown in an error handler reaches no other handler, so it is handled here.
      recover(next);
    }
  };
  addEventListener('error', ({ error }) => recover(error));
  addEventListener('unhandledrejection', ({ reason }) => recover(reason));
}
