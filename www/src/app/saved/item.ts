import type { Work } from '../work';
import type { ItemNotes, StoredWork } from './record';

export const newId = (): string => Math.random().toString(36).slice(2, 12);

/** The identity of a piece of work, and what this tab knows of its record. Undo carries it along with the work. */
export class SavedItem {
  id = newId();
  notes: ItemNotes = {};
  /** The notes that it was given as a copy. They alone do not make it worth a record. */
  copiedNotes: ItemNotes = {};
  /** When it was last changed. */
  time = Date.now();
  /** The draft that this tab last read from its record or wrote there. */
  known: StoredWork | undefined;
  /** This tab has changed or named it, so another tab's edit must not replace this tab's version. */
  isOwn = false;
  /** It has changes that are not in its record. */
  isDirty = false;
  /** It began in this tab, and has not been opened from its record since. */
  isFresh = true;
  /** The revision at which the user named it or left it. Undo goes on from there in a copy. */
  checkpoint: number | undefined;
  /** The records that Undo has left behind in that way. Redo goes back to one when it reaches its contents. */
  forkedFrom: string[] = [];
  /** The state that this piece was started in place of: one whose text was deleted, or that a problem cannot hold. */
  replaces: { state: State; revision: number; why: 'text' | 'problem' } | undefined;

  /** An example or a link has an `original`, and gets a record only once it differs from that. */
  constructor(readonly original?: Work) {}

  touch(): this {
    this.isOwn = true;
    this.isDirty = true;
    this.time = Date.now();
    return this;
  }
}

export interface State extends Work {
  item: SavedItem;
  /** Numbers this tab's changes in order. Undo goes back to an earlier number. */
  revision: number;
}

/** A state that has not been shown yet. */
export type OpenedItem = Omit<State, 'revision'>;
