import type { Maze, View } from '../engine';
import type { BackgroundSolver } from '../engine/background-solver';
import type { FigureHost, Tool } from '../figure/host';
import { MazeModel } from '../figure/maze-model';
import { type Language, languageOf } from '../words';
import { Deletion } from './deletion';
import { History } from './history';
import { type OpenedItem, SavedItem, type State } from './saved/item';
import { Library, type ListedItem } from './saved/library';
import { type ItemNotes, storedFormOf } from './saved/record';
import { readStorage, writeStorage } from './storage';
import { APP_WORDS, type AppWords } from './words';
import { addsNothing, currentMaze, isSameMaze, isUnfinished, refusalOf, type Work, withMaze } from './work';

export interface NoticeAction {
  label(): string;
  run(): void;
}

/**
 * A message about the current work, cleared when that changes. The text is a function because the language may change.
 */
export interface Notice {
  text(): string;
  action?: NoticeAction | undefined;
}

/** A pause this long while dragging a slider starts a new undo step. */
const PAUSE_MS = 1000;

/** Whether a stray key or paste created this item in this tab. Undoing it also removes the item from the list. */
function isAccident(state: State): boolean {
  const { isFresh, notes, replaces } = state.item;
  if (!isFresh || notes.name || notes.figures) return false;
  if (state.code?.text !== replaces?.state.code?.text && state.code)
    return replaces?.why === 'text' && state.code.text.trim().length < 2 && isSameWork(state, replaces.state);
  const text = state.typed?.text?.trim() ?? '';
  return text.length === 1 || (isUnfinished(state) && !text.includes('\n'));
}

const isSameWork = (one: Work, other: Work): boolean => addsNothing({ ...one, code: other.code }, other);

/** The playground's state, its undo history, and the settings that undo does not affect. */
export class Store implements FigureHost {
  readonly model: MazeModel;
  readonly history = new History();
  readonly library = new Library();
  /** The items that were saved as files: each id with the item's modification time at export. */
  readonly exported = new Map<string, number>();
  readonly listeners = new Set<() => void>();
  state: State;
  /** Whether the work is read-only. */
  isLocked = false;
  /** Whether the code editor is open. While it is, the code is carried over to any maze that is opened. */
  isCoding = false;
  /** The problem that the user has picked, which a pasted program is taken to be for unless it looks like another. */
  chosenProblem: string | undefined;
  language: Language = languageOf(readStorage('language') ?? navigator.language);
  theme = readStorage('theme');
  notice: Notice | undefined;
  /** Counts the times that saved work, or other code, has been opened. */
  openCount = 0;
  private lastRevision = 0;
  private deletion: Deletion | undefined;
  private chosenTool: Tool = 'wall';
  private gesture: unknown;
  private gestureTime = 0;

  constructor(first: Work, background: BackgroundSolver) {
    this.state = { ...first, item: new SavedItem(first), revision: 0 };
    this.model = new MazeModel(currentMaze(first), first.view, background);
    this.model.listeners.add(() => this.notify());
  }

  get words(): AppWords {
    return APP_WORDS[this.language];
  }

  get tool(): Tool {
    return this.isLocked ? 'point' : this.chosenTool;
  }

  get lastStep(): number {
    const { lastStep, explanation, view } = this.model;
    return view.versus ? explanation.comparison(view).lastStep : lastStep;
  }

  /** The items that are neither stored nor exported, which closing this tab would lose. */
  get unexported(): ListedItem[] {
    return this.library.unstoredItems.filter(({ id, time }) => this.exported.get(id) !== time);
  }

  /**
   * Changes the current item. Changes that share a `gesture` are undone together; a slider uses a string as its
   * gesture.
   */
  commit(work: Work, gesture?: unknown): void {
    if (work !== this.state) this.advance({ ...work, item: this.state.item.touch() }, gesture);
  }

  /** Commits an edit that only deletes text or code. `startOver` reverts such edits. */
  commitDeletion(work: Work, gesture: unknown): void {
    const deletion = this.deletion?.includes(this.state) ? this.deletion : new Deletion(this.state);
    deletion.continueFrom(this.state, performance.now() - this.gestureTime);
    this.commitTextEdit(work, gesture);
    this.deletion = deletion;
  }

