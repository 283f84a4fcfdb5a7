// A WebAssembly trap is an engine bug and may corrupt the engine's memory. The user's work is kept outside that memory.

import { restart } from '../engine/playground';
import { example } from './examples';
import type { Store } from './store';

/** A maze that traps again within this time is replaced by an example. It remains in My mazes. */
const RELAPSE_MS = 1000;
const MOST_RELAPSES = 3;

export function recoverFromTraps(store: Store): void {
  let last = Number.NEGATIVE_INFINITY;
  let relapses = 0;
  const recover = (error: unknown): void => {
    if (!(error instanceof WebAssembly.RuntimeError)) return;
    relapses = performance.now() - last < RELAPSE_MS ? relapses + 1 : 0;
    last = performance.now();
    if (relapses > MOST_RELAPSES) return;
    restart();
    store.shown.forgetMemory();
    try {
      if (relapses === 0) store.look({ ...store.state.view, step: undefined });
      else store.visit(example('threeWays'));
      store.save();
      store.tell({ text: () => store.words.restarted });
    } catch (next) {
      // An exception thrown in an error handler reaches no other handler, so it is handled here.
      recover(next);
    }
  };
  addEventListener('error', ({ error }) => recover(error));
  addEventListener('unhandledrejection', ({ reason }) => recover(reason));
}
