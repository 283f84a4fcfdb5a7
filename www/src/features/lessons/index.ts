import { html, type TemplateResult } from 'lit/html.js';
import type { App } from '../../app/feature';
import { feature } from '../../app/feature';
import { checkbox, select } from '../../app/widgets';
import { cellsOf, names } from '../../engine';
import { catalog } from '../../engine/playground';
import type { Words } from './en';
import { en } from './en';
import { zh } from './zh';

/** What playback goes through: the mode's own lessons first. A lesson's mistaken twin is a switch beside it. */
function picker({ store, state, shown, words }: App<Words>): TemplateResult {
  if (cellsOf(shown.maze) > catalog().explainedCells) return html`<span class="hint">${words.noPlayback}</span>`;
  const [{ mode, lesson, step }, all] = [state.view, names().lessons];
  const nameOf = (id: string): string => words.lessons[id] ?? id;
  const choose = (chosen: string, at?: number): void => store.look({ ...store.state.view, lesson: chosen, step: at });
  const right = all.find(({ id }) => id === lesson)?.mistakenTwinOf ?? lesson;
  const offered = all
    .filter(({ modes, mistakenTwinOf }) => modes.includes(mode) && !mistakenTwinOf)
    .sort((one, other) => one.modes.indexOf(mode) - other.modes.indexOf(mode));
  const choices = Object.fromEntries([...offered.map(({ id }) => id), right].map((id) => [id, nameOf(id)]));
  const twin = all.find(({ mistakenTwinOf }) => mistakenTwinOf === right)?.id;
  // The switch keeps the step, so that the two searches can be compared at one moment.
  return html`${select(words.lesson, choices, right, choose)}
    ${twin ? checkbox(nameOf(twin), lesson === twin, (isOn) => choose(isOn ? twin : right, step)) : ''}`;
}

export const lessons = feature({ en, zh }, (app) => ({ transport: () => picker(app) }));
