import type { State } from './saved/item';
import { refusalOf } from './work';

/** After a pause this long, what was deleted before it may have been an edit of its own. */
const PAUSE_MS = 2000;

/** A series of changes that have only deleted text or code. It may end with none left. */
export class Deletion {
  /** The latest state in the series that could be finished work: it reads, and the user paused there. */
  resumedAt: State | undefined;

  /** `first` is the state before it began. */
  constructor(readonly first: State) {}

  /** Any other change ends the series, so each later revision of the piece is part of it. */
  includes({ item, revision }: State): boolean {
    return item === this.first.item && revision > this.first.revision;
  }

  goOnFrom(state: State, idleMs: number): void {
    // Undo may have gone back past it.
    if (this.resumedAt && this.resumedAt.revision > state.revision) this.resumedAt = undefined;
    if (this.includes(state) && idleMs > PAUSE_MS && !refusalOf(state)) this.resumedAt = state;
  }
}
