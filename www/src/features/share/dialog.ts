import { html, type TemplateResult } from 'lit/html.js';
import type { App } from '../../app/feature';
import { memo } from '../../app/memo';
import { copyButton, type Dialog, select } from '../../app/widgets';
import { currentMaze, isUnfinished, keyOfMaze, linkOf } from '../../app/work';
import type { Explanation, View } from '../../engine';
import { rewound } from '../../figure/host';
import type { SolvedView } from '../../figure/maze-model';
import type { Addresses } from './address';
import { AddressField } from './address-field';
import { choices } from './choices';
import { Design } from './design';
import { Downloads } from './downloads';
import type { Words } from './en';
import { frameHeight } from './frame-height';
import { captionsOf, type PictureOptions, stillOf } from './pictures';
import { listenToSketching, type SketchTool } from './sketching';
import {
  FORMS,
  type Host,
  type Post,
  type PostForm,
  scriptSetting,
  scriptTag,
  snippet,
  standalonePage,
} from './snippets';
import { optionsFor, textOf } from './source';

/**
 * Chat apps and some servers truncate a link longer than `SAFE_LINK_LENGTH`. One over `MAX_LINK_LENGTH` is not offered.
 */
export const SAFE_LINK_LENGTH = 2000;
const MAX_LINK_LENGTH = 200_000;

export class ShareDialog implements Dialog {
  private host: Host = 'scripts';
  private form: PostForm = 'html';
  /** Whether the figure had been changed when the dialog opened. */
  private readonly wasChanged: boolean;
  private readonly address: AddressField;
  private pen: SketchTool = 'none';
  private readonly downloads: Downloads;
  /** The link to all the mazes, or only to the current maze if that would be too long. */
  private readonly link: { fragment: string; hasAllMazes: boolean };
  /** The figure's design, or undefined if even one maze is too long for a link. */
  private readonly design: Design | undefined;

  constructor(private readonly app: App<Words>) {
    // A run's step number means nothing in a lesson, so the view is rewound.
    const state = app.model.run ? { ...app.state, view: rewound(app.state.view) } : app.state;
    const all = linkOf(state);
    const maze = currentMaze(state);
    const hasAllMazes = all.length <= MAX_LINK_LENGTH || state.mazes.length === 1;
    this.link = { fragment: hasAllMazes ? all : linkOf({ mazes: [maze], index: 0, view: state.view }), hasAllMazes };
    this.wasChanged = Boolean(state.item.notes.figures?.[keyOfMaze(state, state.index)]);
    this.address = new AddressField(app);
    this.downloads = new Downloads(app);
    if (this.link.fragment.length > MAX_LINK_LENGTH) return;
    this.design = new Design(app, maze, state.view, () => this.host === 'images');
    listenToSketching(this.design, app.model, () => this.pen);
  }

  title(): string {
    return this.app.words.title;
  }

  close(): void {
    this.downloads.cancel();
  }

  /** The figure as a reader first sees it, or undefined while a choice is invalid. */
  private get model(): SolvedView | undefined {
    const { maze, explanation, answer, view: own } = this.app.model;
    const view = this.design?.output.view ?? own;
    return typeof view === 'function' ? undefined : { maze, explanation, answer, view };
  }

  private get pictureOptions(): PictureOptions {
    const options = this.design?.output.sources[0].options;
    return {
      words: this.app.words.figure,
      isDark: this.app.isDark,
      caption: this.design?.choices.caption.trim() ?? '',
      hasOwnCellSize: options?.has('cell'),
      hasOwnLesson: options?.has('lesson'),
    };
  }

  private post(model: SolvedView, addresses: Addresses): Post {
    const { words, store, isDark } = this.app;
    const { maze, view } = model;
    const { caption, words: figureWords } = this.pictureOptions;
    const text = this.design ? '' : textOf(maze, view);
    const { sources, fragment } = this.design?.output ?? {
      sources: [{ text, options: optionsFor(text, maze, view, new Map()) }],
      fragment: this.link.fragment,
    };
    return {
      ...addresses,
      sources,
      fragment,
      language: store.language,
      theme: isDark ? 'dark' : 'light',
      alt: caption || [words.maze, ...captionsOf(model, view, figureWords).map(({ text }) => text)].join(' · '),
      height: frameHeight(maze, view, sources[0].options.get('caption') ?? ''),
    };
  }

