// The Share dialog.

import { guard } from 'lit/directives/guard.js';
import { html, type TemplateResult } from 'lit/html.js';
import { download } from '../../app/download';
import type { App } from '../../app/feature';
import { keep, recall } from '../../app/storage';
import { checkbox, copyButton, type Dialog, select } from '../../app/widgets';
import { currentMaze, linkOf } from '../../app/work';
import type { Link, Pictures } from '../../engine/playground';
import { fieldValue } from '../../figure/transport';
import { folderOf, isLocal, ownFolder } from './address';
import type { Words } from './en';
import { captionsOf, gif, picturesOf, png, svg } from './pictures';
import { type Platform, type Post, scriptTag, snippet, standalonePage } from './snippets';

/** Chat apps and some servers cut an address beyond the first length. One beyond the second is not offered. */
const SAFE_ADDRESS = 2000;
const LONGEST_ADDRESS = 200_000;
const PICTURE_PLATFORMS: Platform[] = ['wordpress', 'github', 'image'];

export class ShareDialog implements Dialog {
  private platform: Platform = 'html';
  private address = recall('address') ?? '';
  private flags: string[] = [];
  private making: { stop: AbortController; share: number } | undefined;
  private readonly link: Link;
  private readonly fragments: { all: string; shown: string };

  constructor(private readonly app: App<Words>) {
    const { state } = app;
    this.link = { mazes: [currentMaze(state)], index: 0, view: state.view };
    this.fragments = { all: linkOf(state), shown: linkOf(this.link) };
  }

  title(): string {
    return this.app.words.title;
  }

  close(): void {
    this.making?.stop.abort();
  }

  private get publicFolder(): string | undefined {
    return isLocal() ? folderOf(this.address) : ownFolder();
  }

  private pictures(isAnimated = false): Pictures {
    return picturesOf(this.app.shown, this.app.words.figure, this.app.isDark, isAnimated);
  }

  private post(folder: string): Post {
    const { shown, words } = this.app;
    const alt = [words.maze, ...captionsOf(shown, shown.view, words.figure).map(({ text }) => text)].join(' · ');
    return { link: this.link, folder, flags: this.flags, alt };
  }

  private change(update: () => unknown): void {
    update();
    this.app.store.notify();
  }

  body(): TemplateResult {
    const { words } = this.app;
    const folder = this.publicFolder ?? ownFolder();
    const link = `${folder}index.html#${this.fragments.all}`;
    if (link.length > LONGEST_ADDRESS) return html`<p class="warning">${words.tooLarge}</p>${this.downloads()}`;
    return html`${isLocal() ? this.addressField() : ''}
      <div class="heading"><h3>${words.link}</h3>${copyButton(words, 'link', words.copyLink)}</div>
      <pre id="link" tabindex="0">${link}</pre>
      ${link.length > SAFE_ADDRESS ? html`<p class="warning">${words.longLink}</p>` : ''}
      <div class="columns">
        <div>
          <div class="heading"><h3>${words.where}</h3>
            ${select(words.where, words.platforms, this.platform, (platform) => this.change(() => (this.platform = platform)))}
          </div>
          ${this.recipe(folder)}
        </div>
        <div role="group" aria-label=${words.preview}>${this.preview()}</div>
      </div>
      ${this.downloads()}`;
  }

  private addressField(): TemplateResult {
    const { words } = this.app;
    const set = (event: Event): void =>
      this.change(() => {
        this.address = fieldValue(event);
        keep('address', this.address);
      });
    return html`<div class="notice">
      <p>${this.publicFolder ? words.addressTaken : this.address ? words.badAddress : words.local}</p>
      <label class="field">${words.address}<input type="url" placeholder="https://example.org/mazewalk/" .value=${this.address} @input=${set}></label>
    </div>`;
  }

  private recipe(folder: string): TemplateResult {
    const { words } = this.app;
    const code = snippet(this.platform, this.post(folder));
    const flag = (name: 'editable' | 'autoplay'): TemplateResult =>
      checkbox(words[name], this.flags.includes(name), (checked) =>
        this.change(
          () => (this.flags = checked ? [...this.flags, name] : this.flags.filter((other) => other !== name)),
        ),
      );
    const isScriptApart = this.platform === 'hugo' || this.platform === 'cnblogs';
    return html`<p>${words.advice[this.platform]}</p>
      ${isScriptApart ? html`<pre id="script" tabindex="0">${scriptTag(folder)}</pre>` : ''}
      ${code ? html`<pre id="snippet" tabindex="0">${code}</pre>` : ''}
      <div class="row wrap">
        ${code ? copyButton(words, 'snippet', words.copySnippet) : ''}
        ${PICTURE_PLATFORMS.includes(this.platform) ? '' : [flag('editable'), flag('autoplay')]}
      </div>`;
  }

  private preview(): unknown {
    const { shown, words } = this.app;
    if (!PICTURE_PLATFORMS.includes(this.platform)) {
      const has = (flag: string): boolean => this.flags.includes(flag);
      return html`<maze-walk maze=${this.fragments.shown} ?editable=${has('editable')} ?autoplay=${has('autoplay')}></maze-walk>`;
    }
    return guard([shown.explanation], () => {
      const source = encodeURIComponent(shown.explanation.svg(this.pictures()));
      return html`<img alt=${words.preview} src="data:image/svg+xml,${source}">`;
    });
  }

  private async makeGif(): Promise<Blob | null> {
    const making = { stop: new AbortController(), share: 0 };
    this.making = making;
    const onProgress = (share: number): void => this.change(() => (making.share = share));
    try {
      return await gif(this.app.shown.explanation, this.pictures(true), onProgress, making.stop.signal);
    } finally {
      this.change(() => (this.making = undefined));
    }
  }

  private downloads(): TemplateResult {
    const [{ words, shown }, { language }] = [this.app, this.app.store];
    const offer = (label: string, name: string, make: () => Blob | Promise<Blob | null>): TemplateResult => {
      const run = async (): Promise<void> => {
        const file = await make();
        if (file) download(name, file);
      };
      return html`<button ?disabled=${!shown.answer || Boolean(this.making)} @click=${run}>${label}</button>`;
    };
    const page = (): Blob =>
      new Blob([standalonePage(this.post(this.publicFolder ?? ''), language)], { type: 'text/html' });
    const progress = html`<progress aria-label="GIF" .value=${this.making?.share ?? 0}></progress>
      <button @click=${() => this.close()}>${words.cancel}</button>`;
    return html`<h3>${words.download}</h3>
      <div class="row wrap">
        ${offer('SVG', 'maze.svg', () => svg(shown.explanation, this.pictures()))}
        ${offer(words.animatedSvg, 'maze-animated.svg', () => svg(shown.explanation, this.pictures(true)))}
        ${offer('PNG', 'maze.png', () => png(shown.explanation, this.pictures()))}
        ${offer('GIF', 'maze.gif', () => this.makeGif())}
        ${offer(words.page, 'maze.html', page)}
        ${this.making ? progress : ''}
      </div>`;
  }
}
