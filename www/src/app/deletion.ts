import type { State } from './saved/item';
import { refusalOf } from './work';

/** A pause this long suggests that the deletions before it were a finished edit. */
const PAUSE_MS = 2000;

/** A series of edits that only deleted text or code, possibly all of it. */
export class Deletion {
  /** The latest state in the series that may be finished work: its text parses, and the user paused there. */
  resumedAt: State | undefined;

  /** `first` is the state before the first deletion. */
  constructor(readonly first: State) {}

  /** Any other edit ends the series, so every later revision of the same item belongs to it. */
  includes({ item, revision }: State): boolean {
    return item === this.first.item && revision > this.first.revision;
  }

  continueFrom(state: State, idleMs: number): void {
    // Undo may have gone back past `resumedAt`.
    if (this.resumedAt && this.resumedAt.revision > state.revision) this.resumedAt = undefined;
    if (this.includes(state) && idleMs > PAUSE_MS && !refusalOf(state)) this.resumedAt = state;
  }
}
