// The files that Share hands over.

import { html, type TemplateResult } from 'lit/html.js';
import embedSource from '#embed';
import { download } from '../../app/download';
import type { App } from '../../app/feature';
import type { MazeOnShow } from '../../figure/maze-on-show';
import type { Words } from './en';
import { animatedSvg, animationOf, gif, type Look, MOST_BYTES, png, stillOf, svg } from './pictures';

export class Downloads {
  private making: { stop: AbortController; share: number } | undefined;
  private warning: (() => string) | undefined;

  constructor(private readonly app: App<Words>) {}

  cancel(): void {
    this.making?.stop.abort();
  }

  template(shown: MazeOnShow, look: Look, page: () => string): TemplateResult {
    const { words, store } = this.app;
    const offer = (label: string, name: string, make: () => Blob | Promise<Blob | null>): TemplateResult => {
      const run = async (): Promise<void> => {
        this.warning = undefined;
        const file = await make();
        const isPicture = file?.type.startsWith('image');
        if (file && isPicture && file.size > MOST_BYTES)
          this.warning = () => this.app.words.largeFile(Math.ceil(file.size / 1e6));
        if (file) download(name, file);
        store.notify();
      };
      return html`<button ?disabled=${!shown.answer || Boolean(this.making)} @click=${run}>${label}</button>`;
    };
    const progress = html`<progress aria-label="GIF" .value=${this.making?.share ?? 0}></progress>
      <button @click=${() => this.cancel()}>${words.cancel}</button>`;
    return html`<h3>${words.download}</h3>
      <div class="row wrap">
        ${offer('SVG', 'maze.svg', () => svg(shown.explanation, stillOf(shown, look)))}
        ${offer(words.animatedSvg, 'maze-animated.svg', () => this.animatedSvg(shown, look))}
        ${offer('PNG', 'maze.png', () => png(shown.explanation, stillOf(shown, look)))}
        ${offer('GIF', 'maze.gif', () => this.gif(shown, look))}
        ${offer(words.page, 'maze.html', () => new Blob([page()], { type: 'text/html' }))}
        ${offer('mazewalk.js', 'mazewalk.js', () => new Blob([embedSource], { type: 'text/javascript' }))}
        ${this.making ? progress : ''}
      </div>
      ${this.warning ? html`<p class="warning" role="alert">${this.warning()}</p>` : ''}`;
  }

  /** While it is made, the preview must keep its maze. */
  get isBusy(): boolean {
    return this.making !== undefined;
  }

  private animatedSvg(shown: MazeOnShow, look: Look): Blob {
    const { file, frames, wanted } = animatedSvg(shown, look);
    if (frames < wanted) this.warning = () => this.app.words.fewerFrames(frames, wanted);
    return file;
  }

  private async gif(shown: MazeOnShow, look: Look): Promise<Blob | null> {
    const making = { stop: new AbortController(), share: 0 };
    this.making = making;
    const onProgress = (share: number): void => {
      making.share = share;
      this.app.store.notify();
    };
    try {
      return await gif(shown.explanation, animationOf(shown, look), onProgress, making.stop.signal);
    } finally {
      this.making = undefined;
    }
  }
}
