// The Share dialog for the user's code and its run.

import { html, type TemplateResult } from 'lit/html.js';
import type { App } from '../../app/feature';
import { runLinkOf, withOneTable } from '../../app/run-link';
import { copyButton, type Dialog, select } from '../../app/widgets';
import { linkOf } from '../../app/work';
import { AddressField } from './address-field';
import { SAFE_LINK_LENGTH, ShareDialog } from './dialog';
import { Downloads } from './downloads';
import type { Words } from './en';
import { type RunForm, runSnippet, scriptTag } from './snippets';

export class RunDialog implements Dialog {
  private form: RunForm = 'markdown';
  private readonly address: AddressField;
  private readonly downloads: Downloads;
  /** The link fragment with the recording, if there is one and it fits. */
  private readonly runFragment: string | undefined;
  /** The link fragment with only the code and the mazes. */
  private readonly codeFragment: string | undefined;

  constructor(private readonly app: App<Words>) {
    const { state, model } = app;
    const { run } = model;
    const recording =
      run && withOneTable({ ...run.recording, ghost: run.showsCorrectRoute ? run.recording.ghost : [] }, run.table);
    const { text: source = '', language } = state.code ?? {};
    const maze = linkOf({ ...state, view: { ...state.view, step: undefined } });
    this.runFragment = recording && runLinkOf(recording);
    this.codeFragment =
      source && run?.recording.source !== ''
        ? runLinkOf({ source, language, maze, tables: [], ghost: [], steps: [], capped: false })
        : this.runFragment;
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
    const link = `${address.linkFolder}index.html#${this.codeFragment}`;
    const advice = this.codeFragment === this.runFragment ? '' : words.run.linkAdvice;
    return html`${address.field()}
      ${
        this.codeFragment
          ? html`<div class="heading"><h3>${words.run.link}</h3>${copyButton(words, 'link', words.copyLink)}</div>
        <pre id="link" tabindex="0">${link}</pre><p class="hint">${advice} ${link.length > SAFE_LINK_LENGTH ? words.longLink : ''}</p>`
          : ''
      }
      <h3>${words.run.figure}</h3>
      ${this.runFragment ? this.figure(this.runFragment) : html`<p class=${model.run ? 'warning' : 'hint'}>${model.run ? words.run.tooLong : words.run.watchFirst}</p>`}
      ${this.downloads.ofRun(model, { words: words.figure, isDark, caption: '' })}
      <p><button class="link" @click=${() => app.open(new ShareDialog(app))}>${words.run.mazeAlone}</button></p>`;
  }

  private figure(fragment: string): TemplateResult {
    const { words, store, model } = this.app;
    const { address } = this;
    const form = this.form;
    const choose = (chosen: RunForm): void => {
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
        ${select(words.where, words.run.forms, form, choose)}${copyButton(words, 'snippet', words.copySnippet)}
      </div>
      <pre id="snippet" tabindex="0">${snippet}</pre>
      ${form === 'markdown' ? html`<pre id="script" tabindex="0">${scriptTag(address.forPost)}</pre>` : ''}
      <div class="preview run"><maze-walk maze=${fragment}></maze-walk></div>`;
  }
}
