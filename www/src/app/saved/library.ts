// The saved items, each in its own storage record. Only the user deletes saved work.

import { askToPersist, forget, keep, keysAfter, recall } from '../storage';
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
  parse,
  type StoredWork,
  storedFormOf,
  workOf,
} from './record';

const KEY = 'piece.';
/** Sizes in characters. A large record must leave spare storage, so that small ones can still be saved. */
const LARGE = 20_000;
const SPARE = 250_000;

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
    const ids = new Set([...keysAfter(KEY), ...this.unstored.keys()]);
    return [...ids].flatMap((id) => this.entry(id) ?? []).sort((one, other) => other.time - one.time);
  }

  /** The items that only this tab has, which closing it would lose. */
  get atRisk(): ListedItem[] {
    return [...this.unstored.keys()].flatMap((id) => this.entry(id) ?? []);
  }

  entry(id: string): ListedItem | undefined {
    const record = this.unstored.get(id) ?? stored(id);
    return record && { ...record, id, isStored: !this.unstored.has(id) };
  }

  open(id: string): OpenedItem | undefined {
    const entry = this.entry(id);
    const work = entry && workOf(entry.draft);
    if (!work) return undefined;
    // Undo may hold earlier states of this item. They share its `SavedItem` unless another tab has changed the record.
    const earlier = this.opened.get(id);
    const isCurrent = earlier?.id === id && (!entry.isStored || isSameStoredWork(entry.draft, earlier.known));
    const item = isCurrent ? earlier : Object.assign(new SavedItem(), { id, known: entry.draft, time: entry.time });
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
    if (theirs) this.branchOff(item, theirs);
    item.isDirty = false;
    this.opened.set(item.id, item);
    const hasOwnNotes =
      (Boolean(item.notes.name) || hasOwnFigure(item.notes)) && !isSameJson(item.notes, item.copiedNotes);
    if (item.original && !hasOwnNotes && addsNothing(state, item.original)) {
      item.known = undefined;
      this.remove(item.id);
      return;
    }
    const draft = storedFormOf(state);
    if (hasOwnNotes || !this.rejoin(state, draft)) this.put(item.id, { ...item.notes, time: item.time, draft });
  }

  /** Returns the item's record if another tab has written different work to it. */
  changedElsewhere({ id, known }: SavedItem): ItemRecord | undefined {
    const record = stored(id);
    return record && !isSameStoredWork(record.draft, known) ? record : undefined;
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
  private branchOff(item: SavedItem, theirs: ItemRecord): void {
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
    item.known = undefined;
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
      known: same.draft,
      notes: notesOf(same),
      copiedNotes: {},
      checkpoint: revision,
    });
    this.opened.set(same.id, item);
    return true;
  }

  /** Saves this state in a separate record. */
  setAside(state: State): void {
    const { notes, time } = state.item;
    const draft = storedFormOf(state);
    if (!this.twinOf(draft, notes) || isSameStoredWork(draft, state.item.known))
      this.put(newId(), { ...notes, name: this.copyName(notes.name), time: time - 1, draft });
  }

  /** Finds an item that already holds this work and these figures. */
  twinOf(draft: StoredWork, { figures }: ItemNotes = {}, among = this.list()): ListedItem | undefined {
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
    const unstored = this.atRisk.map(encodeRecord);
    const records = keysAfter(KEY).flatMap((id) => (this.unstored.has(id) ? [] : (recall(KEY + id) ?? [])));
    return encodeArchive([...unstored, ...records.filter((json) => parse(json) !== undefined)]);
  }

  /** Adds the records that are not already present, without changing others. Returns how many were added. */
  importAll(records: ItemRecord[]): number {
    const present = this.list();
    const isPresent = (record: ItemRecord): boolean =>
      this.twinOf(record.draft, record, record.name ? present.filter(({ name }) => name === record.name) : present) !==
      undefined;
    const added = records.filter((record) => !isPresent(record));
    for (const record of added) this.put(newId(), record);
    return added.length;
  }

  /** Writes a record and returns whether storage accepted it. A rejected record stays listed while this tab is open. */
  put(id: string, record: ItemRecord, spare = SPARE): boolean {
    const json = encodeRecord(record);
    const isGrowing = json.length > LARGE && json.length > (recall(KEY + id)?.length ?? 0);
    const isStored = (!isGrowing || keep('spare', ' '.repeat(spare))) && keep(KEY + id, json);
    if (isGrowing) forget('spare');
    const item = this.opened.get(id);
    if (isStored && item) item.known = record.draft;
    if (isStored) this.unstored.delete(id);
    else this.unstored.set(id, record);
    if (isStored) askToPersist();
    this.revision++;
    return isStored;
  }

  annotate(id: string, notes: ItemNotes): void {
    const entry = this.entry(id);
    const item = this.opened.get(id);
    const known = item?.known;
    if (entry) this.put(id, { ...entry, ...notes }, 0);
    // The record may hold another tab's changes, and annotating must not mark those as seen by this tab.
    if (entry?.isStored && item) item.known = known;
  }

  remove(id: string): void {
    forget(KEY + id);
    this.unstored.delete(id);
    this.refresh();
  }

  /** Retries the unstored records. Call when storage has changed, as space may have been freed. */
  refresh(): void {
    for (const [id, record] of this.unstored) {
      const present = stored(id);
      if (!present || isSameStoredWork(present.draft, this.opened.get(id)?.known)) this.put(id, record);
    }
    this.revision++;
  }
}

const notesOf = ({ name, figures }: ItemNotes): ItemNotes => ({ name, figures });

function stored(id: string): ItemRecord | undefined {
  const record = decodeRecord(recall(KEY + id));
  return typeof record === 'string' ? undefined : record;
}

export const isItemKey = (storageKey: string | null): boolean => storageKey === null || storageKey.includes(KEY);
