import type { Work } from '../work';
import type { ItemNotes, StoredWork } from './record';

export const newId = (): string => Math.random().toString(36).slice(2, 12);

/** The identity of a saved item and what this tab knows about its record. Undo states refer to it. */
export class SavedItem {
  id = newId();
  notes: ItemNotes = {};
  /** The notes inherited when the item was copied. Inherited notes alone do not justify a record. */
  copiedNotes: ItemNotes = {};
  /** The time of the last change. */
  time = Date.now();
  /** The work that this tab last read from the record or wrote to it. */
  lastSynced: StoredWork | undefined;
  /** Whether this tab has changed or named the item. If so, another tab's edit must not replace this tab's version. */
  isOwn = false;
  /** Whether the item has changes that are not in its record. */
  isDirty = false;
  /** Whether the item was created in this tab and has not been reopened from its record. */
  isFresh = true;
  /** The revision at which the user named or left the item. Undoing past it continues in a copy. */
  checkpoint: number | undefined;
  /** The ids of the records that such copies left behind. Redo returns to one when it reaches the same contents. */
  forkedFrom: string[] = [];
  /** The state that this item replaced, because its text was deleted or a problem's input could not hold its maze. */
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
  /** Increases with each change in this tab. Undo returns to an earlier number. */
  revision: number;
}

/** A state that has no revision because it has not been shown yet. */
export type OpenedItem = Omit<State, 'revision'>;
