// Every piece of work, each in a record of its own. No record goes unless the user deletes it.

import { forget, keep, keysAfter, recall } from '../storage';
import { addsNothing } from '../work';
import { newId, Piece, type State } from './piece';
import {
  decodeRecord,
  encodeRecord,
  isSameStoredWork,
  type PieceRecord,
  type StoredWork,
  storedFormOf,
  workOf,
} from './record';

const KEY = 'piece.';
/** In characters. A large piece may not take the last of the storage, or no small one could be kept after it. */
const LARGE = 20_000;
const SPARE = 250_000;

export interface ListedPiece extends PieceRecord {
  id: string;
  /** False where storage had no room, so that only this tab has it. */
  isStored: boolean;
}

export class Library {
  /** Counts the changes to the list, from this tab or another. */
  revision = 0;
  private readonly unstored = new Map<string, PieceRecord>();
  private readonly opened = new Map<string, Piece>();

  /** The latest first. */
  list(): ListedPiece[] {
    const ids = new Set([...keysAfter(KEY), ...this.unstored.keys()]);
    return [...ids].flatMap((id) => this.entry(id) ?? []).sort((one, other) => other.time - one.time);
  }

  /** What would be lost with this tab. */
  get atRisk(): ListedPiece[] {
    return [...this.unstored.keys()].flatMap((id) => this.entry(id) ?? []);
  }

  entry(id: string): ListedPiece | undefined {
    const record = this.unstored.get(id) ?? stored(id);
    return record && { ...record, id, isStored: !this.unstored.has(id) };
  }

  open(id: string): State | undefined {
    const entry = this.entry(id);
    const work = entry && workOf(entry.draft);
    if (!work) return undefined;
    // Undo may hold earlier states of this piece. They share its identity unless another tab has moved it on.
    const [earlier, known] = [this.opened.get(id), entry.draft];
    const isCurrent = earlier?.id === id && (!entry.isStored || isSameStoredWork(known, earlier.known));
    const piece = isCurrent ? earlier : Object.assign(new Piece(), { id, known, name: entry.name, time: entry.time });
    this.opened.set(id, piece);
    return { ...work, piece };
  }

  /** Where two tabs have changed one piece, the one that finds the other's work in the record takes a new record. */
  save(state: State): void {
    const { piece } = state;
    if (!piece.isOwn) return;
    const record = stored(piece.id);
    const isTaken = record !== undefined && !isSameStoredWork(record.draft, piece.known);
    if (!piece.isDirty && !isTaken) return;
    piece.name = this.entry(piece.id)?.name ?? piece.name;
    piece.isDirty = false;
    if (isTaken) {
      this.unstored.delete(piece.id);
      [piece.id, piece.name] = [newId(), this.copyName(piece.name)];
    }
    this.opened.set(piece.id, piece);
    if (piece.original && !piece.name && addsNothing(state, piece.original)) this.remove(piece.id);
    else this.write(piece, storedFormOf(state));
  }

  /** A piece that Redo has made whole again needs its copy no longer. */
  private write(piece: Piece, draft: StoredWork): void {
    const isStored = this.put(piece.id, { name: piece.name, time: piece.time, draft });
    const copy = this.entry(piece.finishedCopy ?? '');
    if (isStored && copy && isSameStoredWork(copy.draft, draft)) this.remove(copy.id);
  }

  /** Keeps the work as it is now in a record of its own, and returns that record's id. */
  setAside(state: State): string {
    const [id, { piece }] = [newId(), state];
    this.put(id, { name: this.copyName(this.entry(piece.id)?.name), time: piece.time - 1, draft: storedFormOf(state) });
    return id;
  }

  /** The piece that holds just this already, if one does. */
  twinOf(draft: StoredWork): ListedPiece | undefined {
    return this.list().find((entry) => isSameStoredWork(draft, entry.draft));
  }

  private copyName(name: string | undefined): string | undefined {
    if (!name) return undefined;
    const [stem, taken] = [name.replace(/ \(\d+\)$/, ''), new Set(this.list().map((entry) => entry.name))];
    let number = 2;
    while (taken.has(`${stem} (${number})`)) number++;
    return `${stem} (${number})`;
  }

  /** Says whether storage took it. If not, it stays in the list for as long as this tab is open. */
  put(id: string, record: PieceRecord, spare = SPARE): boolean {
    const json = encodeRecord(record);
    const isGrowing = json.length > LARGE && json.length > (recall(KEY + id)?.length ?? 0);
    const isStored = (!isGrowing || keep('spare', ' '.repeat(spare))) && keep(KEY + id, json);
    if (isGrowing) forget('spare');
    const piece = this.opened.get(id);
    if (isStored && piece) piece.known = record.draft;
    if (isStored) this.unstored.delete(id);
    else this.unstored.set(id, record);
    this.revision++;
    return isStored;
  }

  rename(id: string, name: string | undefined): void {
    const [entry, piece] = [this.entry(id), this.opened.get(id)];
    // The record may hold another tab's changes, which a new name does not make known to this one.
    const known = entry?.isStored && piece ? { known: piece.known } : {};
    if (entry) this.put(id, { ...entry, name }, 0);
    if (piece) Object.assign(piece, { name, ...known });
  }

  remove(id: string): void {
    forget(KEY + id);
    this.unstored.delete(id);
    this.refresh();
  }

  /** Call when storage has changed, as there may be room now. */
  refresh(): void {
    for (const [id, record] of this.unstored) {
      const present = stored(id);
      if (!present || isSameStoredWork(present.draft, this.opened.get(id)?.known)) this.put(id, record);
    }
    this.revision++;
  }
}

function stored(id: string): PieceRecord | undefined {
  const record = decodeRecord(recall(KEY + id));
  return typeof record === 'string' ? undefined : record;
}

export const isPieceKey = (storageKey: string | null): boolean => storageKey === null || storageKey.includes(KEY);
