import { html, type TemplateResult } from 'lit/html.js';
import type { App } from '../../app/feature';
import { feature } from '../../app/feature';
import { checkbox, select } from '../../app/widgets';
import { cellsOf, type View } from '../../engine';
import { catalog, lessonNamed } from '../../engine/playground';
import { SPEEDS } from '../../figure/player';
import { comparison } from './compare';
import type { Words } from './en';
import { en } from './en';
import { zh } from './zh';

const hasPlayback = ({ model }: App): boolean => cellsOf(model.maze) <= catalog().explainedCells;

function change({ store }: App, changes: Partial<View>): void {
  store.setView({ ...store.state.view, ...changes });
}

/** A newly chosen lesson starts at its last step, which is hidden during a presentation. */
function restart(app: App, changes: Partial<View>): void {
  change(app, { step: undefined, hidden: app.store.isLocked || undefined, ...changes });
}

/** Lesson names by id: the mode's own lessons first, then `chosen` if it is another. */
function offered({ state, words }: App<Words>, chosen: string | undefined, withTwins: boolean): Record<string, string> {
  const { mode } = state.view;
  const ids = catalog()
    .lessons.filter(({ modes, twinOf }) => modes.includes(mode) && (withTwins || !twinOf))
    .sort((one, other) => one.modes.indexOf(mode) - other.modes.indexOf(mode))
    .map(({ id }) => id);
  return Object.fromEntries([...ids, ...(chosen ? [chosen] : [])].map((id) => [id, words.lessons[id] ?? id]));
}

/** The lesson picker. A lesson's mistaken variant is a checkbox beside it. */
function picker(app: App<Words>): TemplateResult {
  const { words } = app;
  const { lesson } = app.state.view;
  if (!hasPlayback(app)) return html`<span class="hint">${words.noPlayback}</span>`;
  const right = lessonNamed(lesson).twinOf ?? lesson;
  const twin = catalog().lessons.find(({ twinOf }) => twinOf === right)?.id;
  // The checkbox keeps the step, so that the two searches can be compared at the same moment.
  return html`${select(words.lesson, offered(app, right, false), right, (id) => restart(app, { lesson: id }))}
    ${twin ? checkbox(words.mistakes[twin], lesson === twin, (isOn) => change(app, { lesson: isOn ? twin : right })) : ''}`;
}

function walkRule(app: App<Words>): TemplateResult {
  const { words } = app;
  const { mode, lesson } = app.state.view;
  const [left, right, shortest] = (['left', 'right', 'shortest'] as const).map(words.figure.roleName);
  const rule = lessonNamed(lesson).rules[0] ?? '';
  const choice = select<string>(words.walkRule, { left, right, shortest }, rule, (id) =>
    change(app, { lesson: id, walk: [] }),
  );
  return html`${mode === 'follow' ? choice : ''}
    <button @click=${() => change(app, { walk: [] })}>${words.figure.again}</button>
    <button @click=${() => change(app, { walk: undefined })}>${words.stopWalking}</button>`;
}

function options(app: App<Words>): TemplateResult {
  const { words } = app;
  const { lesson, versus, order, code } = app.state.view;
  const { orders, usualOrder } = catalog();
  const isSearch = [lesson, versus].some((id) => id && !['left', 'right'].includes(lessonNamed(id).rules[0] ?? ''));
  const names = Object.fromEntries(
    orders.map(([number, letters]) => [number, [...letters].map((letter) => words.directions[letter]).join(' ')]),
  );
  const reorder = (number: string): void => restart(app, { order: +number === usualOrder ? undefined : +number });
  const compare = (id: string): void => restart(app, { versus: id || undefined, walk: undefined });
  const walk = (): void => {
    change(app, { walk: [], step: undefined, versus: undefined, code: undefined });
    // Focusing is deferred because the menu closes after this click and takes the focus.
    setTimeout(() => app.figure.focus());
  };
  const forPlayback = html`
    ${checkbox(words.showCode, Boolean(code), (isOn) => change(app, { code: isOn ? 'cpp' : undefined, walk: undefined }))}
    <label class="field">${words.compare}${select(words.compare, { '': words.nothing, ...offered(app, versus, true) }, versus ?? '', compare)}</label>
    ${isSearch ? html`<label class="field">${words.order}${select(words.order, names, String(order ?? usualOrder), reorder)}</label>` : ''}<hr>`;
  return html`${hasPlayback(app) ? forPlayback : ''}
    <button class="item" @click=${walk}><b>${words.walk}</b><span class="hint">${words.figure.walkKeys}</span></button>`;
}

function speed({ words, figure: { player }, store }: App<Words>): TemplateResult {
  const names = Object.fromEntries(SPEEDS.map((times) => [`${times}×`, `${times}×`]));
  const choose = (name: string): void => {
    player.speed = Number.parseFloat(name);
    store.notify();
  };
  return html`<label class="field">${words.speed}${select(words.speed, names, `${player.speed}×`, choose)}</label>`;
}

export const lessons = feature({ en, zh }, (app) => {
  const beside = comparison(app);
  return {
    transport: () => [app.model.run ? '' : app.state.view.walk ? walkRule(app) : picker(app), beside()],
    learn: () => [speed(app), app.model.run ? '' : options(app)],
  };
});
