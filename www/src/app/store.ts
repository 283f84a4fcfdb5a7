import type { Maze, View } from '../engine';
import type { Background } from '../engine/background';
import type { FigureHost, Tool } from '../figure/host';
import { MazeOnShow } from '../figure/maze-on-show';
import { type Language, languageOf } from '../words';
import { History } from './history';
import { Library, type ListedPiece } from './pieces/library';
import { Piece, type State } from './pieces/piece';
import { storedFormOf } from './pieces/record';
import { keep, recall } from './storage';
import { APP_WORDS, type AppWords } from './words';
import { besideView, currentMaze, isSameMaze, isUnfinished, refusalOf, type Work, withMaze } from './work';

export interface NoticeAction {
  label(): string;
  run(): void;
}

/** It is worded when shown, as the language may change. It is about the work on show, and goes when that changes. */
export interface Notice {
  text(): string;
  action?: NoticeAction | undefined;
}

/** Sliding that pauses this long begins a new step of undo. */
const PAUSE_MS = 1000;

/** A stray key or paste that began a piece in this tab. Undoing it takes it out of the list too. */
function isSlip(state: State): boolean {
  const text = state.typed?.text?.trim() ?? '';
  return (
    state.piece.isFresh &&
    !state.piece.name &&
    !state.code &&
    (text.length === 1 || (isUnfinished(state) && !text.includes('\n')))
  );
}

/** The playground's state, its history, and the settings that undo leaves alone. */
export class Store implements FigureHost {
  readonly shown: MazeOnShow;
  readonly history = new History();
  readonly library = new Library();
  /** The pieces that were saved as files, each with its time then. */
  readonly filed = new Map<string, number>();
  readonly listeners = new Set<() => void>();
  state: State;
  /** The work can be looked at, and not changed. */
  isLocked = false;
  /** The code is on show, and goes along to any maze that is brought. */
  isCoding = false;
  language: Language = languageOf(recall('language') ?? navigator.language);
  theme = recall('theme');
  notice: Notice | undefined;
  private chosenTool: Tool = 'wall';
  private gesture: unknown;
  private gestureTime = 0;

  constructor(first: Work, background: Background) {
    this.state = { ...first, piece: new Piece(first) };
    this.shown = new MazeOnShow(currentMaze(first), first.view, background);
    this.shown.listeners.add(() => this.notify());
  }

  get words(): AppWords {
    return APP_WORDS[this.language];
  }

  get tool(): Tool {
    return this.isLocked ? 'point' : this.chosenTool;
  }

  get lastStep(): number {
    const { lastStep, explanation, view } = this.shown;
    return view.versus ? Math.max(lastStep, explanation.lastStep(besideView(view))) : lastStep;
  }

  /** The pieces that closing this tab would lose. */
  get unfiled(): ListedPiece[] {
    return this.library.atRisk.filter(({ id, time }) => this.filed.get(id) !== time);
  }

  /** A change to the piece on show. Changes that share a `gesture` are undone together; a slider gives a name. */
  commit(work: Work, gesture?: unknown): void {
    if (work !== this.state) this.advance({ ...work, piece: this.state.piece.touch() }, gesture);
  }

  /** A change to a piece that may have been left meanwhile, as one step. */
  resume({ piece }: State, work: Work): void {
    this.advance({ ...work, piece: piece.touch() });
  }

  /** A change that came from the text. What was drawn beside unfinished text is not in that, and is kept apart. */
  retype(work: Work, gesture?: unknown): void {
    const isDrawingLost = this.state.typed?.isOutdrawn && !refusalOf(work);
    if (isDrawingLost) this.library.setAside({ ...this.state, typed: undefined });
    this.commit(work, gesture);
    if (isDrawingLost) this.tell({ text: () => this.words.drawingSetAside });
  }

  /** A new piece of the user's own. The same text brought twice needs no second record. */
  begin(brought: Work, name?: string): void {
    const work = this.withCode(brought);
    this.save();
    if ((work.typed?.text || work.code) && this.library.twinOf(storedFormOf(work))) this.visit(work);
    else this.advance({ ...work, piece: Object.assign(new Piece(), { name }).touch() });
  }

  /** A new piece that is not worth a record until it differs from `original`, such as an example or a link. */
  visit(work: Work, original = work, gesture?: unknown): void {
    const piece = new Piece(this.withCode(original));
    this.advance({ ...this.withCode(work), piece: work === original ? piece : piece.touch() }, gesture);
  }

  private withCode(work: Work): Work {
    const isOwn = work.code && work.code !== this.state.code;
    return isOwn ? work : { ...work, code: this.isCoding ? this.state.code : undefined };
  }

  /** Goes back to a piece that has a record. Says whether it could. */
  reopen(id: string): boolean {
    this.save();
    const state = this.library.open(id);
    if (state) this.goTo(state);
    return state !== undefined;
  }

  goTo(state: State): void {
    state.piece.isFresh = false;
    if (state.piece === this.state.piece) this.tell(undefined);
    else this.advance(state);
  }

  private advance(state: State, gesture?: unknown): void {
    if (this.isLocked) return;
    const hasPaused = typeof gesture === 'string' && performance.now() - this.gestureTime > PAUSE_MS;
    if (gesture === undefined || gesture !== this.gesture || hasPaused) this.history.record(this.state);
    [this.gesture, this.gestureTime, this.notice] = [gesture, performance.now(), undefined];
    this.replace(state);
  }

  /** A change that undo passes over. */
  replace(state: State): void {
    if (state.piece !== this.state.piece) {
      this.library.save(this.state);
      this.state.piece.isFinished = true;
    }
    this.state = state;
    this.shown.show(currentMaze(state), state.view);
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
    if (gesture === this.gesture) this.travel('retract');
  }

  look(view: View): void {
    this.replace({ ...this.state, view });
  }

  travel(way: 'undo' | 'redo' | 'retract'): void {
    const state = this.isLocked ? this.state : this.history[way](this.state);
    if (state === this.state) return;
    const [left, { piece }] = [this.state, state];
    // Undo that is held down runs on into earlier pieces, and must not take them apart.
    if (way === 'undo' && piece === left.piece && piece.isFinished && this.library.entry(piece.id))
      piece.finishedCopy = this.library.setAside(left);
    if (piece === left.piece || piece.isOwn) piece.touch().isFinished = piece !== left.piece;
    [this.gesture, this.notice] = [undefined, undefined];
    this.replace(state);
    if (way === 'undo' && piece !== left.piece && isSlip(left)) this.library.remove(left.piece.id);
  }

  choose(tool: Tool): void {
    this.chosenTool = tool;
    this.replace(this.state.view.walk ? { ...this.state, view: { ...this.state.view, walk: undefined } } : this.state);
  }

  prefer<Key extends 'language' | 'theme'>(key: Key, value: NonNullable<this[Key]> & string): void {
    this[key] = value;
    keep(key, value);
    this.notify();
  }

  tell(notice: Notice | undefined): void {
    this.notice = notice;
    this.notify();
  }

  notify(): void {
    for (const listener of this.listeners) listener();
  }
}