  private change(update: () => unknown): void {
    update();
    this.app.store.notify();
  }

  body(): TemplateResult {
    this.design?.refresh();
    const { design, app, model, address } = this;
    const { words } = app;
    const downloads = this.downloads.template(model, this.pictureOptions, (script) =>
      standalonePage(this.post(model ?? app.model, { ...address.forPost, site: address.webFolder ?? '' }), script),
    );
    if (!design) return html`<p class="warning">${words.tooLarge}</p>${downloads}${this.downloads.scriptButton()}`;
    const link = `${this.address.linkFolder}index.html#${this.link.fragment}`;
    const hasOpen = this.host === 'iframes' || this.address.forPost.open !== '';
    const setPen = (pen: SketchTool): void => this.change(() => (this.pen = pen));
    return html`${isUnfinished(app.state) ? html`<p class="warning">${words.notTheText}</p>` : ''}
      <div class="columns">
        <div>
          <div class="heading"><h3>${words.link}</h3>${copyButton(words, 'link', words.copyLink)}</div>
          <pre id="link" tabindex="0">${link}</pre>
          ${this.link.hasAllMazes ? '' : html`<p class="warning">${words.onlyThisMaze}</p>`}
          ${link.length > SAFE_LINK_LENGTH ? html`<p class="warning">${words.longLink}</p>` : ''}
          ${downloads}
          ${design.output.sources.length > 1 ? html`<p class="hint">${words.onlyFirst}</p>` : ''}
          <div class="heading"><h3>${words.post}</h3>
            ${select(words.where, words.hosts, this.host, (host) => this.change(() => (this.host = host)))}
            ${this.host === 'iframes' ? '' : select(words.form, FORMS, this.form, (form) => this.change(() => (this.form = form)))}
          </div>
          ${model ? this.instructions(model) : html`<p class="error" role="alert">${words.fixFirst}</p>`}
          ${address.field(this.downloads.scriptButton())}
        </div>
        <div>
          <div role="group" class="preview pen-${this.pen} ${hasOpen ? '' : 'no-open'}" aria-label=${words.preview}>${this.preview(design, this.host === 'images')}</div>
          <details class="fold" ?open=${this.wasChanged}><summary>${words.changeFigure}</summary>${choices({ design, words, pen: this.pen, setPen })}</details>
        </div>
      </div>`;
  }

  private instructions(model: SolvedView): TemplateResult {
    const { host, form } = this;
    const { words } = this.app;
    const { forPost, linkFolder } = this.address;
    const code = snippet(host, form, this.post(model, host === 'images' ? { ...forPost, site: linkFolder } : forPost));
    const script = html`<pre id="script" tabindex="0">${scriptTag(forPost)}</pre>
      <details class="fold"><summary>${words.forMkDocs}</summary><pre id="setting" tabindex="0">${scriptSetting(forPost)}</pre></details>`;
    return html`<div class="heading advice"><p>${host === 'iframes' ? words.advice.iframes : words.advice[host][form]}</p>${copyButton(words, 'snippet', words.copySnippet)}</div>
      <pre id="snippet" tabindex="0">${code}</pre>${host === 'scripts' && form === 'markdown' ? script : ''}`;
  }

  /** For a picture, the preview is the picture itself, except while the author draws on it. */
  private preview(design: Design, isPicture: boolean): unknown {
    const { model } = this;
    const showsPicture = isPicture && this.pen === 'none' && model?.answer;
    const count = showsPicture ? 0 : this.host !== 'scripts' ? 1 : design.output.sources.length;
    const elements = design.previews.map(({ element }, index) => Object.assign(element, { hidden: index >= count }));
    const picture = showsPicture && this.picture(model.explanation, model.view, this.pictureOptions.caption);
    const canBeTried =
      !showsPicture && model && this.pen === 'none' && (!model.view.style?.isBare || design.choices.editable);
    return html`<div>${elements}</div>${picture ? html`<img alt=${this.app.words.preview} src=${picture}>` : ''}
      ${canBeTried ? html`<p class="hint">${this.app.words.tryIt}</p>` : ''}`;
  }

  private readonly picture = memo(
    (explanation: Explanation, view: View, _caption: string): string =>
      `data:image/svg+xml,${encodeURIComponent(explanation.svg(stillOf({ ...this.app.model, view }, this.pictureOptions)) ?? '')}`,
  );
}
