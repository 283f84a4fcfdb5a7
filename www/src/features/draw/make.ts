// The controls that create a whole maze: New, the generators, and size.

import { live } from 'lit/directives/live.js';
import { html, type TemplateResult } from 'lit/html.js';
import page from 'lucide-static/icons/file-plus.svg';
import { blankWork } from '../../app/examples';
import type { App } from '../../app/feature';
import { checkbox, menu, menuItem } from '../../app/widgets';
import { withSingleMaze } from '../../app/work';
import type { Maze } from '../../engine';
import * as engine from '../../engine/playground';
import { fieldValue } from '../../figure/controls';
import type { Words } from './en';

const settings = { keepsRules: true, seed: '', lastSeed: '' };

function newItem(app: App<Words>): void {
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

export function newMazeMenu(app: App<Words>): TemplateResult {
  const { words, state } = app;
  const { rows, cols } = app.model.maze.grid;
  const make = (pattern: engine.Pattern): void => generate(app, pattern, rows, cols, settings.keepsRules);
  const patterns = (Object.keys(words.patterns) as engine.Pattern[]).map((pattern) =>
    menuItem(words.patterns[pattern], () => make(pattern)),
  );
  const setRules = (checked: boolean): void => {
    settings.keepsRules = checked;
    app.store.notify();
  };
  const setSeed = (event: Event): void => {
    settings.seed = fieldValue(event).replace(/\D/g, '');
    app.store.notify();
  };
  const content = html`<div class="new-maze"><div>${menuItem(words.empty, () => newItem(app))}<h3>${words.generateAt(words.size(rows, cols))}</h3>${patterns}
    ${checkbox(words.keepRules(engine.problemOf(state.view).judge), settings.keepsRules, setRules)}
    <label class="field">${words.seed}<input inputmode="numeric" maxlength="9" .value=${live(settings.seed)}
      placeholder=${words.randomSeed(settings.lastSeed)} @input=${setSeed}></label></div>${app.slot('newMaze')}</div>`;
  return menu(words.newMaze, page, content);
}

/** Call when the menu is pressed. Its toggle event comes later, and would erase a side that was typed meanwhile. */
export const resetSizeForm = (event: Event): void =>
  (event.target as Element).closest('details')?.querySelector('form')?.reset();

export function sizeControls(app: App<Words>): TemplateResult {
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
  return html`<form @submit=${resize}>
      ${side('rows', words.rows, rows)}${side('cols', words.cols, cols)}<button class="primary">${words.resize}</button>
    </form><hr>
    ${menuItem(words.clear, () => edit(engine.clear(app.model.maze), true))}
    ${menuItem(words.border, () => edit(engine.border(app.model.maze)))}`;
}
