import type { Work } from '../state';

export const newId = (): string => Math.random().toString(36).slice(2, 12);

/** The identity of a piece of work, and what this tab knows of its record. Undo carries it along with the work. */
export class Piece {
  id = newId();
  name: string | undefined;
  /** When it was last changed. */
  time = Date.now();
  /** The draft that this tab last read from its record or wrote there, as JSON. */
  known: string | undefined;
  /** This tab has changed it. */
  isOwn = false;
  /** It has changes that are not in its record. */
  isDirty = false;

  /** An example or a link has an `original`, and gets a record only once it differs from that. */
  constructor(readonly original?: Work) {}

  touch(): this {
    [this.isOwn, this.isDirty, this.time] = [true, true, Date.now()];
    return this;
  }
}

export interface State extends Work {
  piece: Piece;
}
