// The Share dialog.

import { html, type TemplateResult } from 'lit/html.js';
import type { App } from '../../app/feature';
import { memo } from '../../app/memo';
import { copyButton, type Dialog, select } from '../../app/widgets';
import { currentMaze, linkOf } from '../../app/work';
import type { Explanation, View } from '../../engine';
import { rewound } from '../../figure/host';
import type { MazeOnShow } from '../../figure/maze-on-show';
import { Address } from './address-field';
import { choices } from './choices';
import { Design } from './design';
import { Downloads } from './downloads';
import type { Words } from './en';
import { captionsOf, type Look, stillOf } from './pictures';
import { listenToSketching, type Pen } from './sketching';
import { type Platform, type Post, scriptTag, snippet, standalonePage } from './snippets';
import { optionsFor, textOf } from './source';

/** Chat apps and some servers cut an address beyond the first length. One beyond the second is not offered. */
export const SAFE_ADDRESS = 2000;
const LONGEST_ADDRESS = 200_000;
const PICTURE_PLATFORMS: Platform[] = ['wordpress', 'github', 'image'];
const SCRIPT_APART: Platform[] = ['hugo', 'cnblogs'];

export class ShareDialog implements Dialog {
  private platform: Platform = 'html';
  private readonly address: Address;
  private pen: Pen = 'none';
  private readonly downloads: Downloads;
  /** Of all the mazes, or if that is too long, of the one on show. */
  private readonly link: { fragment: string; isWhole: boolean };
  /** Missing if even that is too long. */
  private readonly design: Design | undefined;

  constructor(private readonly app: App<Words>) {
    const { store } = app;
    // A run's step is none of a lesson's.
    const state = app.shown.run ? { ...app.state, view: rewound(app.state.view) } : app.state;
    const [all, maze] = [linkOf(state), currentMaze(state)];
    const isWhole = all.length <= LONGEST_ADDRESS || state.mazes.length === 1;
    this.link = { fragment: isWhole ? all : linkOf({ mazes: [maze], index: 0, view: state.view }), isWhole };
    this.address = new Address(app);
    this.downloads = new Downloads(app);
    if (this.link.fragment.length > LONGEST_ADDRESS) return;
    this.design = new Design(maze, state.view, app.words.lessons, () => store.notify());
    listenToSketching(this.design, () => this.pen);
  }

  title(): string {
    return this.app.words.title;
  }

  close(): void {
    this.downloads.cancel();
  }

  private get shown(): MazeOnShow {
    return this.design?.shown ?? this.app.shown;
  }

  private get look(): Look {
    return {
      words: this.app.words.figure,
      isDark: this.app.isDark,
      caption: this.design?.choices.caption.trim() ?? '',
      hasOwnCellSize: Boolean(this.design?.choices.cell.trim()),
    };
  }

  private post(folder: string): Post {
    const [{ shown, look }, { words, store, isDark }] = [this, this.app];
    const { maze, view } = shown;
    const text = this.design ? '' : textOf(maze, view);
    const alt =
      look.caption || [words.maze, ...captionsOf(shown, view, look.words).map((caption) => caption.text)].join(' · ');
    const { isBare, cell = 0 } = view.dress ?? {};
    const height = (isBare ? maze.grid.rows * cell + 8 : view.code ? 610 : 440) + (look.caption ? 44 : 0);
    return {
      sources: this.design?.sources ?? [{ text, options: optionsFor(text, maze, view, new Map()) }],
      fragment: linkOf({ mazes: [maze], index: 0, view }),
      language: store.language,
      theme: isDark ? 'dark' : 'light',
      folder,
      alt,
      height,
    };
  }

  private change(update: () => unknown): void {
    update();
    this.app.store.notify();
  }

  body(): TemplateResult {
    const { design, app } = this;
    const { words } = app;
    const downloads = this.downloads.template(this.shown, this.look, (script) =>
      standalonePage(this.post(this.address.webFolder ?? ''), script),
    );
    if (!design) return html`<p class="warning">${words.tooLarge}</p>${downloads}`;
    const link = `${this.address.linkFolder}index.html#${this.link.fragment}`;
    const isPicture = PICTURE_PLATFORMS.includes(this.platform);
    const setPen = (pen: Pen): void => this.change(() => (this.pen = pen));
    return html`${this.address.field()}
      <div class="heading"><h3>${words.link}</h3>${copyButton(words, 'link', words.copyLink)}</div>
      <pre id="link" tabindex="0">${link}</pre>
      ${this.link.isWhole ? '' : html`<p class="warning">${words.onlyThisMaze}</p>`}
      ${link.length > SAFE_ADDRESS ? html`<p class="warning">${words.longLink}</p>` : ''}
      <div class="columns" ?inert=${this.downloads.isBusy}>
        <div>
          <div class="heading"><h3>${words.where}</h3>
            ${select(words.where, words.platforms, this.platform, (platform) => this.change(() => (this.platform = platform)))}
          </div>
          ${choices({ design, words, isPicture, pen: this.pen, setPen })}
        </div>
        <div role="group" class="preview pen-${this.pen}" aria-label=${words.preview}>${this.preview(design, isPicture)}</div>
      </div>
      ${this.recipe()}
      ${design.sources.length > 1 ? html`<p class="hint">${words.onlyFirst}</p>` : ''}
      ${downloads}`;
  }

  private recipe(): TemplateResult {
    const { words } = this.app;
    const folder = this.platform === 'github' ? this.address.linkFolder : this.address.postFolder;
    const code = snippet(this.platform, this.post(folder));
    const setting = this.platform === 'mkdocs' ? `extra_javascript:\n  - ${folder}mazewalk.js\n` : undefined;
    const script = SCRIPT_APART.includes(this.platform) ? scriptTag(folder) : setting;
    return html`<div class="heading advice"><p>${words.advice[this.platform]}</p>${code ? copyButton(words, 'snippet', words.copySnippet) : ''}</div>
      ${script ? html`<pre id="script" tabindex="0">${script}</pre>` : ''}
      ${code ? html`<pre id="snippet" tabindex="0">${code}</pre>` : ''}`;
  }

  /** A picture's preview is the picture, but for while it is being drawn on. */
  private preview(design: Design, isPicture: boolean): unknown {
    const isStill = isPicture && this.pen === 'none' && design.shown !== undefined;
    const count = isStill ? 0 : isPicture || this.platform === 'iframe' ? 1 : design.sources.length;
    const elements = design.previews.map(({ element }, index) => Object.assign(element, { hidden: index >= count }));
    const { explanation, view } = this.shown;
    const picture = isStill && this.picture(explanation, view, this.look.caption);
    return html`<div>${elements}</div>${picture ? html`<img alt=${this.app.words.preview} src=${picture}>` : ''}`;
  }

  private readonly picture = memo(
    (explanation: Explanation, _view: View, _caption: string): string =>
      `data:image/svg+xml,${encodeURIComponent(explanation.svg(stillOf(this.shown, this.look)))}`,
  );
}
