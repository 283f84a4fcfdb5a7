// The menus that make a whole maze: generators, and size.

import { live } from 'lit/directives/live.js';
import { html, type TemplateResult } from 'lit/html.js';
import dice from 'lucide-static/icons/dices.svg';
import scaling from 'lucide-static/icons/scaling.svg';
import { fieldValue } from '../element/transport';
import * as engine from '../engine';
import type { Store } from './store';
import { checkbox, menu } from './widgets';

const settings = { keepsRules: true, seed: '', lastSeed: '' };

export function generateMenu(store: Store): TemplateResult {
  const { words, state } = store;
  const make = (pattern: engine.Pattern): void => {
    const { rows, cols } = store.stage.maze.grid;
    const seed = settings.seed ? Number(settings.seed) : Math.floor(Math.random() * 100_000);
    const judge = settings.keepsRules ? store.state.view.mode : undefined;
    const maze = engine.generate(pattern, rows, cols, seed, judge);
    settings.lastSeed = String(seed);
    store.edit(maze);
    if (maze.grid.rows !== rows || maze.grid.cols !== cols) store.tell({ text: (said) => said.sizeKept });
  };
  const patterns = (Object.keys(words.patterns) as engine.Pattern[]).map(
    (pattern) => html`<button class="item" @click=${() => make(pattern)}>${words.patterns[pattern]}</button>`,
  );
  const setRules = (checked: boolean): void => {
    settings.keepsRules = checked;
    store.notify();
  };
  const setSeed = (event: Event): void => {
    settings.seed = fieldValue(event).replace(/\D/g, '');
    store.notify();
  };
  const content = html`${patterns}<hr>
    ${checkbox(words.keepRules(words.judges[state.view.mode]), settings.keepsRules, setRules)}
    <label class="field">${words.seed}<input inputmode="numeric" maxlength="9" .value=${live(settings.seed)}
      placeholder=${words.randomSeed(settings.lastSeed)} @input=${setSeed}></label>`;
  return menu(words.generate, dice, content);
}

export function sizeMenu(store: Store): TemplateResult {
  const { words } = store;
  const { rows, cols } = store.stage.maze.grid;
  const side = (name: string, label: string, value: number): TemplateResult =>
    html`<label class="field">${label}<input name=${name} type="number" required min="1" max=${engine.limits().side} .value=${String(value)}></label>`;
  const resize = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const sides = new FormData(form);
    const maze = engine.resize(store.stage.maze, Number(sides.get('rows')), Number(sides.get('cols')));
    // A size that the user chose is not to be cut back by the next generator.
    const { warnings } = engine.fit([maze], 'grid', store.state.view.mode);
    if (warnings.some((warning) => 'breach' in warning && warning.breach.endsWith('size'))) settings.keepsRules = false;
    store.edit(maze);
    form.closest('details')?.querySelector('summary')?.click();
  };
  const content = html`<form @submit=${resize}>
      ${side('rows', words.rows, rows)}${side('cols', words.cols, cols)}<button class="primary">${words.resize}</button>
    </form><hr>
    <button class="item" @click=${() => store.edit(engine.clear(store.stage.maze))}>${words.clear}</button>
    <button class="item" @click=${() => store.edit(engine.border(store.stage.maze))}>${words.border}</button>`;
  return menu(words.size(rows, cols), scaling, content);
}