  /**
   * Commits an edit of the text. A drawing made while the text was unfinished would be lost, so it is saved separately.
   */
  commitTextEdit(work: Work, gesture?: unknown): void {
    const isDrawingLost = this.state.typed?.hasUnsyncedDrawing && !refusalOf(work);
    if (isDrawingLost) this.library.saveCopy({ ...this.state, typed: undefined });
    this.commit(work, gesture);
    if (isDrawingLost) this.showNotice({ text: () => this.words.drawingSetAside });
  }

  /**
   * Handles the deletion of all the text or all the code: restores the item to its state before the deleting began, and
   * starts a new item. `change` derives the new work from the old, and `blank` gives the work that needs no record.
   */
  startOver(change: (intact: Work) => Work, blank: (intact: Work) => Work, gesture?: unknown): void {
    if (this.isLocked) return;
    const deletion = this.deletion?.includes(this.state) ? this.deletion : undefined;
    deletion?.continueFrom(this.state, performance.now() - this.gestureTime);
    const { first = this.state, resumedAt = first } = deletion ?? {};
    if (resumedAt.revision < this.state.revision) this.state.item.touch();
    while (resumedAt.revision < this.state.revision && this.history.canUndo) this.state = this.history.undo(this.state);
    this.save();
    if (first !== resumedAt && !(first.item.original && addsNothing(first, first.item.original)))
      this.library.saveCopy(first);
    const intact = this.state;
    const carried = { ...intact, code: this.isCoding ? intact.code : undefined };
    const item = new SavedItem(blank(carried));
    this.gesture = undefined;
    this.advance({ ...change(carried), item: item.touch() }, gesture);
    item.replaces = { state: intact, revision: this.state.revision, why: 'text' };
  }

  /** Returns to the item that `startOver` left, if `isRestored` finds that its text has been put back. */
  restoreReplaced(isRestored: (intact: Work) => boolean): boolean {
    const previous = this.state;
    const { replaces, isFresh } = previous.item;
    if (!isFresh || replaces?.why !== 'text' || !isSameWork(previous, replaces.state)) return false;
    if (!isRestored(replaces.state)) return false;
    this.advance(replaces.state);
    if (isAccident(previous)) this.library.remove(previous.item.id);
    return true;
  }

  /** Starts a new item that belongs to the user. Opening the same text twice creates no second record. */
  createItem(opened: Work, notes: ItemNotes = {}): void {
    const work = this.withCode(opened);
    this.save();
    if ((work.typed?.text || work.code || work.sample) && this.library.findDuplicate(storedFormOf(work), notes)) {
      const copiedNotes = { name: undefined, figures: notes.figures };
      this.advance({ ...work, item: Object.assign(new SavedItem(work), { notes: copiedNotes, copiedNotes }) });
    } else {
      this.advance({ ...work, item: Object.assign(new SavedItem(), { notes }).touch() });
    }
  }

  /** Starts an item that gets no record until it is changed, such as an example or a link. */
  openUnsaved(opened: Work): void {
    const work = this.withCode(opened);
    this.advance({ ...work, item: new SavedItem(work) });
  }

  /**
   * Applies an edit that removes cells. If the item has a record, the record is kept and the edit starts a new item.
   */
  editDestructively(maze: Maze): void {
    this.save();
    const { id, notes } = this.state.item;
    if (!this.library.entry(id) || isSameMaze(maze, currentMaze(this.state))) {
      this.edit(maze);
      return;
    }
    const item = Object.assign(new SavedItem(), { notes: { figures: notes.figures } });
    this.advance({ ...withMaze(this.state, maze), item: item.touch() });
    this.showNotice({ text: () => this.words.earlierMazeKept });
  }

  private withCode(work: Work): Work {
    const isOwn = work.code && work.code !== this.state.code;
    if (isOwn) this.openCount++;
    return isOwn ? work : { ...work, code: this.isCoding ? this.state.code : undefined };
  }

