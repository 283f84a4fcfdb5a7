import type { Work } from '../work';
import type { StoredWork } from './record';

export const newId = (): string => Math.random().toString(36).slice(2, 12);

/** The identity of a piece of work, and what this tab knows of its record. Undo carries it along with the work. */
export class Piece {
  id = newId();
  name: string | undefined;
  /** When it was last changed. */
  time = Date.now();
  /** The draft that this tab last read from its record or wrote there. */
  known: StoredWork | undefined;
  /** This tab has changed it. */
  isOwn = false;
  /** It has changes that are not in its record. */
  isDirty = false;
  /** It began in this tab, and has not been opened from its record since. */
  isFresh = true;
  /** The user has gone on to another piece since last changing this one. */
  isFinished = false;
  /** The record that holds it as it was finished, while Undo goes back through it. */
  finishedCopy: string | undefined;

  /** An example or a link has an `original`, and gets a record only once it differs from that. */
  constructor(readonly original?: Work) {}

  touch(): this {
    [this.isOwn, this.isDirty, this.isFinished, this.time] = [true, true, false, Date.now()];
    return this;
  }
}

export interface State extends Work {
  piece: Piece;
}
