import { live } from 'lit/directives/live.js';
import { html, type TemplateResult } from 'lit/html.js';
import { mostUsefulK, score, setK, swatch, turnLimit, verdict } from '../element/summary';
import { fieldValue } from '../element/transport';
import { type Heading, MAX_K, RULES, type Rule } from '../engine';
import type { Store } from './store';
import { tradeOffChart } from './trade-off';
import { checkbox, numberField, select } from './widgets';

function routeRow(store: Store, rule: Rule): TemplateResult {
  const { words, state, stage } = store;
  const toggle = (checked: boolean): void => {
    const show = RULES.filter((other) => (other === rule ? checked : state.view.show.includes(other)));
    store.look({ ...state.view, show, step: undefined });
  };
  const figure = score(stage, rule, words.element);
  const isNumber = /^\d/.test(figure);
  const unit = isNumber && state.view.mode === 'hdu1728' ? words.unit(rule === 'fewestTurns', Number(figure)) : '';
  return html`<div class="route">
    ${checkbox(html`${swatch(rule)}${words.element.rules[rule]}`, state.view.show.includes(rule), toggle)}
    <span class=${isNumber && !unit ? 'score' : 'hint'} data-route=${rule}>${unit ? `${figure} ${unit}` : figure}</span>
  </div>`;
}

function followers(store: Store): TemplateResult {
  const { words, stage } = store;
  const face = (heading: Heading | 'auto'): void =>
    store.edit({ ...stage.maze, heading: heading === 'auto' ? undefined : heading });
  const rules = ['left', 'right', 'shortest'] as const;
  const spoken = rules.map((rule) => `${words.element.rules[rule]} ${score(stage, rule, words.element)}`).join(', ');
  return html`<h2>${words.squaresVisited}</h2>
    <p class="spoken" role="status">${spoken}</p>
    ${rules.map((rule) => routeRow(store, rule))}
    <div class="route quiet"><span class="hint">${words.firstHeading}</span>
      ${select(words.firstHeading, { auto: words.autoHeading, ...words.element.headings }, stage.maze.heading ?? 'auto', face)}
    </div>`;
}

function turns(store: Store): TemplateResult {
  const { words, stage } = store;
  const [[word, detail], k] = [verdict(stage, words.element), turnLimit(stage)];
  const onChange = (limit: number): void => setK(store, limit);
  return html`<h2>${words.question(k)}</h2>
    <p class="verdict" role="status"><strong>${word}</strong> ${detail}</p>
    <div class="row limit">
      <label>k =${numberField({ label: 'k', value: k, range: [0, MAX_K], onChange, onEnter: store.focusMaze })}</label>
      <input type="range" aria-label=${words.kSlider} max=${mostUsefulK(stage)} .value=${live(String(k))} @input=${(event: Event) => onChange(Number(fieldValue(event)))}>
    </div>
    ${tradeOffChart(store)}
    ${routeRow(store, 'fewestTurns')}${routeRow(store, 'shortest')}`;
}

export function answerCard(store: Store): TemplateResult {
  return html`<section class="card answer">${store.state.view.mode === 'poj3083' ? followers(store) : turns(store)}</section>`;
}
