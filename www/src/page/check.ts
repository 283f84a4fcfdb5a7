// "Check my answer": from a program's output to the first maze that it gets wrong, and the likely mistake.

import { live } from 'lit/directives/live.js';
import { html, type TemplateResult } from 'lit/html.js';
import { fieldValue } from '../element/transport';
import * as engine from '../engine';
import { say } from '../words';
import { shownText } from './derived';
import { fromLink, linkOf } from './state';
import type { Store } from './store';
import { closeDialog, copyButton, type Sheet, select } from './widgets';

type Wrong = Extract<engine.Verdict, { kind: 'wrong' }>;

/** What was pasted outlives the dialog, so that the finding can be read again beside the playback. */
const printed = new Map<string, string>();

export class CheckSheet implements Sheet {
  private source: engine.Judge | 'own';
  private mazes: engine.Maze[] = [];
  private input: string | undefined;
  private checked: engine.Checked | undefined;

  constructor(private readonly store: Store) {
    this.source = store.state.view.mode;
    this.choose(this.source);
  }

  title(): string {
    return this.store.words.check.title;
  }

  private get judge(): engine.Judge {
    return this.source === 'own' ? this.store.state.view.mode : this.source;
  }

  private choose(source: engine.Judge | 'own'): void {
    this.source = source;
    // The judge's input has no first heading.
    this.mazes =
      source === 'own' ? this.store.state.mazes.map((maze) => ({ ...maze, heading: undefined })) : engine.probe(source);
    this.input = shownText({ ...this.store.state, mazes: this.mazes, writing: this.judge, typed: undefined });
    this.compare(printed.get(source) ?? '');
  }

  private compare(output: string): void {
    printed.set(this.source, output);
    this.checked = output.trim() ? engine.check(this.mazes, this.judge, output) : undefined;
    this.store.notify();
  }

  content(): TemplateResult {
    const { words } = this.store;
    const { check } = words;
    const sources = {
      poj3083: check.probe(words.judges.poj3083),
      hdu1728: check.probe(words.judges.hdu1728),
      own: check.own,
    };
    return html`<div class="columns">
        <div>
          <h3>${check.run}</h3>
          <div class="heading">
            ${select(check.source, sources, this.source, (source) => this.choose(source))}
            ${this.input ? copyButton(words, 'probe', check.copyInput) : ''}
          </div>
          <pre id="probe" tabindex="0">${this.input ?? words.tooLongToShow}</pre>
        </div>
        <div>
          <h3><label for="printed">${check.paste}</label></h3>
          <textarea id="printed" .value=${live(printed.get(this.source) ?? '')} spellcheck="false" autocapitalize="off" @input=${(event: Event) => this.compare(fieldValue(event))}></textarea>
        </div>
      </div>
      <div id="finding" aria-live="polite">${this.checked && this.finding(this.checked)}</div>`;
  }

  private finding({ verdict, mistakes, view }: engine.Checked): TemplateResult {
    const { check } = this.store.words;
    const headline = html`<p class=${verdict.kind === 'right' ? 'agrees' : 'error'}>${say(check.verdicts, verdict)}</p>`;
    if (verdict.kind === 'wrong') return html`${headline}${this.explanation(verdict, mistakes, view)}`;
    if (verdict.kind !== 'right') return headline;
    return html`${headline}<p>${this.source === 'own' ? check.testedOwn : check.tested[this.judge]}</p>
      <p>${check.notTested} <code>mazewalk stress ${this.judge} -- ./a.out</code></p>`;
  }

  private explanation(
    { index, expected, found }: Wrong,
    mistakes: engine.Mistake[],
    view: engine.View,
  ): TemplateResult {
    const { check } = this.store.words;
    const lesson = mistakes.includes('skips-equal') ? 'skip-equal' : view.lesson;
    const link: engine.Link = { mazes: this.mazes.slice(index, index + 1), index: 0, view: { ...view, lesson } };
    const open = (): void => {
      this.store.visit(fromLink(link));
      closeDialog();
    };
    const mistake = (name: engine.Mistake): TemplateResult =>
      html`<p class="mistake"><b>${check.mistakes[name][0]}</b> ${check.mistakes[name][1]}</p>`;
    return html`<div class="columns">
      <div>
        <dl><dt>${check.expected}</dt><dd>${expected}</dd><dt>${check.found}</dt><dd>${found}</dd></dl>
        <h3>${mistakes.length ? check.likely(mistakes.length) : check.unknown}</h3>
        ${mistakes.length ? mistakes.map(mistake) : html`<p>${check.unknownAdvice}</p>`}
        <button @click=${open}>${check.open}</button>
      </div>
      <maze-walk maze=${linkOf(link)}></maze-walk>
    </div>`;
  }
}
