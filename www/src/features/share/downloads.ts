// The downloads in the Share dialog.

import { html, type TemplateResult } from 'lit/html.js';
import { download } from '../../app/download';
import type { App } from '../../app/feature';
import { loadScript } from '../../app/load-script';
import { palette } from '../../engine';
import type { MazeModel, SolvedView } from '../../figure/maze-model';
import type { Words } from './en';
import {
  animatedSvg,
  animationOf,
  type Frames,
  framesOf,
  gif,
  MAX_BYTES,
  type PictureOptions,
  png,
  stillOf,
  svg,
} from './pictures';
import { runPainter } from './run-pictures';

/** A button label, a file name, and the function that creates the file. */
type DownloadOption = [string, string, () => Blob | null | Promise<Blob | null>];

export class Downloads {
  private gifJob: { stop: AbortController; fraction: number } | undefined;
  private warning: (() => string) | undefined;

  constructor(private readonly app: App<Words>) {}

  cancel(): void {
    this.gifJob?.stop.abort();
  }

  /** Without `model` there is no figure, and the buttons are disabled. */
  template(model: SolvedView | undefined, options: PictureOptions, page: (script: string) => string): TemplateResult {
    const { words } = this.app;
    const figure = model ?? this.app.model;
    return this.buttons(model, [
      ['PNG', 'maze.png', () => png(figure, options)],
      ['GIF', 'maze.gif', () => this.gif(figure, framesOf(figure.explanation, animationOf(figure, options)))],
      ['SVG', 'maze.svg', () => svg(figure.explanation, stillOf(figure, options))],
      [words.animatedSvg, 'maze-animated.svg', () => this.animatedSvg(figure, options)],
      [words.page, 'maze.html', () => this.withScript(page, 'text/html')],
    ]);
  }

  /** A picture of the current step, and a GIF of the steps from `first` to `last`. */
  ofRun(model: MazeModel, options: PictureOptions, [first, last]: [number, number]): TemplateResult {
    const { run, explanation, step } = model;
    if (!run) return this.buttons(model, []);
    const still = (): Promise<Blob | null> =>
      new Promise((resolve) =>
        runPainter(run, options, 2)(step, document.createElement('canvas')).canvas.toBlob(resolve),
      );
    const animation = (): Promise<Blob | null> => {
      const { steps } = explanation.animation(Math.abs(last - first));
      const paint = runPainter(run, options, 1);
      const draw: Frames['draw'] = (frame, canvas) => paint(Math.min(first, last) + (steps[frame] ?? 0), canvas);
      return this.gif(model, { count: steps.length, palette: palette(options.isDark), draw });
    };
    return this.buttons(model, [
      ['PNG', 'step.png', still],
      ['GIF', 'run.gif', animation],
    ]);
  }

  private async withScript(textOf: (script: string) => string, type: string): Promise<Blob | null> {
    const script = await loadScript<string>('embed-text.js').catch(() => undefined);
    if (script === undefined) this.warning = () => this.app.words.noScript;
    return script === undefined ? null : new Blob([textOf(script)], { type });
  }

  scriptButton(): TemplateResult {
    const { downloadScript } = this.app.words;
    return this.button([downloadScript, 'mazewalk.js', () => this.withScript(String, 'text/javascript')], true);
  }

  private button([label, name, make]: DownloadOption, isReady: boolean): TemplateResult {
    const run = async (): Promise<void> => {
      this.warning = undefined;
      const file = await make();
      const isPicture = file?.type.startsWith('image');
      if (file && isPicture && file.size > MAX_BYTES)
        this.warning = () => this.app.words.largeFile(Math.ceil(file.size / 1e6));
      if (file) download(name, file);
      this.app.store.notify();
    };
    return html`<button ?disabled=${!isReady || Boolean(this.gifJob)} @click=${run}>${label}</button>`;
  }

  private buttons(model: SolvedView | undefined, files: DownloadOption[]): TemplateResult {
    const { words } = this.app;
    const progress = html`<progress aria-label="GIF" .value=${this.gifJob?.fraction ?? 0}></progress>
      <button @click=${() => this.cancel()}>${words.cancel}</button>`;
    return html`${files.length ? html`<h3>${words.picture}</h3>` : ''}
      <div class="row wrap">${files.map((file) => this.button(file, Boolean(model?.answer)))}${this.gifJob ? progress : ''}</div>
      ${this.warning ? html`<p class="warning" role="alert">${this.warning()}</p>` : ''}`;
  }

  private animatedSvg(model: SolvedView, options: PictureOptions): Blob | null {
    const { file, frames, wanted } = animatedSvg(model, options);
    if (!file) this.warning = () => this.app.words.animationTooLarge;
    else if (frames < wanted) this.warning = () => this.app.words.fewerFrames(frames, wanted);
    return file;
  }

  private async gif(model: SolvedView, frames: Frames): Promise<Blob | null> {
    const gifJob = { stop: new AbortController(), fraction: 0 };
    this.gifJob = gifJob;
    const onProgress = (fraction: number): void => {
      gifJob.fraction = fraction;
      this.app.store.notify();
    };
    try {
      return await gif(frames, model.explanation.animation(0), onProgress, gifJob.stop.signal);
    } finally {
      this.gifJob = undefined;
    }
  }
}
