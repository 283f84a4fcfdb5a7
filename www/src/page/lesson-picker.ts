import { html, type TemplateResult } from 'lit/html.js';
import { cellsOf, type Lesson, limits } from '../engine';
import type { Store } from './store';
import { checkbox, select } from './widgets';

/** What playback goes through. It sits in the element's own row of controls. */
export function lessonPicker(store: Store): TemplateResult {
  const { words, state, stage } = store;
  const { mode, lesson } = state.view;
  const choose = (chosen: Lesson, step?: number): void => store.look({ ...store.state.view, lesson: chosen, step });
  const base = lesson === 'skip-equal' ? 'depth-first' : lesson;
  const offered: (keyof typeof words.lessons)[] =
    mode === 'poj3083' ? ['race', 'left', 'right', 'shortest'] : ['turns', 'depth-first', 'shortest'];
  const names = Object.fromEntries([...offered, base].map((name) => [name, words.lessons[name]]));
  // The switch keeps the step, so that the two searches can be compared at one moment.
  const skipEqual = (checked: boolean): void => choose(checked ? 'skip-equal' : 'depth-first', state.view.step);
  if (cellsOf(stage.maze) > limits().explainedCells) return html`<span class="hint">${words.noPlayback}</span>`;
  return html`${select<Lesson>(words.lesson, names, base, choose)}
    ${base === 'depth-first' ? checkbox(words.skipEqual, lesson === 'skip-equal', skipEqual) : ''}`;
}