  /** Changes an item's notes, without an undo step. */
  annotate(id: string, notes: ItemNotes): void {
    this.save();
    const { item } = this.state;
    const isCurrent = id === item.id && !this.library.changedElsewhere(item);
    this.library.annotate(id, notes);
    if (isCurrent) item.isOwn = true;
    this.save();
    this.notify();
  }

  /** Changes the notes of the current item, which may not have a record yet. */
  annotateCurrent(notes: ItemNotes): void {
    const { item } = this.state;
    this.save();
    item.notes = { ...item.notes, ...notes };
    if (!this.library.changedElsewhere(item)) this.library.annotate(item.id, notes);
    item.touch();
    this.save();
    this.notify();
  }

  /** Opens an item that has a record. Returns whether it could. */
  reopen(id: string): boolean {
    this.save();
    const state = this.library.open(id);
    if (state) this.goTo(state);
    return state !== undefined;
  }

  goTo(state: OpenedItem): void {
    state.item.isFresh = false;
    if (state.item === this.state.item) {
      this.showNotice(undefined);
      return;
    }
    this.openCount++;
    this.advance(state);
  }

  private advance(state: OpenedItem, gesture?: unknown): void {
    if (this.isLocked) return;
    const hasPaused = typeof gesture === 'string' && performance.now() - this.gestureTime > PAUSE_MS;
    if (gesture === undefined || gesture !== this.gesture || hasPaused) this.history.record(this.state);
    this.gesture = gesture;
    this.gestureTime = performance.now();
    this.notice = undefined;
    this.deletion = undefined;
    // A copy that the user returns to is their work, which Undo must not discard as temporary.
    if (state.item !== this.state.item) state.item.forkedFrom = [];
    this.replace({ ...state, revision: ++this.lastRevision });
  }

  /** Replaces the state without an undo step. */
  replace(state: State): void {
    if (state.item !== this.state.item) this.library.save(this.state);
    this.state = state;
    this.model.show(currentMaze(state), state.view);
  }

  save(): void {
    const { revision } = this.library;
    this.library.save(this.state);
    if (revision !== this.library.revision) this.notify();
  }

  edit(maze: Maze, gesture?: unknown): void {
    if (!isSameMaze(maze, currentMaze(this.state))) this.commit(withMaze(this.state, maze), gesture);
  }

  retract(gesture: unknown): void {
    if (gesture === this.gesture) this.stepHistory('retract');
  }

  setView(view: View): void {
    this.replace({ ...this.state, view });
  }

  stepHistory(direction: 'undo' | 'redo' | 'retract'): void {
    if (this.isLocked) return;
    const previous = this.state;
    const state = this.history[direction](previous);
    if (state === previous) return;
    const { item } = state;
    const isSameItem = item === previous.item;
    const isAtCheckpoint = previous.item.checkpoint === previous.revision;
    // Holding down Undo runs on into earlier work, whose record must stay intact.
    if (direction === 'undo' && isSameItem && isAtCheckpoint) this.library.fork(previous);
    if (direction === 'undo' && !isSameItem) item.checkpoint = state.revision;
    if (isSameItem || item.isOwn) item.touch();
    this.gesture = undefined;
    this.notice = undefined;
    this.replace(state);
    const isTemporaryCopy = previous.item.forkedFrom.some((id) => this.library.entry(id)) && !isAtCheckpoint;
    if (direction === 'undo' && !isSameItem && (isAccident(previous) || isTemporaryCopy))
      this.library.remove(previous.item.id);
  }

  setTool(tool: Tool): void {
    this.chosenTool = tool;
    this.replace(this.state.view.walk ? { ...this.state, view: { ...this.state.view, walk: undefined } } : this.state);
  }

  setPreference<Key extends 'language' | 'theme'>(key: Key, value: NonNullable<this[Key]> & string): void {
    this[key] = value;
    writeStorage(key, value);
    this.notify();
  }

  showNotice(notice: Notice | undefined): void {
    this.notice = notice;
    this.notify();
  }

  notify(): void {
    for (const listener of this.listeners) listener();
  }
}
