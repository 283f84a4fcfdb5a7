// Going from one problem to another.

import { catalog, fit, type ProblemFacts, problemNamed, viewOf } from '../engine/playground';
import type { State } from './pieces/piece';
import type { Store } from './store';
import { addsNothing, fromLink, type Work, withProblem, withText } from './work';

/** The two that stand side by side. */
export const mainProblems = (): ProblemFacts[] => catalog().problems.filter(({ hasCount }) => hasCount);

export function exampleOf(id: string): Work {
  const empty = fromLink({ mazes: [], index: 0, view: viewOf(id) });
  return withText(empty, problemNamed(id)?.example ?? '');
}

const isOwn = (state: State): boolean => !state.piece.original || !addsNothing(state, state.piece.original);

/** The user's own maze goes along to a problem whose input can hold it, and any other if its judge could send it. */
function goesAlong(state: State, id: string): boolean {
  if (id === state.view.problem || problemNamed(id)?.hasCount) return true;
  const { problem, warnings } = fit(withProblem(state, id).mazes, id);
  return problem === id && (isOwn(state) || !warnings.length);
}

export const workFor = (state: State, id: string): Work =>
  goesAlong(state, id) ? withProblem(state, id) : exampleOf(id);

export function chooseProblem(store: Store, id: string): void {
  const { state } = store;
  if (goesAlong(state, id)) {
    store.commit(withProblem(state, id));
    return;
  }
  store.visit(exampleOf(id));
  if (isOwn(state)) store.tell({ text: () => store.words.mazeDoesNotFit(problemNamed(id)?.judge ?? '') });
}
