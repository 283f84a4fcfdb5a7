// The saved items, each in its own storage record. Only the user deletes saved work.

import { readStorage, removeStorage, requestPersistence, storageKeysAfter, writeStorage } from '../storage';
import { addsNothing } from '../work';
import { newId, type OpenedItem, SavedItem, type State } from './item';
import {
  decodeRecord,
  encodeArchive,
  encodeRecord,
  hasOwnFigure,
  type ItemNotes,
  type ItemRecord,
  isSameJson,
  isSameStoredWork,
  parseJson,
  type StoredWork,
  storedFormOf,
  workOf,
} from './record';

const KEY_PREFIX = 'piece.';
/** Sizes in characters. A large record must leave spare storage, so that small ones can still be saved. */
const LARGE_RECORD = 20_000;
const SPARE_STORAGE = 250_000;

export interface ListedItem extends ItemRecord {
  id: string;
  /** False if storage was full, in which case only this tab has the item. */
  isStored: boolean;
}

export class Library {
  /** Counts the changes to the list, from this tab or another. */
  revision = 0;
  private readonly unstored = new Map<string, ItemRecord>();
  private readonly opened = new Map<string, SavedItem>();

  /** Lists the items, newest first. */
  list(): ListedItem[] {
    const ids = new Set([...storageKeysAfter(KEY_PREFIX), ...this.unstored.keys()]);
    return [...ids].flatMap((id) => this.entry(id) ?? []).sort((one, other) => other.time - one.time);
  }

  /** The items that only this tab has, which closing it would lose. */
  get unstoredItems(): ListedItem[] {
    return [...this.unstored.keys()].flatMap((id) => this.entry(id) ?? []);
  }

  entry(id: string): ListedItem | undefined {
    const record = this.unstored.get(id) ?? readRecord(id);
    return record && { ...record, id, isStored: !this.unstored.has(id) };
  }

  open(id: string): OpenedItem | undefined {
    const entry = this.entry(id);
    const work = entry && workOf(entry.draft);
    if (!work) return undefined;
    // Undo may hold earlier states of this item. They share its `SavedItem` unless another tab has changed the record.
    const earlier = this.opened.get(id);
    const isCurrent = earlier?.id === id && (!entry.isStored || isSameStoredWork(entry.draft, earlier.lastSynced));
    const item = isCurrent
      ? earlier
      : Object.assign(new SavedItem(), { id, lastSynced: entry.draft, time: entry.time });
    item.notes = notesOf(entry);
    this.opened.set(id, item);
    return { ...work, item };
  }

  /** Synchronises the state with its record, whichever of them has changed. */
  save(state: State): void {
    const { item } = state;
    const theirs = this.changedElsewhere(item);
    if (!theirs) this.readNotes(state);
    if (!item.isOwn || !(item.isDirty || theirs)) return;
    if (theirs) this.resolveConflict(item, theirs);
    item.isDirty = false;
    this.opened.set(item.id, item);
    const hasOwnNotes =
      (Boolean(item.notes.name) || hasOwnFigure(item.notes)) && !isSameJson(item.notes, item.copiedNotes);
    if (item.original && !hasOwnNotes && addsNothing(state, item.original)) {
      item.lastSynced = undefined;
      this.remove(item.id);
      return;
    }
    const draft = storedFormOf(state);
    if (hasOwnNotes || !this.rejoin(state, draft)) this.put(item.id, { ...item.notes, time: item.time, draft });
  }

  /** Returns the item's record if another tab has written different work to it. */
  changedElsewhere({ id, lastSynced }: SavedItem): ItemRecord | undefined {
    const record = readRecord(id);
    return record && !isSameStoredWork(record.draft, lastSynced) ? record : undefined;
  }

  private readNotes({ item, revision }: State): void {
    const entry = this.entry(item.id);
    if (!entry) return;
    if (entry.name && entry.name !== item.notes.name) item.checkpoint = revision;
    item.notes = notesOf(entry);
  }

  /**
   * Moves this tab's version of an item to a new record, after a conflict with another tab. The name stays with the
   * version that had it.
   */
  private resolveConflict(item: SavedItem, theirs: ItemRecord): void {
    const { id, notes, isDirty } = item;
    const copyName = this.copyName(notes.name);
    const keepsName = !isDirty && notes.name !== undefined && notes.name === theirs.name;
    this.unstored.delete(id);
    this.opened.delete(id);
    if (keepsName) this.annotate(id, { name: copyName });
    else item.notes = { ...notes, name: copyName };
    item.id = newId();
  }

  /** Leaves the state's record and name as they are, and continues the item as a copy. */
  fork(state: State): void {
    const { item } = state;
    item.isDirty ||= !this.changedElsewhere(item);
    this.save(state);
    item.checkpoint = undefined;
    if (!this.entry(item.id)) return;
    this.opened.delete(item.id);
    item.forkedFrom.push(item.id);
    item.id = newId();
    item.lastSynced = undefined;
    item.copiedNotes = { ...item.notes, name: this.copyName(item.notes.name) };
    item.notes = item.copiedNotes;
  }

