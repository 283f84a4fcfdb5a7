// What makes a whole maze: New, the generators, and size.

import { live } from 'lit/directives/live.js';
import { html, type TemplateResult } from 'lit/html.js';
import dice from 'lucide-static/icons/dices.svg';
import scaling from 'lucide-static/icons/scaling.svg';
import { fieldValue } from '../element/transport';
import * as engine from '../engine';
import { blank } from './examples';
import { withOnly } from './state';
import type { Store } from './store';
import { checkbox, menu } from './widgets';

const settings = { keepsRules: true, seed: '', lastSeed: '' };

export function newPiece(store: Store): void {
  store.visit(blank(store.state.view.mode));
  store.focusMaze();
}

function generate(store: Store, pattern: engine.Pattern, rows: number, cols: number, keepsRules: boolean): void {
  const seed = settings.seed ? Number(settings.seed) : Math.floor(Math.random() * 100_000);
  const maze = engine.generate(pattern, rows, cols, seed, keepsRules ? store.state.view.mode : undefined);
  settings.lastSeed = String(seed);
  store.begin(withOnly(store.state, { ...maze, k: store.stage.maze.k }));
  store.focusMaze();
  if (maze.grid.rows === rows && maze.grid.cols === cols) return;
  store.tell({
    text: (words) => words.sizeKept,
    action: {
      label: (words) => words.generateAt(words.size(rows, cols)),
      run: () => generate(store, pattern, rows, cols, false),
    },
  });
}

export function generateMenu(store: Store): TemplateResult {
  const { words, state } = store;
  const { rows, cols } = store.stage.maze.grid;
  const make = (pattern: engine.Pattern): void => generate(store, pattern, rows, cols, settings.keepsRules);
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
    html`<label class="field">${label}<input name=${name} type="number" required min="1" max=${engine.limits().side} value=${value}></label>`;
  const edit = (maze: engine.Maze): void => {
    store.edit(maze);
    store.focusMaze();
  };
  const resize = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const sides = new FormData(form);
    edit(engine.resize(store.stage.maze, Number(sides.get('rows')), Number(sides.get('cols'))));
    form.closest('details')?.removeAttribute('open');
  };
  const forgetSides = (event: Event): void => (event.target as HTMLElement).querySelector('form')?.reset();
  const content = html`<form @submit=${resize}>
      ${side('rows', words.rows, rows)}${side('cols', words.cols, cols)}<button class="primary">${words.resize}</button>
    </form><hr>
    <button class="item" @click=${() => edit(engine.clear(store.stage.maze))}>${words.clear}</button>
    <button class="item" @click=${() => edit(engine.border(store.stage.maze))}>${words.border}</button>`;
  return menu(words.size(rows, cols), scaling, content, forgetSides);
}
