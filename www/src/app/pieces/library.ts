// Every piece of work, each in a record of its own. No record goes unless the user deletes it.

import { askToPersist, forget, keep, keysAfter, recall } from '../storage';
import { addsNothing } from '../work';
import { newId, type Opened, Piece, type State } from './piece';
import {
  decodeRecord,
  encodeArchive,
  encodeRecord,
  hasOwnFigure,
  isSameJson,
  isSameStoredWork,
  type Notes,
  type PieceRecord,
  parse,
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

  open(id: string): Opened | undefined {
    const entry = this.entry(id);
    const work = entry && workOf(entry.draft);
    if (!work) return undefined;
    // Undo may hold earlier states of this piece. They share its identity unless another tab has moved it on.
    const earlier = this.opened.get(id);
    const isCurrent = earlier?.id === id && (!entry.isStored || isSameStoredWork(entry.draft, earlier.known));
    const piece = isCurrent ? earlier : Object.assign(new Piece(), { id, known: entry.draft, time: entry.time });
    piece.notes = notesOf(entry);
    this.opened.set(id, piece);
    return { ...work, piece };
  }

  /** Brings the state and its record into line, whichever of them has changed. */
  save(state: State): void {
    const { piece } = state;
    const theirs = this.changedElsewhere(piece);
    if (!theirs) this.readNotes(state);
    if (!piece.isOwn || !(piece.isDirty || theirs)) return;
    if (theirs) this.branchOff(piece, theirs);
    piece.isDirty = false;
    this.opened.set(piece.id, piece);
    const hasOwnNotes =
      (Boolean(piece.notes.name) || hasOwnFigure(piece.notes)) && !isSameJson(piece.notes, piece.copiedNotes);
    if (piece.original && !hasOwnNotes && addsNothing(state, piece.original)) {
      piece.known = undefined;
      this.remove(piece.id);
      return;
    }
    const draft = storedFormOf(state);
    if (hasOwnNotes || !this.rejoin(state, draft)) this.put(piece.id, { ...piece.notes, time: piece.time, draft });
  }

  /** The piece's record, if another tab has written other work there. */
  changedElsewhere({ id, known }: Piece): PieceRecord | undefined {
    const record = stored(id);
    return record && !isSameStoredWork(record.draft, known) ? record : undefined;
  }

  private readNotes({ piece, revision }: State): void {
    const entry = this.entry(piece.id);
    if (!entry) return;
    if (entry.name && entry.name !== piece.notes.name) piece.checkpoint = revision;
    piece.notes = notesOf(entry);
  }

  /** Two tabs have versions of one piece, so this tab's takes a new record. The name stays with the version that had it. */
  private branchOff(piece: Piece, theirs: PieceRecord): void {
    const { id, notes, isDirty } = piece;
    const copyName = this.copyName(notes.name);
    const keepsName = !isDirty && notes.name !== undefined && notes.name === theirs.name;
    this.unstored.delete(id);
    this.opened.delete(id);
    if (keepsName) this.annotate(id, { name: copyName });
    else piece.notes = { ...notes, name: copyName };
    piece.id = newId();
  }

  /** Leaves the state's record as it is now, with its name. The piece goes on as a copy. */
  fork(state: State): void {
    const { piece } = state;
    piece.isDirty ||= !this.changedElsewhere(piece);
    this.save(state);
    piece.checkpoint = undefined;
    if (!this.entry(piece.id)) return;
    this.opened.delete(piece.id);
    piece.forkedFrom.push(piece.id);
    piece.id = newId();
    piece.known = undefined;
    piece.copiedNotes = { ...piece.notes, name: this.copyName(piece.notes.name) };
    piece.notes = piece.copiedNotes;
  }

  /** Drops a copy that has become the same as a record that it was forked from. Says whether it did. */
  private rejoin({ piece, revision }: State, draft: StoredWork): boolean {
    const entries = piece.forkedFrom.flatMap((id) => this.entry(id) ?? []);
    const same = entries.find((entry) => entry.isStored && isSameStoredWork(entry.draft, draft));
    if (!same) return false;
    this.remove(piece.id);
    piece.forkedFrom = piece.forkedFrom.filter((id) => id !== same.id);
    Object.assign(piece, {
      id: same.id,
      known: same.draft,
      notes: notesOf(same),
      copiedNotes: {},
      checkpoint: revision,
    });
    this.opened.set(same.id, piece);
    return true;
  }

  /** Keeps this state in a record of its own. */
  setAside(state: State): void {
    const { notes, time } = state.piece;
    const draft = storedFormOf(state);
    if (!this.twinOf(draft, notes) || isSameStoredWork(draft, state.piece.known))
      this.put(newId(), { ...notes, name: this.copyName(notes.name), time: time - 1, draft });
  }

  /** The piece that holds all of this already, if one does. */
  twinOf(draft: StoredWork, { figures }: Notes = {}, among = this.list()): ListedPiece | undefined {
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

  /** Every record as one file, those of a newer release included. */
  exportAll(): string {
    const unstored = this.atRisk.map(encodeRecord);
    const records = keysAfter(KEY).flatMap((id) => (this.unstored.has(id) ? [] : (recall(KEY + id) ?? [])));
    return encodeArchive([...unstored, ...records.filter((json) => parse(json) !== undefined)]);
  }

  /** Adds those that are not here already, and changes no other. Returns how many it added. */
  importAll(records: PieceRecord[]): number {
    const present = this.list();
    const isPresent = (record: PieceRecord): boolean =>
      this.twinOf(record.draft, record, record.name ? present.filter(({ name }) => name === record.name) : present) !==
      undefined;
    const added = records.filter((record) => !isPresent(record));
    for (const record of added) this.put(newId(), record);
    return added.length;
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
    if (isStored) askToPersist();
    this.revision++;
    return isStored;
  }

  annotate(id: string, notes: Notes): void {
    const entry = this.entry(id);
    const piece = this.opened.get(id);
    const known = piece?.known;
    if (entry) this.put(id, { ...entry, ...notes }, 0);
    // The record may hold another tab's changes, which a note does not make known to this one.
    if (entry?.isStored && piece) piece.known = known;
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

const notesOf = ({ name, figures }: Notes): Notes => ({ name, figures });

function stored(id: string): PieceRecord | undefined {
  const record = decodeRecord(recall(KEY + id));
  return typeof record === 'string' ? undefined : record;
}

export const isPieceKey = (storageKey: string | null): boolean => storageKey === null || storageKey.includes(KEY);
