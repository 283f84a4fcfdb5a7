// Shows a failing input in the playground.

import type { State } from '../../app/saved/item';
import { areSameMazes, fromLink, type Work, withText } from '../../app/work';
import { type FailureReport, withRoutes, write } from '../../engine/playground';
import type { CodeController } from './controller';
import { lacksModule } from './state';

/** The values that change when the user edits or annotates an item, apart from its code. */
const marksOf = ({ item, mazes, typed }: State): unknown[] => [item, JSON.stringify(item.notes), mazes, typed];

export const isShown = (work: Work, { mazes, index }: FailureReport): boolean =>
  areSameMazes(work.mazes, mazes) && work.index === index;

export class FailingInput {
  /** The fingerprint of the state when the latest failure was shown. */
  private marks: unknown[] = [];

  /** `watch` starts a recording of the code on the current maze. */
  constructor(
    private readonly controller: CodeController,
    private readonly watch: () => void,
  ) {}

  show(): void {
    const { store, state, spelling, problem, isCurrent } = this.controller;
    const { result } = state;
    if (result?.kind !== 'failed') return;
    const { mazes, index, diagnosis, isFormatError } = result.failed;
    // A lesson's search could be mistaken for the program's own, so only routes are shown.
    const view = withRoutes({ ...diagnosis.view, order: undefined }, diagnosis.view.show);
    const work = fromLink({ mazes, index, view });
    const typed = spelling === problem ? undefined : withText(work, write(mazes, spelling)).typed;
    // An untouched item is reused, or each attempt at a fix would leave another item behind.
    const isUntouched = marksOf(store.state).every((mark, place) => mark === this.marks[place]);
    if (isUntouched) store.commit({ ...work, typed, code: store.state.code });
    else store.begin({ ...work, typed }, { name: store.library.copyName(store.state.item.notes.name) });
    this.marks = marksOf(store.state);
    if (isCurrent && !isFormatError && !lacksModule(result) && !result.other) this.watch();
  }
}