  /** Drops a copy that has become equal to a record that it was forked from. Returns whether it did. */
  private rejoin({ item, revision }: State, draft: StoredWork): boolean {
    const entries = item.forkedFrom.flatMap((id) => this.entry(id) ?? []);
    const same = entries.find((entry) => entry.isStored && isSameStoredWork(entry.draft, draft));
    if (!same) return false;
    this.remove(item.id);
    item.forkedFrom = item.forkedFrom.filter((id) => id !== same.id);
    Object.assign(item, {
      id: same.id,
      lastSynced: same.draft,
      notes: notesOf(same),
      copiedNotes: {},
      checkpoint: revision,
    });
    this.opened.set(same.id, item);
    return true;
  }

  /** Saves this state in a separate record. */
  saveCopy(state: State): void {
    const { notes, time } = state.item;
    const draft = storedFormOf(state);
    if (!this.findDuplicate(draft, notes) || isSameStoredWork(draft, state.item.lastSynced))
      this.put(newId(), { ...notes, name: this.copyName(notes.name), time: time - 1, draft });
  }

  /** Finds an item that already holds this work and these figures. */
  findDuplicate(draft: StoredWork, { figures }: ItemNotes = {}, among = this.list()): ListedItem | undefined {
    return among.find(
      (entry) => isSameStoredWork(draft, entry.draft) && (!figures || isSameJson(figures, entry.figures)),
    );
  }

  copyName(name: string | undefined): string | undefined {
    if (!name) return undefined;
    const stem = name.replace(/ \(\d+\)$/, '');
    const taken = new Set(this.list().map((entry) => entry.name));
    let number = 2;
    while (taken.has(`${stem} (${number})`)) number++;
    return `${stem} (${number})`;
  }

  /** Encodes every record as one file, including records from a newer release. */
  exportAll(): string {
    const unstored = this.unstoredItems.map(encodeRecord);
    const records = storageKeysAfter(KEY_PREFIX).flatMap((id) =>
      this.unstored.has(id) ? [] : (readStorage(KEY_PREFIX + id) ?? []),
    );
    return encodeArchive([...unstored, ...records.filter((json) => parseJson(json) !== undefined)]);
  }

  /** Adds the records that are not already present, without changing others. Returns how many were added. */
  importAll(records: ItemRecord[]): number {
    const present = this.list();
    const isPresent = (record: ItemRecord): boolean =>
      this.findDuplicate(
        record.draft,
        record,
        record.name ? present.filter(({ name }) => name === record.name) : present,
      ) !== undefined;
    const added = records.filter((record) => !isPresent(record));
    for (const record of added) this.put(newId(), record);
    return added.length;
  }

  /** Writes a record and returns whether storage accepted it. A rejected record stays listed while this tab is open. */
  put(id: string, record: ItemRecord, spare = SPARE_STORAGE): boolean {
    const json = encodeRecord(record);
    const isGrowing = json.length > LARGE_RECORD && json.length > (readStorage(KEY_PREFIX + id)?.length ?? 0);
    const isStored = (!isGrowing || writeStorage('spare', ' '.repeat(spare))) && writeStorage(KEY_PREFIX + id, json);
    if (isGrowing) removeStorage('spare');
    const item = this.opened.get(id);
    if (isStored && item) item.lastSynced = record.draft;
    if (isStored) this.unstored.delete(id);
    else this.unstored.set(id, record);
    if (isStored) requestPersistence();
    this.revision++;
    return isStored;
  }

  annotate(id: string, notes: ItemNotes): void {
    const entry = this.entry(id);
    const item = this.opened.get(id);
    const lastSynced = item?.lastSynced;
    if (entry) this.put(id, { ...entry, ...notes }, 0);
    // The record may hold another tab's changes, and annotating must not mark those as seen by this tab.
    if (entry?.isStored && item) item.lastSynced = lastSynced;
  }

  remove(id: string): void {
    removeStorage(KEY_PREFIX + id);
    this.unstored.delete(id);
    this.refresh();
  }

  /** Retries the unstored records. Call when storage has changed, as space may have been freed. */
  refresh(): void {
    for (const [id, record] of this.unstored) {
      const present = readRecord(id);
      if (!present || isSameStoredWork(present.draft, this.opened.get(id)?.lastSynced)) this.put(id, record);
    }
    this.revision++;
  }
}

const notesOf = ({ name, figures }: ItemNotes): ItemNotes => ({ name, figures });

function readRecord(id: string): ItemRecord | undefined {
  const record = decodeRecord(readStorage(KEY_PREFIX + id));
  return typeof record === 'string' ? undefined : record;
}

export const isItemKey = (storageKey: string | null): boolean => storageKey === null || storageKey.includes(KEY_PREFIX);
