// Going from one problem to another.

import type { Maze } from '../engine';
import { catalog, exampleInput, fit, type ProblemFacts, problemNamed, viewOf } from '../engine/playground';
import type { State } from './pieces/piece';
import type { Store } from './store';
import { addsNothing, fromLink, type Work, withProblem, withText } from './work';

export const mainProblems = (): ProblemFacts[] => catalog().problems.filter(({ isMain }) => isMain);

export function exampleOf(id: string): Work {
  const empty = fromLink({ mazes: [], index: 0, view: viewOf(id) });
  return withText(empty, exampleInput(id));
}

const isExample = (state: State): boolean =>
  Boolean(state.piece.original?.typed && addsNothing(state, state.piece.original));

/** A maze goes along to a problem whose input can hold it, but an example gives way to that problem's own. */
function goesAlong(state: State, id: string): boolean {
  if (id === state.view.problem || problemNamed(id)?.isMain) return true;
  return !isExample(state) && fit(state.mazes, id).problem === id;
}

export const workFor = (state: State, id: string): Work =>
  goesAlong(state, id) ? withProblem(state, id) : exampleOf(id);

/** What was left for a problem that could not take it whole, and the mazes that stand in for it. */
let detour: { left: State; mazes: Maze[] } | undefined;

export function chooseProblem(store: Store, id: string): void {
  if (id === store.state.view.problem) return;
  const { mazes, code } = store.state;
  const state = detour?.mazes === mazes && detour.left.code === code ? detour.left : store.state;
  const work = workFor(state, id);
  const isKept = goesAlong(state, id);
  const losesK = state.mazes.some(({ k }, index) => k !== undefined && k !== work.mazes[index]?.k);
  if (isKept && !losesK) {
    store.resume(state, work);
    return;
  }
  store.visit(work);
  detour = { left: state, mazes: work.mazes };
  if (!isKept && !isExample(state))
    store.tell({ text: () => store.words.mazeDoesNotFit(problemNamed(id)?.judge ?? '') });
}
