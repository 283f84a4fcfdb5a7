// The Share dialog.

import { guard } from 'lit/directives/guard.js';
import { html, type TemplateResult } from 'lit/html.js';
import { fieldValue } from '../../element/transport';
import type { Link, Picture } from '../../engine';
import { download } from '../files';
import { currentMaze, linkOf } from '../state';
import { keep, recall } from '../storage';
import type { Store } from '../store';
import { checkbox, copyButton, type Sheet, select } from '../widgets';
import { folderOf, isLocal, ownFolder } from './address';
import { gif, pictureOf, png, svg } from './pictures';
import { type Platform, type Post, scriptTag, snippet, standalonePage } from './snippets';

/** Chat apps and some servers cut an address beyond the first length. One beyond the second is not offered. */
const SAFE_ADDRESS = 2000;
const LONGEST_ADDRESS = 200_000;
const PICTURE_PLATFORMS: Platform[] = ['wordpress', 'github', 'image'];

export class ShareSheet implements Sheet {
  private platform: Platform = 'html';
  private address = recall('address') ?? '';
  private flags: string[] = [];
  private making: { stop: AbortController; share: number } | undefined;
  private readonly shown: Link;
  private readonly fragments: { all: string; shown: string };

  constructor(
    private readonly store: Store,
    private readonly isDark: boolean,
  ) {
    const { state } = store;
    this.shown = { mazes: [currentMaze(state)], index: 0, view: state.view };
    this.fragments = { all: linkOf(state), shown: linkOf(this.shown) };
  }

  title(): string {
    return this.store.words.share.title;
  }

  close(): void {
    this.making?.stop.abort();
  }

  private get publicFolder(): string | undefined {
    return isLocal() ? folderOf(this.address) : ownFolder();
  }

  private get picture(): Picture {
    return pictureOf(this.store.stage, this.store.words.element, this.isDark);
  }

  private post(folder: string): Post {
    const alt = [this.store.words.maze, ...this.picture.captions.map(({ text }) => text)].join(' · ');
    return { link: this.shown, folder, flags: this.flags, alt };
  }

  private change(update: () => unknown): void {
    update();
    this.store.notify();
  }

  content(): TemplateResult {
    const { words } = this.store;
    const { share } = words;
    const folder = this.publicFolder ?? ownFolder();
    const link = `${folder}index.html#${this.fragments.all}`;
    if (link.length > LONGEST_ADDRESS) return html`<p class="warning">${share.tooLarge}</p>${this.downloads()}`;
    return html`${isLocal() ? this.addressField() : ''}
      <div class="heading"><h3>${share.link}</h3>${copyButton(words, 'link', share.copyLink)}</div>
      <pre id="link" tabindex="0">${link}</pre>
      ${link.length > SAFE_ADDRESS ? html`<p class="warning">${share.longLink}</p>` : ''}
      <div class="columns">
        <div>
          <div class="heading"><h3>${share.where}</h3>
            ${select(share.where, share.platforms, this.platform, (platform) => this.change(() => (this.platform = platform)))}
          </div>
          ${this.recipe(folder)}
        </div>
        <div role="group" aria-label=${share.preview}>${this.preview()}</div>
      </div>
      ${this.downloads()}`;
  }

  private addressField(): TemplateResult {
    const { share } = this.store.words;
    const set = (event: Event): void =>
      this.change(() => {
        this.address = fieldValue(event);
        keep('address', this.address);
      });
    return html`<div class="notice">
      <p>${this.publicFolder ? share.addressTaken : this.address ? share.badAddress : share.local}</p>
      <label class="field">${share.address}<input type="url" placeholder="https://example.org/mazewalk/" .value=${this.address} @input=${set}></label>
    </div>`;
  }

  private recipe(folder: string): TemplateResult {
    const { words } = this.store;
    const { share } = words;
    const code = snippet(this.platform, this.post(folder));
    const flag = (name: 'editable' | 'autoplay'): TemplateResult =>
      checkbox(share[name], this.flags.includes(name), (checked) =>
        this.change(
          () => (this.flags = checked ? [...this.flags, name] : this.flags.filter((other) => other !== name)),
        ),
      );
    const isScriptApart = this.platform === 'hugo' || this.platform === 'cnblogs';
    return html`<p>${share.advice[this.platform]}</p>
      ${isScriptApart ? html`<pre id="script" tabindex="0">${scriptTag(folder)}</pre>` : ''}
      ${code ? html`<pre id="snippet" tabindex="0">${code}</pre>` : ''}
      <div class="row wrap">
        ${code ? copyButton(words, 'snippet', share.copySnippet) : ''}
        ${PICTURE_PLATFORMS.includes(this.platform) ? '' : [flag('editable'), flag('autoplay')]}
      </div>`;
  }

  private preview(): unknown {
    const { stage, words } = this.store;
    if (!PICTURE_PLATFORMS.includes(this.platform)) {
      const has = (flag: string): boolean => this.flags.includes(flag);
      return html`<maze-walk maze=${this.fragments.shown} ?editable=${has('editable')} ?autoplay=${has('autoplay')}></maze-walk>`;
    }
    return guard([stage.figure], () => {
      const source = encodeURIComponent(stage.figure.svg(this.picture, false));
      return html`<img alt=${words.share.preview} src="data:image/svg+xml,${source}">`;
    });
  }

  private async makeGif(): Promise<Blob | null> {
    const making = { stop: new AbortController(), share: 0 };
    this.making = making;
    const onProgress = (share: number): void => this.change(() => (making.share = share));
    try {
      return await gif(this.store.stage.figure, this.picture, onProgress, making.stop.signal);
    } finally {
      this.change(() => (this.making = undefined));
    }
  }

  private downloads(): TemplateResult {
    const { words, stage, language } = this.store;
    const { share } = words;
    const offer = (label: string, name: string, make: () => Blob | Promise<Blob | null>): TemplateResult => {
      const run = async (): Promise<void> => {
        const file = await make();
        if (file) download(name, file);
      };
      return html`<button ?disabled=${!stage.answer || Boolean(this.making)} @click=${run}>${label}</button>`;
    };
    const page = (): Blob =>
      new Blob([standalonePage(this.post(this.publicFolder ?? ''), language)], { type: 'text/html' });
    const progress = html`<progress aria-label="GIF" .value=${this.making?.share ?? 0}></progress>
      <button @click=${() => this.close()}>${share.cancel}</button>`;
    return html`<h3>${share.download}</h3>
      <div class="row wrap">
        ${offer('SVG', 'maze.svg', () => svg(stage.figure, this.picture, false))}
        ${offer(share.animatedSvg, 'maze-animated.svg', () => svg(stage.figure, this.picture, true))}
        ${offer('PNG', 'maze.png', () => png(stage.figure, this.picture))}
        ${offer('GIF', 'maze.gif', () => this.makeGif())}
        ${offer(share.page, 'maze.html', page)}
        ${this.making ? progress : ''}
      </div>`;
  }
}
