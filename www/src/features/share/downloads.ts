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
  MAX_BYTES,
  type PictureOptions,
  type paint,
  png,
  stillOf,
  svg,
} from './pictures';
import { runAnimation, withCode } from './run-pictures';

/** A button label, a file name, and the function that creates the file. */
type DownloadOption = [string, string, () => Blob | Promise<Blob | null>];

export class Downloads {
  private gifJob: { stop: AbortController; fraction: number } | undefined;
  private warning: (() => string) | undefined;

  constructor(private readonly app: App<Words>) {}

  cancel(): void {
    this.gifJob?.stop.abort();
  }

  /** Without `model` there is no figure, and only the script is offered. */
  template(model: SolvedView | undefined, options: PictureOptions, page: (script: string) => string): TemplateResult {
    const { words } = this.app;
    const figure = model ?? this.app.model;
    return this.buttons(model, [
      ['SVG', 'maze.svg', () => svg(figure.explanation, stillOf(figure, options))],
      [words.animatedSvg, 'maze-animated.svg', () => this.animatedSvg(figure, options)],
      ['PNG', 'maze.png', () => png(figure, options)],
      ['GIF', 'maze.gif', () => this.gif(figure, animationOf(figure, options))],
      [words.page, 'maze.html', () => this.withScript(page, 'text/html')],
    ]);
  }

  ofRun(model: MazeModel, options: PictureOptions): TemplateResult {
    const { run } = model;
    return this.buttons(
      model,
      run ? [['GIF', 'run.gif', () => this.gif(model, runAnimation(model, run, options), withCode(run))]] : [],
    );
  }

  private async withScript(textOf: (script: string) => string, type: string): Promise<Blob | null> {
    const script = await loadScript<string>('embed-text.js').catch(() => undefined);
    if (script === undefined) this.warning = () => this.app.words.noScript;
    return script === undefined ? null : new Blob([textOf(script)], { type });
  }

  private buttons(model: SolvedView | undefined, files: DownloadOption[]): TemplateResult {
    const { words, store } = this.app;
    const downloadButton = ([label, name, make]: DownloadOption, isReady: boolean): TemplateResult => {
      const run = async (): Promise<void> => {
        this.warning = undefined;
        const file = await make();
        const isPicture = file?.type.startsWith('image');
        if (file && isPicture && file.size > MAX_BYTES)
          this.warning = () => this.app.words.largeFile(Math.ceil(file.size / 1e6));
        if (file) download(name, file);
        store.notify();
      };
      return html`<button ?disabled=${!isReady || Boolean(this.gifJob)} @click=${run}>${label}</button>`;
    };
    const script: DownloadOption = ['mazewalk.js', 'mazewalk.js', () => this.withScript(String, 'text/javascript')];
    const progress = html`<progress aria-label="GIF" .value=${this.gifJob?.fraction ?? 0}></progress>
      <button @click=${() => this.cancel()}>${words.cancel}</button>`;
    return html`<h3>${words.download}</h3>
      <div class="row wrap">${files.map((file) => downloadButton(file, Boolean(model?.answer)))}${downloadButton(script, true)}${this.gifJob ? progress : ''}</div>
      ${this.warning ? html`<p class="warning" role="alert">${this.warning()}</p>` : ''}`;
  }

  private animatedSvg(model: SolvedView, options: PictureOptions): Blob {
    const { file, frames, wanted } = animatedSvg(model, options);
    if (frames < wanted) this.warning = () => this.app.words.fewerFrames(frames, wanted);
    return file;
  }

  private async gif(model: SolvedView, pictures: Pictures, draw?: typeof paint): Promise<Blob | null> {
    const gifJob = { stop: new AbortController(), fraction: 0 };
    this.gifJob = gifJob;
    const onProgress = (fraction: number): void => {
      gifJob.fraction = fraction;
      this.app.store.notify();
    };
    try {
      return await gif(model.explanation, pictures, onProgress, gifJob.stop.signal, draw);
    } finally {
      this.gifJob = undefined;
    }
  }
}
