import { type Director, Stage, type Tool } from '../element/stage';
import type { Maze, View } from '../engine';
import type { Background } from '../engine/background';
import { type Language, languageOf } from '../words';
import { History } from './history';
import { currentMaze, isSameMaze, type State, withMaze } from './state';
import { keep, recall } from './storage';
import { PAGE_WORDS, type PageWords } from './words';

/** It is worded when shown, as the language may change. */
export interface Notice {
  text(words: PageWords): string;
  action?: { label(words: PageWords): string; run(): void };
}

/** Typing or sliding that pauses this long begins a new step of undo. */
const PAUSE_MS = 1000;

/** The playground's state, its history, and the settings that undo leaves alone. */
export class Store implements Director {
  readonly isGuest = false;
  readonly stage: Stage;
  readonly history = new History();
  readonly listeners = new Set<() => void>();
  tool: Tool = 'wall';
  language: Language = languageOf(recall('language') ?? navigator.language);
  theme = recall('theme');
  notice: Notice | undefined;
  /** False while an example or a link is only being looked at. */
  isEdited = false;
  /** Puts the user's own work out of harm's way. */
  beforeVisit: (() => void) | undefined;
  private gesture: unknown;
  private gestureTime = 0;

  constructor(
    public state: State,
    background: Background,
  ) {
    this.stage = new Stage(currentMaze(state), state.view, background);
    this.stage.listeners.add(() => this.notify());
  }

  get words(): PageWords {
    return PAGE_WORDS[this.language];
  }

  /** A change that can be undone. A stroke is its own `gesture`; typing and sliders give a name. */
  commit(state: State, gesture?: unknown): void {
    if (state === this.state) return;
    const hasPaused = typeof gesture === 'string' && performance.now() - this.gestureTime > PAUSE_MS;
    if (gesture === undefined || gesture !== this.gesture || hasPaused) this.history.record(this.state);
    [this.gesture, this.gestureTime, this.isEdited] = [gesture, performance.now(), true];
    this.replace(state);
  }

  /** Opens a link or an example: it can be undone, but is not yet the user's work. */
  visit(state: State): void {
    this.beforeVisit?.();
    this.commit(state);
    this.isEdited = false;
  }

  /** A change that undo passes over. */
  replace(state: State): void {
    this.state = state;
    this.stage.show(currentMaze(state), state.view);
  }

  edit(maze: Maze, gesture?: unknown): void {
    if (!isSameMaze(maze, currentMaze(this.state))) this.commit(withMaze(this.state, maze), gesture);
  }

  look(view: View): void {
    this.replace({ ...this.state, view });
  }

  travel(way: 'undo' | 'redo'): void {
    this.gesture = undefined;
    this.replace(this.history[way](this.state));
  }

  choose(tool: Tool): void {
    this.tool = tool;
    this.replace(this.state);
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
