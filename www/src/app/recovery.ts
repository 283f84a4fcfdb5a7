// A trap is a bug in the engine, and leaves its memory in any state. The work is not in there.

import { restart } from '../engine/playground';
import { example } from './examples';
import type { Store } from './store';

/** A maze that traps again this soon is given up, and stays in My mazes. */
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
      // What a handler of errors throws is reported to no handler.
      recover(next);
    }
  };
  addEventListener('error', ({ error }) => recover(error));
  addEventListener('unhandledrejection', ({ reason }) => recover(reason));
}
