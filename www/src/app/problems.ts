// Switching between problems.

import { catalog, exampleInput, fit, type ProblemFacts, problemNamed, type Sample, viewOf } from '../engine/playground';
import type { State } from './saved/item';
import type { Store } from './store';
import { ANY_PROBLEM, addsNothing, fromLink, problemIdOf, type Work, withProblem, withText } from './work';

export const mainProblems = (): ProblemFacts[] => catalog().problems.filter(({ isMain }) => isMain);

export function exampleOf(id: string): Work {
  const empty = fromLink({ mazes: [], index: 0, view: viewOf(id) });
  return withText(empty, exampleInput(id));
}

export const anyProblemWork = (sample: Sample = { input: '', expected: '' }): Work => ({
  ...exampleOf(mainProblems()[0]?.id ?? ''),
  typed: undefined,
  sample,
});

/** The work that a problem starts with, or undefined if there is no such problem. */
export const firstWorkOf = (id: string): Work | undefined =>
  id === ANY_PROBLEM ? anyProblemWork() : problemNamed(id) && exampleOf(id);

const isExample = (state: State): boolean =>
  Boolean(state.item.original?.typed && addsNothing(state, state.item.original));

/** A maze is kept if the new problem's input can hold it. An example is replaced by the new problem's own example. */
function keepsMaze(state: State, id: string): boolean {
  if (state.sample || id === ANY_PROBLEM) return id === problemIdOf(state);
  if (id === state.view.problem || problemNamed(id)?.isMain) return true;
  return !isExample(state) && fit(state.mazes, id).problem === id;
}

export const workFor = (state: State, id: string): Work =>
  keepsMaze(state, id) ? withProblem(state, state.sample ? state.view.problem : id) : (firstWorkOf(id) as Work);

export function chooseProblem(store: Store, id: string): void {
  const current = store.state;
  store.chosenProblem = id;
  if (id === problemIdOf(current)) return;
  // If the current example only replaced the user's maze, that maze is restored first.
  const { replaces } = current.item;
  const isPlaceholder = replaces?.why === 'problem' && replaces.revision === current.revision;
  if (isPlaceholder) store.stepHistory('undo');
  const { state } = store;
  if (keepsMaze(state, id)) {
    if (id !== problemIdOf(state)) store.commit(withProblem(state, id));
    return;
  }
  store.openUnsaved(workFor(state, id));
  store.state.item.replaces = { state, revision: store.state.revision, why: 'problem' };
  if (isExample(state) || state.sample || id === ANY_PROBLEM) return;
  const judge = problemNamed(id)?.judge ?? '';
  store.showNotice({ text: () => store.words.mazeDoesNotFit(judge, store.library.entry(state.item.id) !== undefined) });
}
