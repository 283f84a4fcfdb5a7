import { html, type TemplateResult } from 'lit/html.js';
import chevron from 'lucide-static/icons/chevron-down.svg';
import { catalog, type ProblemFacts, problemOf } from '../engine/playground';
import type { App } from './feature';
import { chooseProblem, mainProblems } from './problems';
import { icon, menuItem, moreMenu } from './widgets';
import { ANY_PROBLEM, problemIdOf } from './work';

function otherProblems({ store, state, words }: App): TemplateResult {
  const current = state.sample ? { id: ANY_PROBLEM, judge: words.anyProblem, isMain: false } : problemOf(state.view);
  const item = (id: string, judge: string, question: string): TemplateResult =>
    html`<button class="item" aria-current=${id === current.id} @click=${() => chooseProblem(store, id)}>
      <b>${judge}</b><span class="hint">${question}</span>
    </button>`;
  const name = current.isMain ? words.moreProblems : `${current.judge} · ${words.moreProblems}`;
  return html`<details class="menu">
    <summary aria-label=${name} title=${words.moreProblems}><span class=${current.isMain ? 'more' : 'name'}>${current.isMain ? words.more : current.judge}</span>${icon(chevron)}</summary>
    <div class="panel">${item(ANY_PROBLEM, words.anyProblem, words.anyProblemNote)}${catalog()
      .problems.filter(({ isMain }) => !isMain)
      .map(({ id, judge, question }) => item(id, judge, question[store.language]))}</div>
  </details>`;
}

export function header(app: App): TemplateResult {
  const { store, state, words, isDark } = app;
  const mainButton = ({ id, judge, mode }: ProblemFacts): TemplateResult =>
    html`<button aria-pressed=${problemIdOf(state) === id} @click=${() => chooseProblem(store, id)}>
      <span class="asked">${words.modes[mode]}</span><span class="judge"><span class="dot">· </span>${judge}</span>
    </button>`;
  const other = store.language === 'zh' ? 'en' : 'zh';
  return html`<header class="top">
    <h1>mazewalk</h1>
    <div class="modes ${problemOf(state.view).isMain && !state.sample ? '' : 'other'}" role="group" aria-label=${words.mode}>${mainProblems().map(mainButton)}${otherProblems(app)}</div>
    <div class="row">
      ${app.slot('header')}
      <button lang=${other} @click=${() => store.setPreference('language', other)}>${other === 'zh' ? '中文' : 'English'}</button>
      ${moreMenu(words.menu, [menuItem(isDark ? words.light : words.dark, () => store.setPreference('theme', isDark ? 'light' : 'dark')), app.slot('menu')])}
    </div>
  </header>`;
}
