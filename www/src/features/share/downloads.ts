// The downloads in the Share dialog.

import { html, type TemplateResult } from 'lit/html.js';
import { download } from '../../app/download';
import type { App } from '../../app/feature';
import { loadScript } from '../../app/load-script';
import type { Pictures } from '../../engine/playground';
import type { MazeModel, SolvedView } from '../../figure/maze-model';
import type { Words } from './en';
import {
  animatedSvg,
  animationOf,
  gif,
  MOST_BYTES,
  type PictureOptions,
  type paint,
  png,
  stillOf,
  svg,
} from './pictures';
import { runAnimation, withCode } from './run-pictures';

/** A button label, a file name, and the function that creates the file. */
type Offer = [string, string, () => Blob | Promise<Blob | null>];

export class Downloads {
  private making: { stop: AbortController; share: number } | undefined;
  private warning: (() => string) | undefined;

  constructor(private readonly app: App<Words>) {}

  cancel(): void {
    this.making?.stop.abort();
  }

  /** Without `model` there is no figure, and only the script is offered. */
  template(shown: SolvedView | undefined, look: PictureOptions, page: (script: string) => string): TemplateResult {
    const { words } = this.app;
    const figure = shown ?? this.app.shown;
    return this.offers(shown, [
      ['SVG', 'maze.svg', () => svg(figure.explanation, stillOf(figure, look))],
      [words.animatedSvg, 'maze-animated.svg', () => this.animatedSvg(figure, look)],
      ['PNG', 'maze.png', () => png(figure, look)],
      ['GIF', 'maze.gif', () => this.gif(figure, animationOf(figure, look))],
      [words.page, 'maze.html', () => this.withScript(page, 'text/html')],
    ]);
  }

  ofRun(shown: MazeModel, look: PictureOptions): TemplateResult {
    const { run } = shown;
    return this.offers(
      shown,
      run ? [['GIF', 'run.gif', () => this.gif(shown, runAnimation(shown, run, look), withCode(run))]] : [],
    );
  }

  private async withScript(textOf: (script: string) => string, type: string): Promise<Blob | null> {
    const script = await loadScript<string>('embed-text.js').catch(() => undefined);
    if (script === undefined) this.warning = () => this.app.words.noScript;
    return script === undefined ? null : new Blob([textOf(script)], { type });
  }

  private offers(shown: SolvedView | undefined, files: Offer[]): TemplateResult {
    const { words, store } = this.app;
    const offer = ([label, name, make]: Offer, isReady: boolean): TemplateResult => {
      const run = async (): Promise<void> => {
        this.warning = undefined;
        const file = await make();
        const isPicture = file?.type.startsWith('image');
        if (file && isPicture && file.size > MOST_BYTES)
          this.warning = () => this.app.words.largeFile(Math.ceil(file.size / 1e6));
        if (file) download(name, file);
        store.notify();
      };
      return html`<button ?disabled=${!isReady || Boolean(this.making)} @click=${run}>${label}</button>`;
    };
    const script: Offer = ['mazewalk.js', 'mazewalk.js', () => this.withScript(String, 'text/javascript')];
    const progress = html`<progress aria-label="GIF" .value=${this.making?.share ?? 0}></progress>
      <button @click=${() => this.cancel()}>${words.cancel}</button>`;
    return html`<h3>${words.download}</h3>
      <div class="row wrap">${files.map((file) => offer(file, Boolean(shown?.answer)))}${offer(script, true)}${this.making ? progress : ''}</div>
      ${this.warning ? html`<p class="warning" role="alert">${this.warning()}</p>` : ''}`;
  }

  private animatedSvg(shown: SolvedView, look: PictureOptions): Blob {
    const { file, frames, wanted } = animatedSvg(shown, look);
    if (frames < wanted) this.warning = () => this.app.words.fewerFrames(frames, wanted);
    return file;
  }

  private async gif(shown: SolvedView, pictures: Pictures, draw?: typeof paint): Promise<Blob | null> {
    const making = { stop: new AbortController(), share: 0 };
    this.making = making;
    const onProgress = (share: number): void => {
      making.share = share;
      this.app.store.notify();
    };
    try {
      return await gif(shown.explanation, pictures, onProgress, making.stop.signal, draw);
    } finally {
      this.making = undefined;
    }
  }
}
