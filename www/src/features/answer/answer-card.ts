import { live } from 'lit/directives/live.js';
import { html, type TemplateResult } from 'lit/html.js';
import { articleAddress } from '../../app/articles';
import type { App } from '../../app/feature';
import { mainProblems } from '../../app/problems';
import { checkbox, numberField, select } from '../../app/widgets';
import { type Heading, MAX_NUMBER, type Mode, type Rule, rules } from '../../engine';
import { lessonNamed, problemOf, viewOf } from '../../engine/playground';
import { fieldValue } from '../../figure/controls';
import { maxUsefulK, score, scoreSwatch, setK, turnLimit, verdict } from '../../figure/summary';
import type { Words } from './en';
import { tradeOffChart } from './trade-off';

function routeToggle(app: App<Words>, rule: Rule, label: unknown): TemplateResult {
  const { state } = app;
  const toggle = (checked: boolean): void => {
    const show = rules().filter((other) => (other === rule ? checked : state.view.show.includes(other)));
    // A lesson that demonstrates a mistake ends on its own picture, which has none of these routes.
    const { lesson } =
      lessonNamed(state.view.lesson).isMistaken && !state.view.versus ? viewOf(state.view.problem) : state.view;
    app.store.setView({ ...state.view, show, lesson, step: undefined, walk: undefined });
  };
  return checkbox(label, state.view.show.includes(rule), toggle);
}

/** A route that the problem does not ask for has a checkbox. The others have theirs in the Learn menu. */
function routeRow(app: App<Words>, rule: Rule): TemplateResult {
  const { words, state, model } = app;
  const name = html`${scoreSwatch(model, rule)}${words.figure.roleName(rule)}`;
  const result = score(model, rule, words.figure);
  const isNumber = /^\d/.test(result);
  const isAsked = state.view.mode !== 'turns' && viewOf(state.view.problem).show.includes(rule);
  const unit = isNumber && !isAsked ? words.unit(rule === 'fewestTurns', Number(result)) : '';
  return html`<div class="route">
    ${isAsked ? html`<span>${name}</span>` : routeToggle(app, rule, name)}
    <span class=${isNumber && !unit ? 'score' : 'hint'} data-route=${rule}>${unit ? `${result} ${unit}` : result}</span>
  </div>`;
}

/** The heading links to the article of the main problem that uses the same search. */
function heading(app: App<Words>, title: string): TemplateResult {
  const relatedMode = ['turns', 'straightest'].includes(app.state.view.mode) ? 'turns' : 'follow';
  const { id = '', judge = '' } = mainProblems().find(({ mode }) => mode === relatedMode) ?? {};
  const label = id === app.state.view.problem ? app.words.howItWorks : app.words.like(judge);
  return html`<div class="heading"><h2>${title}</h2><a href=${articleAddress(app, id)}>${label}</a></div>`;
}

function followers(app: App<Words>): TemplateResult {
  const { words, model } = app;
  const asked = viewOf(model.view.problem).show;
  const spoken = asked.map((rule) => `${words.figure.roleName(rule)} ${score(model, rule, words.figure)}`).join(', ');
  return html`${heading(app, words.squaresVisited)}
    <p class="spoken" role="status">${spoken}</p>
    ${asked.map((rule) => routeRow(app, rule))}`;
}

/** Which of the answer's routes are drawn, and the followers' first heading. */
export function routeOptions(app: App<Words>): unknown {
  const { words, model } = app;
  const { mode, problem } = model.view;
  if (mode === 'turns' || model.run) return '';
  const face = (direction: Heading | 'auto'): void =>
    app.store.edit({ ...model.maze, heading: direction === 'auto' ? undefined : direction });
  const headings = { auto: words.autoHeading, ...words.figure.headings };
  return html`<h3>${words.routesDrawn}</h3>${viewOf(problem).show.map((rule) => routeToggle(app, rule, words.figure.roleName(rule)))}
    ${mode === 'follow' ? html`<label class="field">${words.firstHeading}${select(words.firstHeading, headings, model.maze.heading ?? 'auto', face)}</label>` : ''}<hr>`;
}

function limit(app: App<Words>, k: number): TemplateResult {
  const onChange = (next: number): void => setK(app.store, next);
  return html`<div class="row limit">
      <label>k =${numberField({ label: 'k', value: k, range: [0, MAX_NUMBER], onChange, onEnter: () => app.figure.focus() })}</label>
      <input type="range" aria-label=${app.words.kSlider} max=${maxUsefulK(app.model)} .value=${live(String(k))} @input=${(event: Event) => onChange(Number(fieldValue(event)))}>
    </div>
    ${tradeOffChart(app)}`;
}

function turns(app: App<Words>): TemplateResult {
  const { words, model } = app;
  const [word, detail] = verdict(model, words.figure);
  const k = turnLimit(model);
  return html`${heading(app, words.question(k))}
    <p class="verdict" role="status"><strong>${word}</strong> ${detail}</p>
    ${problemOf(model.view).hasK ? limit(app, k) : html`<p class="hint">${words.fixedK(k)}</p>`}
    ${routeRow(app, 'fewestTurns')}${routeRow(app, 'shortest')}`;
}

/** The card for a problem that asks for one minimum, with the related routes. */
function fewest(app: App<Words>, asked: [Rule, ...Rule[]]): TemplateResult {
  const { words, model } = app;
  return html`${heading(app, words.modes[model.view.mode])}
    <p class="spoken" role="status">${score(model, asked[0], words.figure)}</p>
    ${asked.map((rule) => routeRow(app, rule))}`;
}

const CARDS: Record<Mode, (app: App<Words>) => TemplateResult> = {
  follow: followers,
  turns,
  shortest: (app) => fewest(app, ['shortest']),
  straightest: (app) => fewest(app, ['fewestTurns', 'shortest']),
};

/** The answer would spoil a walk, so this card and the output's are hidden during one. */
export function answerCard(app: App<Words>): TemplateResult {
  return html`<section class="card answer" ?hidden=${Boolean(app.state.view.walk)}>${CARDS[app.state.view.mode](app)}</section>`;
}
