// The controls that create a whole maze: New, the generators, and size.

import { live } from 'lit/directives/live.js';
import { html, type TemplateResult } from 'lit/html.js';
import dice from 'lucide-static/icons/dices.svg';
import scaling from 'lucide-static/icons/scaling.svg';
import { blankWork } from '../../app/examples';
import type { App } from '../../app/feature';
import { checkbox, menu } from '../../app/widgets';
import { withSingleMaze } from '../../app/work';
import type { Maze } from '../../engine';
import * as engine from '../../engine/playground';
import { fieldValue } from '../../figure/controls';
import type { Words } from './en';

const settings = { keepsRules: true, seed: '', lastSeed: '' };

export function newItem(app: App<Words>): void {
  app.store.openUnsaved(blankWork(app.state.view));
  app.figure.focus();
}

function generate(app: App<Words>, pattern: engine.Pattern, rows: number, cols: number, keepsRules: boolean): void {
  const seed = settings.seed ? Number(settings.seed) : Math.floor(Math.random() * 100_000);
  const maze = engine.generate(pattern, rows, cols, seed, keepsRules ? app.state.view.problem : undefined);
  settings.lastSeed = String(seed);
  app.store.createItem(withSingleMaze(app.state, { ...maze, k: app.model.maze.k }));
  app.figure.focus();
  if (maze.grid.rows === rows && maze.grid.cols === cols) return;
  app.store.showNotice({
    text: () => app.words.sizeKept,
    action: {
      label: () => app.words.generateAt(app.words.size(rows, cols)),
      run: () => generate(app, pattern, rows, cols, false),
    },
  });
}

export function generateMenu(app: App<Words>): TemplateResult {
  const { words, state } = app;
  const { rows, cols } = app.model.maze.grid;
  const make = (pattern: engine.Pattern): void => generate(app, pattern, rows, cols, settings.keepsRules);
  const patterns = (Object.keys(words.patterns) as engine.Pattern[]).map(
    (pattern) => html`<button class="item" @click=${() => make(pattern)}>${words.patterns[pattern]}</button>`,
  );
  const setRules = (checked: boolean): void => {
    settings.keepsRules = checked;
    app.store.notify();
  };
  const setSeed = (event: Event): void => {
    settings.seed = fieldValue(event).replace(/\D/g, '');
    app.store.notify();
  };
  const content = html`${patterns}<hr>
    ${checkbox(words.keepRules(engine.problemOf(state.view).judge), settings.keepsRules, setRules)}
    <label class="field">${words.seed}<input inputmode="numeric" maxlength="9" .value=${live(settings.seed)}
      placeholder=${words.randomSeed(settings.lastSeed)} @input=${setSeed}></label>`;
  return menu(words.generate, dice, content);
}

export function sizeMenu(app: App<Words>): TemplateResult {
  const { words } = app;
  const { rows, cols } = app.model.maze.grid;
  const side = (name: string, label: string, value: number): TemplateResult =>
    html`<label class="field">${label}<input name=${name} type="number" required min="1" max=${engine.catalog().longestSide} value=${value}></label>`;
  const edit = (maze: Maze, isDestructive = false): void => {
    if (isDestructive) app.store.editDestructively(maze);
    else app.store.edit(maze);
    app.figure.focus();
  };
  const resize = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    const sides = new FormData(form);
    const resized = engine.resize(
      app.model.maze,
      Number(sides.get('rows')),
      Number(sides.get('cols')),
      app.state.view.problem,
    );
    edit(resized, resized.grid.rows < rows || resized.grid.cols < cols);
    form.closest('details')?.removeAttribute('open');
  };
  // The menu's toggle event comes later than the press, and would erase a side that was typed meanwhile.
  const resetForm = (event: Event): void =>
    (event.target as Element).closest('details')?.querySelector('form')?.reset();
  const content = html`<form @submit=${resize}>
      ${side('rows', words.rows, rows)}${side('cols', words.cols, cols)}<button class="primary">${words.resize}</button>
    </form><hr>
    <button class="item" @click=${() => edit(engine.clear(app.model.maze), true)}>${words.clear}</button>
    <button class="item" @click=${() => edit(engine.border(app.model.maze))}>${words.border}</button>`;
  return menu(words.size(rows, cols), scaling, content, resetForm);
}
