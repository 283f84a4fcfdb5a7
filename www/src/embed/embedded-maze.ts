// The maze of an embedded element, with its answer above, and Reset and Open below.

import { html, type TemplateResult } from 'lit/html.js';
import { asksForK, cellsOf, encodeLink, type Maze, type View } from '../engine';
import { Background } from '../engine/background';
import { type FigureHost, rewound, type Tool } from '../figure/host';
import { MazeModel } from '../figure/maze-model';
import { answerLine, mostUsefulK, setK, turnLimit } from '../figure/summary';
import { fieldValue, iconButton } from '../figure/transport';
import type { Words } from '../words';
import { isOn, mazeText, type ParsedFigure, withoutAddress } from './attributes';

/** A maze larger than the judges' is solved off the host page's thread. */
const INSTANT_CELLS = 10_000;

/** The playground's address: beside the script, unless the script's tag or URL specifies another. */
const playground = ((): string | undefined => {
  const { src = '', dataset } = (document.currentScript as HTMLScriptElement | null) ?? {};
  try {
    const given = dataset?.playground ?? new URL(src).searchParams.get('playground');
    const url = given ? new URL(given, document.baseURI) : new URL('index.html', src);
    return given !== '' && /^(https?|file):/.test(url.protocol) ? url.href.split('#')[0] : undefined;
  } catch {
    return undefined;
  }
})();

export class EmbeddedMaze implements FigureHost {
  readonly shown: MazeModel;

  /** `group` returns the figures that share this maze, including this one. */
  constructor(
    private readonly element: Element,
    private readonly group: () => EmbeddedMaze[],
    module: WebAssembly.Module,
    { maze, view }: ParsedFigure,
  ) {
    this.shown = new MazeModel(maze, view, new Background(module, (next) => cellsOf(next) > INSTANT_CELLS));
  }

  get tool(): Tool | undefined {
    if (this.shown.run) return 'point';
    return isOn(this.element.getAttribute('editable')) ? 'toggle' : this.shown.view.code && 'point';
  }

  /** Whether the figure has no playback: it is a walk, or it is bare and has no lesson. */
  get isStill(): boolean {
    const { walk, style } = this.shown.view;
    return Boolean(walk || (style?.isBare && !this.element.hasAttribute('lesson') && !this.shown.run));
  }

  /** The figures in the group that play in step with this one. */
  private get players(): EmbeddedMaze[] {
    return this.group().filter((other) => other === this || !other.isStill);
  }

  get lastStep(): number {
    return Math.max(...this.players.map(({ shown }) => shown.lastStep));
  }

  edit(maze: Maze): void {
    for (const { shown } of this.group()) shown.show(withLimit(maze, shown.maze), rewound(shown.view));
  }

  retract(_: unknown, before: Maze): void {
    if (before !== this.shown.maze) this.edit(before);
  }

  look(view: View): void {
    const isStep = view.code === this.shown.view.code && !view.walk;
    for (const { shown } of isStep ? this.players : [this])
      shown.show(shown.maze, shown === this.shown ? view : { ...shown.view, step: view.step });
  }

  header(words: Words): TemplateResult {
    const { shown } = this;
    const k = turnLimit(shown);
    const slider = html`<label>k = ${k}<input type="range" aria-label="k" max=${mostUsefulK(shown)} value=${k}
      @input=${(event: Event) => setK(this, Number(fieldValue(event)))}></label>`;
    return html`<header><p role="status">${answerLine(shown, words)}</p>${shown.view.mode === 'turns' ? (shown.run || !asksForK(shown.view) ? `k = ${k}` : slider) : ''}</header>`;
  }

  actions(words: Words, reset: () => void): TemplateResult {
    // The link is built on demand, because encoding a large maze at every step is too slow.
    const aim = ({ currentTarget }: Event): void => {
      const { maze, view, run } = this.shown;
      (currentTarget as HTMLAnchorElement).hash = run
        ? withoutAddress(mazeText(this.element))
        : encodeLink({ mazes: [maze], index: 0, view });
    };
    return html`${iconButton(words.reset, 'M3 3v3.5h3.5M3.3 6.3A5 5 0 1 1 3.5 10', reset)}
      ${playground ? html`<a href=${playground} target="_blank" rel="noopener" aria-label="${words.open} ↗" @pointerdown=${aim} @focus=${aim} @click=${aim}><span>${words.open}</span> ↗</a>` : ''}`;
  }
}

/** Keeps a figure's own k when the group's maze has none. */
export const withLimit = (maze: Maze, { k }: Maze): Maze =>
  maze.k === undefined && k !== undefined ? { ...maze, k } : maze;
