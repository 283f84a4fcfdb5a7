// The interface between the playground and a feature, and the page slots that a feature can render into.

import type { Figure } from '../figure/figure';
import type { MazeModel } from '../figure/maze-model';
import type { Language } from '../words';
import type { State } from './saved/item';
import type { Store } from './store';
import type { Dialog } from './widgets';
import type { AppWords } from './words';

/** The playground as a feature sees it. `Words` is the type of the feature's own messages. */
export interface App<Words = unknown> {
  readonly store: Store;
  readonly state: State;
  readonly model: MazeModel;
  readonly figure: Figure;
  /** The feature's messages merged with the playground's, in the current language. */
  readonly words: Words & AppWords;
  readonly isDark: boolean;
  open(dialog: Dialog): void;
  /** Renders what the features have for a slot. */
  slot(name: PageSlot): unknown;
  /** Offers text that is not a maze to the features, and returns whether one handled it. `name` is the file name. */
  offer(text: string, name?: string): boolean;
  /** Offers a file to the features before it is read as text. `head` is its first bytes. */
  offerFile(file: File, head: Uint8Array): boolean;
}

export type PageSlot =
  | 'header'
  | 'menu'
  | 'intro'
  | 'ways'
  | 'beside'
  | 'toolbar'
  | 'newMaze'
  | 'transport'
  | 'learn'
  | 'notices'
  | 'cards'
  | 'inputMenu'
  | 'pinned';

/** A feature's render function for each slot that it uses. */
export type FeatureParts = Partial<Record<PageSlot | 'afterRender', () => unknown>> & {
  /** Returns what is shown in place of the maze, if anything. `transport` is the features' controls for a player. */
  stage?: (transport: unknown) => unknown;
  /** `handleText` and `handleFile` are called by `App.offer` and `App.offerFile`. */
  handleText?: App['offer'];
  handleFile?: App['offerFile'];
};

export type Feature = (app: App) => FeatureParts;

export function feature<Words>(words: Record<Language, Words>, start: (app: App<Words>) => FeatureParts): Feature {
  return (app) => start(Object.create(app, { words: { get: () => ({ ...app.words, ...words[app.store.language] }) } }));
}
