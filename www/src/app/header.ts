import { html, type TemplateResult } from 'lit/html.js';
import moon from 'lucide-static/icons/moon.svg';
import sun from 'lucide-static/icons/sun.svg';
import type { Mode } from '../engine';
import { problemOf } from '../engine/playground';
import type { App } from './feature';
import { button } from './widgets';
import { withMode } from './work';

/** `controls` are the features'. */
export function header({ store, state, words, isDark }: App, controls: unknown): TemplateResult {
  const modeButton = (mode: Mode): TemplateResult =>
    html`<button aria-pressed=${state.view.mode === mode} @click=${() => store.commit(withMode(store.state, mode))}>
      ${words.modes[mode]}<span class="judge"><span class="dot">· </span>${problemOf(mode).judge}</span>
    </button>`;
  const other = store.language === 'zh' ? 'en' : 'zh';
  return html`<header class="top">
    <h1>mazewalk</h1>
    <div class="modes" role="group" aria-label=${words.mode}>${(Object.keys(words.modes) as Mode[]).map(modeButton)}</div>
    <div class="row">
      ${controls}
      <button lang=${other} @click=${() => store.prefer('language', other)}>${other === 'zh' ? '中文' : 'English'}</button>
      ${button(isDark ? words.light : words.dark, isDark ? sun : moon, () => store.prefer('theme', isDark ? 'light' : 'dark'), { label: 'never' })}
    </div>
  </header>`;
}
