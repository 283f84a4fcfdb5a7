// The maze of an embedded element, with its answer above, and Reset and Open below.

import { html, type TemplateResult } from 'lit/html.js';
import { asksForK, cellsOf, encodeLink, type Maze, type View } from '../engine';
import { BackgroundSolver } from '../engine/background-solver';
import { fieldValue, iconButton } from '../figure/controls';
import { type FigureHost, rewound, type Tool } from '../figure/host';
import { MazeModel } from '../figure/maze-model';
import { answerLine, maxUsefulK, setK, turnLimit } from '../figure/summary';
import type { Words } from '../words';
import { isOn, mazeText, type ParsedFigure, withoutAddress } from './attributes';

/** A maze larger than the judges' is solved off the host page's thread. */
const MAX_MAIN_THREAD_CELLS = 10_000;

/** The playground's address: beside the script, unless the script's tag or URL specifies another. */
const playground = ((): string | undefined => {
  const { src = '', dataset } = (document.currentScript as HTMLScriptElement | null) ?? {};
  try {
    const configured = dataset?.playground ?? new URL(src).searchParams.get('playground');
    const url = configured ? new URL(configured, document.baseURI) : new URL('index.html', src);
    return configured !== '' && /^(https?|file):/.test(url.protocol) ? url.href.split('#')[0] : undefined;
  } catch {
    return undefined;
  }
})();

export class EmbeddedMaze implements FigureHost {
  readonly model: MazeModel;

  /** `group` returns the figures that share this maze, including this one. */
  constructor(
    private readonly element: Element,
    private readonly group: () => EmbeddedMaze[],
    module: WebAssembly.Module,
    { maze, view }: ParsedFigure,
  ) {
    this.model = new MazeModel(
      maze,
      view,
      new BackgroundSolver(module, (next) => cellsOf(next) > MAX_MAIN_THREAD_CELLS),
    );
  }

  get tool(): Tool | undefined {
    return isOn(this.element.getAttribute('editable')) ? 'toggle' : this.model.view.code && 'point';
  }

  /** Whether the figure has no playback: it is a walk, or it is bare and has no lesson. */
  get isStatic(): boolean {
    const { walk, style } = this.model.view;
    return Boolean(walk || (style?.isBare && !this.element.hasAttribute('lesson') && !this.model.run));
  }

  /** The figures in the group that play in step with this one. */
  private get players(): EmbeddedMaze[] {
    return this.group().filter((other) => other === this || !other.isStatic);
  }

  get lastStep(): number {
    return Math.max(...this.players.map(({ model }) => model.lastStep));
  }

  edit(maze: Maze): void {
    for (const { model } of this.group()) model.show(withLimit(maze, model.maze), rewound(model.view));
  }

  retract(_: unknown, before: Maze): void {
    if (before !== this.model.maze) this.edit(before);
  }

  setView(view: View): void {
    const isStep = view.code === this.model.view.code && !view.walk;
    for (const { model } of isStep ? this.players : [this])
      model.show(model.maze, model === this.model ? view : { ...model.view, step: view.step });
  }

  header(words: Words): TemplateResult {
    const { model } = this;
    const k = turnLimit(model);
    const slider = html`<label>k = ${k}<input type="range" aria-label="k" max=${maxUsefulK(model)} value=${k}
      @input=${(event: Event) => setK(this, Number(fieldValue(event)))}></label>`;
    return html`<header><p role="status">${answerLine(model, words)}</p>${model.view.mode === 'turns' ? (model.run || !asksForK(model.view) ? `k = ${k}` : slider) : ''}</header>`;
  }

  actions(words: Words, reset: () => void): TemplateResult {
    // The link is built on demand, because encoding a large maze at every step is too slow.
    const updateLink = ({ currentTarget }: Event): void => {
      const { maze, view, run } = this.model;
      (currentTarget as HTMLAnchorElement).hash = run
        ? withoutAddress(mazeText(this.element))
        : encodeLink({ mazes: [maze], index: 0, view });
    };
    return html`${iconButton(words.reset, 'M3 3v3.5h3.5M3.3 6.3A5 5 0 1 1 3.5 10', reset)}
      ${playground ? html`<a part="open" href=${playground} target="_blank" rel="noopener" aria-label="${words.open} ↗" @pointerdown=${updateLink} @focus=${updateLink} @click=${updateLink}><span>${words.open}</span> ↗</a>` : ''}`;
  }
}

/** Keeps a figure's own k when the group's maze has none. */
export const withLimit = (maze: Maze, { k }: Maze): Maze =>
  maze.k === undefined && k !== undefined ? { ...maze, k } : maze;
