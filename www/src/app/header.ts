import { html, type TemplateResult } from 'lit/html.js';
import chevron from 'lucide-static/icons/chevron-down.svg';
import moon from 'lucide-static/icons/moon.svg';
import sun from 'lucide-static/icons/sun.svg';
import { catalog, type ProblemFacts, problemOf } from '../engine/playground';
import type { App } from './feature';
import { chooseProblem, mainProblems } from './problems';
import { button, icon } from './widgets';

function otherProblems({ store, state, words }: App): TemplateResult {
  const current = problemOf(state.view);
  const item = ({ id, judge, question }: ProblemFacts): TemplateResult =>
    html`<button class="item" aria-current=${id === current.id} @click=${() => chooseProblem(store, id)}>
      <b>${judge}</b><span class="hint">${question[store.language]}</span>
    </button>`;
  const name = current.isMain ? words.moreProblems : `${current.judge} · ${words.moreProblems}`;
  return html`<details class="menu">
    <summary aria-label=${name} title=${words.moreProblems}><span class=${current.isMain ? 'more' : 'name'}>${current.isMain ? words.more : current.judge}</span>${icon(chevron)}</summary>
    <div class="panel">${catalog()
      .problems.filter(({ isMain }) => !isMain)
      .map(item)}</div>
  </details>`;
}

/** `controls` are the header controls that the features render. */
export function header(app: App, controls: unknown): TemplateResult {
  const { store, state, words, isDark } = app;
  const mainButton = ({ id, judge, mode }: ProblemFacts): TemplateResult =>
    html`<button aria-pressed=${state.view.problem === id} @click=${() => chooseProblem(store, id)}>
      <span class="asked">${words.modes[mode]}</span><span class="judge"><span class="dot">· </span>${judge}</span>
    </button>`;
  const other = store.language === 'zh' ? 'en' : 'zh';
  return html`<header class="top">
    <h1>mazewalk</h1>
    <div class="modes ${problemOf(state.view).isMain ? '' : 'other'}" role="group" aria-label=${words.mode}>${mainProblems().map(mainButton)}${otherProblems(app)}</div>
    <div class="row">
      ${controls}
      <button lang=${other} @click=${() => store.setPreference('language', other)}>${other === 'zh' ? '中文' : 'English'}</button>
      ${button(isDark ? words.light : words.dark, isDark ? sun : moon, () => store.setPreference('theme', isDark ? 'light' : 'dark'), { label: 'never' })}
    </div>
  </header>`;
}
