// What an element adds when it stands alone in someone's page: the answer above, and Reset and Open below.

import { live } from 'lit/directives/live.js';
import { html, type TemplateResult } from 'lit/html.js';
import { encodeLink, type Maze, type View } from '../engine';
import type { Words } from '../words';
import { type Director, Stage, type Tool } from './stage';
import { mostUsefulK, score, setK, swatch, turnLimit, verdict } from './summary';
import { fieldValue, iconButton } from './transport';

/** The playground lies beside the script, unless the script's tag says otherwise. */
const playground = ((): string | undefined => {
  const { src, dataset } = (document.currentScript as HTMLScriptElement | null) ?? {};
  try {
    const url = dataset?.playground ? new URL(dataset.playground, document.baseURI) : new URL('index.html', src);
    return dataset?.playground !== '' && /^(https?|file):/.test(url.protocol) ? url.href.split('#')[0] : undefined;
  } catch {
    return undefined;
  }
})();

export class Guest implements Director {
  readonly stage: Stage;
  readonly isGuest = true;

  constructor(
    private readonly element: Element,
    maze: Maze,
    view: View,
  ) {
    this.stage = new Stage(maze, view);
  }

  get tool(): Tool | undefined {
    return isSet(this.element, 'editable') ? 'toggle' : undefined;
  }

  edit(maze: Maze): void {
    this.stage.show(maze, { ...this.stage.view, step: undefined });
  }

  retract(_: unknown, before: Maze): void {
    if (before !== this.stage.maze) this.edit(before);
  }

  look(view: View): void {
    this.stage.show(this.stage.maze, view);
  }

  header(words: Words): TemplateResult {
    const { stage } = this;
    const scores = stage.view.show
      .filter((rule) => rule !== 'withinK')
      .map((rule) => html`<span>${swatch(rule)}${words.rules[rule]} <b>${score(stage, rule, words)}</b></span> `);
    if (stage.view.mode === 'poj3083') return html`<header><p role="status">${scores}</p></header>`;
    const [[word, detail], k] = [verdict(stage, words), turnLimit(stage)];
    return html`<header>
      <p role="status"><span><strong>${word}</strong> ${detail}</span> ${scores}</p>
      <label>k = ${k}<input type="range" aria-label="k" max=${mostUsefulK(stage)} .value=${live(String(k))}
        @input=${(event: Event) => setK(this, Number(fieldValue(event)))}></label>
    </header>`;
  }

  actions(words: Words, reset: () => void): TemplateResult {
    const { maze, view } = this.stage;
    const href = playground && `${playground}#${encodeLink({ mazes: [maze], index: 0, view })}`;
    return html`${iconButton(words.reset, 'M3 3v3.5h3.5M3.3 6.3A5 5 0 1 1 3.5 10', reset)}
      ${href ? html`<a href=${href} target="_blank" rel="noopener" aria-label="${words.open} ↗"><span>${words.open}</span> ↗</a>` : ''}`;
  }
}

/** An option line cannot leave a flag out as easily as a tag can, so `false` turns it off too. */
export const isSet = (element: Element, flag: string): boolean => (element.getAttribute(flag) ?? 'false') !== 'false';
