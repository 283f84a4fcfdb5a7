// Shows a failing input in the playground.

import type { State } from '../../app/saved/item';
import { ANY_PROBLEM, areSameMazes, fromLink, type Work, withText } from '../../app/work';
import { type FailureReport, withRoutes, write } from '../../engine/playground';
import type { CodeController } from './controller';

/** The values that change when the user edits or annotates an item, apart from its code. */
const fingerprintOf = ({ item, mazes, typed }: State): unknown[] => [item, JSON.stringify(item.notes), mazes, typed];

export const isShown = (work: Work, { mazes, index }: FailureReport): boolean =>
  !work.sample && areSameMazes(work.mazes, mazes) && work.index === index;

export class FailingInput {
  /** The fingerprint of the state when the latest failure was shown. */
  private fingerprint: unknown[] = [];

  /** `debug` starts a recording of the code on the current maze. */
  constructor(
    private readonly controller: CodeController,
    private readonly debug: () => void,
  ) {}

  show(): void {
    const { store, state, variant, problem, isCurrent } = this.controller;
    const { result } = state;
    if (result?.kind !== 'failed') return;
    const { mazes, index, diagnosis, isFormatError } = result.failed;
    // A lesson's search could be mistaken for the program's own, so only routes are shown.
    const view = withRoutes({ ...diagnosis.view, order: undefined }, diagnosis.view.show);
    const work = fromLink({ mazes, index, view });
    const typed = variant === problem ? undefined : withText(work, write(mazes, variant)).typed;
    // An untouched item is reused, or each attempt at a fix would leave another item behind.
    const isUntouched = fingerprintOf(store.state).every((value, position) => value === this.fingerprint[position]);
    if (isUntouched) store.commit({ ...work, typed, code: store.state.code });
    else store.createItem({ ...work, typed }, { name: store.library.copyName(store.state.item.notes.name) });
    this.fingerprint = fingerprintOf(store.state);
    if (isCurrent && !isFormatError && (result.other ?? ANY_PROBLEM) === ANY_PROBLEM) this.debug();
  }
}
