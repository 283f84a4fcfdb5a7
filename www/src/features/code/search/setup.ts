// What "Find a bug" works with: a reference solution, the shape of its inputs, another sample and a generator.

import { live } from 'lit/directives/live.js';
import { html, type TemplateResult } from 'lit/html.js';
import type { App } from '../../../app/feature';
import { memo } from '../../../app/memo';
import { checkbox, closeDialog, type Dialog } from '../../../app/widgets';
import type { SearchSetup } from '../../../app/work';
import { describeShapes, type InputDescription, sampleInPost } from '../../../engine/playground';
import { detectLanguage, LANGUAGE_NAMES, MAX_SOURCE_LENGTH, repairSource } from '../../../runner/languages';
import { formatFact } from '../../../words';
import type { CodeController } from '../controller';
import { type EditKind, editSetupText, type SetupText } from '../editing';
import type { Words } from '../en';
import { textBox } from '../text-box';
import { showOriginalSample } from './failing-sample';
import { samplesOf } from './find-bug';

/** Renders the parts of a text that are between backticks as code. */
export const withCode = (text: string): unknown[] =>
  text.split(/`(`|[^`]+)`/).map((part, at) => (at % 2 ? html`<code>${part}</code>` : part));

/** A program or a sample that is pasted whole may come with the rest of its post. */
export function setSetupText({ store, words }: App<Words>, field: SetupText, text: string, change: EditKind): void {
  if (text.length > MAX_SOURCE_LENGTH) {
    store.showNotice({ text: () => words.any.tooLong(MAX_SOURCE_LENGTH) });
    return;
  }
  const cleaned = (): string =>
    field === 'otherSample' ? (sampleInPost(text)?.input ?? text) : repairSource(text).text;
  editSetupText(store, field, change === 'replacement' && text.trim() ? cleaned() : text, change);
}

export class SearchDialog implements Dialog {
  private readonly shapes = memo((source: string, ...samples: string[]) => describeShapes(samples, source));
  private readonly hadMore: boolean;

  constructor(
    private readonly app: App<Words>,
    private readonly controller: CodeController,
  ) {
    const { generator, otherSample } = app.state.search ?? {};
    this.hadMore = Boolean(generator || otherSample || !this.descriptions.length);
  }

  title(): string {
    return this.app.words.search.title;
  }

  private get descriptions(): InputDescription[] {
    const { state } = this.app;
    return this.shapes(state.search?.reference?.trim() || this.controller.source.text, ...samplesOf(state));
  }

  private readonly start = (): void => {
    closeDialog();
    void this.controller.judge();
  };

  private box(field: SetupText): TemplateResult {
    const { app } = this;
    return textBox(app.store, {
      id: field === 'otherSample' ? 'other-sample' : field,
      value: app.state.search?.[field] ?? '',
      hint: app.words.search.hints[field],
      onEdit: (text, change) => setSetupText(app, field, text, change),
      onSubmit: this.start,
    });
  }

  private shapeChoice(): TemplateResult {
    const { store, state, words: all } = this.app;
    const words = all.search;
    const { shape = 0, reversed = [], generator } = state.search ?? {};
    const { descriptions } = this;
    const chosen = descriptions[shape] ?? descriptions[0];
    if (generator?.trim()) return html`<p>${words.byGenerator}</p>`;
    if (!chosen) return html`<p class="warning">${samplesOf(state)[0]?.trim() ? words.noShape : words.noSample}</p>`;
    const set = (choices: SearchSetup): void => store.commit({ ...state, search: { ...state.search, ...choices } });
    const option = (description: InputDescription, at: number): TemplateResult =>
      html`<label class="check"><input type="radio" name="shape" .checked=${live(description === chosen)} @change=${() => set({ shape: at, reversed: undefined })}>
        <span>${withCode(words.shape(description))}</span></label>`;
    const regularity = ([fact, isUsual]: InputDescription['regularities'][number], at: number): TemplateResult =>
      checkbox(
        html`<span>${withCode(formatFact(words.regularities, fact))}</span>`,
        isUsual !== reversed.includes(at),
        () =>
          set({
            shape: descriptions.indexOf(chosen),
            reversed: reversed.includes(at) ? reversed.filter((own) => own !== at) : [...reversed, at],
          }),
      );
    return html`<fieldset id="shapes"><legend class="hint">${words.chooseShape}</legend>${descriptions.map(option)}</fieldset>
      ${chosen.regularities.length ? html`<fieldset id="regularities"><legend class="hint">${words.guarantees}</legend>${chosen.regularities.map(regularity)}</fieldset>` : ''}`;
  }

  body(): TemplateResult {
    const words = this.app.words.search;
    return html`<div class="columns search-setup">
        <div>
          <div class="heading"><h3><label for="reference">${words.reference}</label></h3>
            <button @click=${() => document.getElementById('reference-file')?.click()}>${this.app.words.openSource}</button></div>
          ${this.box('reference')}
        </div>
        <div><h3>${words.inputs}</h3>${this.shapeChoice()}</div>
      </div>
      <details class="fold search-setup" ?open=${this.hadMore}><summary>${words.more}</summary><div class="columns">
        <div><h3><label for="other-sample">${words.otherSample}</label></h3>${this.box('otherSample')}</div>
        <div><h3><label for="generator">${words.generator}</label></h3>${this.box('generator')}</div>
      </div></details>
      <div class="row"><span class="gap"></span><button class="primary" ?disabled=${!this.controller.source.text.trim()} @click=${this.start}>${words.title}</button></div>`;
  }
}

/** The line under the sample, which opens the dialog. */
export function setupRow(app: App<Words>, controller: CodeController): TemplateResult {
  const { search } = app.state;
  const words = app.words.search;
  const reference = search?.reference?.trim();
  const name = reference
    ? words.referenceIs(LANGUAGE_NAMES[detectLanguage(reference)], reference.split('\n').length)
    : words.addReference;
  return html`<p class="setup"><button id="search-setup" class="link" @click=${() => app.open(new SearchDialog(app, controller))}>${name}</button>
    ${search?.found ? html`<button class="link" @click=${() => showOriginalSample(app.store)}>${words.backToSample}</button>` : ''}</p>`;
}
