// The maze of an element that stands alone in someone's page, with its answer above, and Reset and Open below.

import { live } from 'lit/directives/live.js';
import { html, type TemplateResult } from 'lit/html.js';
import { encodeLink, type Maze, type View } from '../engine';
import { type FigureHost, rewound, type Tool } from '../figure/host';
import { MazeOnShow } from '../figure/maze-on-show';
import { answerLine, mostUsefulK, setK, turnLimit } from '../figure/summary';
import { fieldValue, iconButton } from '../figure/transport';
import type { Words } from '../words';
import { isSet } from './attributes';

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

export class EmbeddedMaze implements FigureHost {
  readonly shown: MazeOnShow;

  constructor(
    private readonly element: Element,
    maze: Maze,
    view: View,
  ) {
    this.shown = new MazeOnShow(maze, view);
  }

  get tool(): Tool | undefined {
    return isSet(this.element, 'editable') ? 'toggle' : this.shown.view.code && 'point';
  }

  get lastStep(): number {
    return this.shown.lastStep;
  }

  edit(maze: Maze): void {
    this.shown.show(maze, rewound(this.shown.view));
  }

  retract(_: unknown, before: Maze): void {
    if (before !== this.shown.maze) this.edit(before);
  }

  look(view: View): void {
    this.shown.show(this.shown.maze, view);
  }

  header(words: Words): TemplateResult {
    const { shown } = this;
    const k = turnLimit(shown);
    const slider = html`<label>k = ${k}<input type="range" aria-label="k" max=${mostUsefulK(shown)} .value=${live(String(k))}
      @input=${(event: Event) => setK(this, Number(fieldValue(event)))}></label>`;
    return html`<header><p role="status">${answerLine(shown, words)}</p>${shown.view.mode === 'turns' ? slider : ''}</header>`;
  }

  actions(words: Words, reset: () => void): TemplateResult {
    const { maze, view } = this.shown;
    const href = playground && `${playground}#${encodeLink({ mazes: [maze], index: 0, view })}`;
    return html`${iconButton(words.reset, 'M3 3v3.5h3.5M3.3 6.3A5 5 0 1 1 3.5 10', reset)}
      ${href ? html`<a href=${href} target="_blank" rel="noopener" aria-label="${words.open} ↗"><span>${words.open}</span> ↗</a>` : ''}`;
  }
}
