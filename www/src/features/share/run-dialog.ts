// The Share dialog for the user's code and its run.

import { html, type TemplateResult } from 'lit/html.js';
import type { App } from '../../app/feature';
import { runLinkOf } from '../../app/run-link';
import { copyButton, type Dialog, numberField, select } from '../../app/widgets';
import { linkOf } from '../../app/work';
import type { Recording } from '../../engine';
import { AddressField } from './address-field';
import { SAFE_LINK_LENGTH, ShareDialog } from './dialog';
import { Downloads } from './downloads';
import type { Words } from './en';
import { FORMS, type PostForm, runSnippet, scriptTag } from './snippets';

export class RunDialog implements Dialog {
  private form: PostForm = 'markdown';
  private readonly address: AddressField;
  private readonly downloads: Downloads;
  /** The link fragment with the recording, if there is one and it fits. */
  private readonly runFragment: string | undefined;
  /** That fragment, or else one with only the code and its input. */
  private readonly linkFragment: string | undefined;
  /** The first and the last step of the GIF. */
  private readonly range: [number, number];

  constructor(private readonly app: App<Words>) {
    const { state, model } = app;
    const { run } = model;
    const { text: source = '', language = '' } = state.code ?? {};
    const maze = state.sample ? '' : linkOf({ ...state, view: { ...state.view, step: undefined } });
    const none = { texts: [], arrays: [], containers: [], correctRoute: [], events: [], step: -1, background: -1 };
    const code: Recording = {
      source,
      language,
      maze,
      input: '',
      expected: '',
      ...state.sample,
      output: '',
      ending: 'printed',
      ...none,
    };
    this.runFragment =
      run &&
      runLinkOf({
        ...run.recording,
        ...state.sample,
        arrays: run.recording.arrays.map((array, index) => ({ ...array, isShown: Boolean(run.shown[index]) })),
        background: run.background,
        step: state.view.step ?? -1,
      });
    this.linkFragment = this.runFragment ?? (run?.recording.source === '' ? undefined : runLinkOf(code));
    this.range = [0, run?.last ?? 0];
    this.address = new AddressField(app);
    this.downloads = new Downloads(app);
  }

  title(): string {
    return this.app.words.run.title;
  }

  close(): void {
    this.downloads.cancel();
  }

  body(): TemplateResult {
    const { app, address } = this;
    const { words, model, isDark } = app;
    const link = `${address.linkFolder}index.html#${this.linkFragment}`;
    const advice = this.runFragment ? words.run.runLinkAdvice : words.run.linkAdvice;
    return html`${
      this.linkFragment
        ? html`<div class="heading"><h3>${words.run.link}</h3>${copyButton(words, 'link', words.copyLink)}</div>
        <pre id="link" tabindex="0">${link}</pre><p class="hint">${advice} ${link.length > SAFE_LINK_LENGTH ? words.longLink : ''}</p>`
        : html`<p class="warning">${words.run.tooLongForLink}</p>`
    }
      ${this.downloads.ofRun(model, { words: words.figure, isDark, caption: '' }, this.range)}
      ${model.run ? html`<p class="row wrap hint">${words.run.gifSteps}${this.rangeField(0, model.run.last)}–${this.rangeField(1, model.run.last)}</p>` : ''}
      <h3>${words.post}</h3>
      ${this.runFragment ? this.figure(this.runFragment) : html`<p class=${model.run ? 'warning' : 'hint'}>${model.run ? words.run.tooLong : words.run.debugFirst}</p>`}
      ${address.field(this.downloads.scriptButton())}
      ${app.state.sample ? '' : html`<p><button class="link" @click=${() => app.open(new ShareDialog(app))}>${words.run.mazeAlone}</button></p>`}`;
  }

  private rangeField(end: 0 | 1, last: number): TemplateResult {
    const onChange = (step: number): void => {
      this.range[end] = step;
      this.app.store.notify();
    };
    return numberField({
      label: this.app.words.run.gifEnds[end],
      value: this.range[end],
      range: [0, last],
      onChange,
      onEnter: () => undefined,
    });
  }

  private figure(fragment: string): TemplateResult {
    const { words, store, model } = this.app;
    const { address } = this;
    const form = this.form;
    const choose = (chosen: PostForm): void => {
      this.form = chosen;
      store.notify();
    };
    const { source = '', language } = model.run?.recording ?? {};
    const snippet = runSnippet(form, {
      source,
      language,
      fragment,
      ...address.forPost,
      label: words.run.label,
    });
    return html`<div class="heading advice">
        <p>${words.run.advice[form](Math.ceil(fragment.length / 1000))}</p>
        ${select(words.form, FORMS, form, choose)}${copyButton(words, 'snippet', words.copySnippet)}
      </div>
      <pre id="snippet" tabindex="0">${snippet}</pre>
      ${form === 'markdown' ? html`<pre id="script" tabindex="0">${scriptTag(address.forPost)}</pre>` : ''}
      <div class="preview run"><maze-walk maze=${fragment}></maze-walk></div>`;
  }
}
