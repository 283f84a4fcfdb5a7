// What a feature is given, and where on the page it may put things.

import type { Figure } from '../figure/figure';
import type { MazeModel } from '../figure/maze-model';
import type { Language } from '../words';
import type { State } from './saved/item';
import type { Store } from './store';
import type { Dialog } from './widgets';
import type { AppWords } from './words';

/** The playground, as a feature with these words sees it. */
export interface App<Words = unknown> {
  readonly store: Store;
  readonly state: State;
  readonly shown: MazeModel;
  readonly figure: Figure;
  /** The feature's own and the playground's, in the language in force. */
  readonly words: Words & AppWords;
  readonly isDark: boolean;
  open(dialog: Dialog): void;
  /** Offers a text that is no maze's to the features, and says whether one took it. `name` is its file's. */
  offer(text: string, name?: string): boolean;
  /** The same for a file, before it is read as text. `head` is its first bytes. */
  offerFile(file: File, head: Uint8Array): boolean;
}

export type PageSlot =
  'header' | 'beside' | 'toolbar' | 'transport' | 'learn' | 'notices' | 'cards' | 'pinned' | 'footer';

/** What a feature renders in each place that it uses. */
export type FeatureParts = Partial<Record<PageSlot | 'afterRender', () => unknown>> & {
  /** These answer `offer` and `offerFile`. */
  take?: App['offer'];
  takeFile?: App['offerFile'];
};

export type Feature = (app: App) => FeatureParts;

export function feature<Words>(words: Record<Language, Words>, start: (app: App<Words>) => FeatureParts): Feature {
  return (app) => start(Object.create(app, { words: { get: () => ({ ...app.words, ...words[app.store.language] }) } }));
}
