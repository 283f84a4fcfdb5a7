// "Check my answer": from a program's output to the first maze that it gets wrong, and the likely mistake.

import { live } from 'lit/directives/live.js';
import { html, type TemplateResult } from 'lit/html.js';
import type { App } from '../../app/feature';
import { shownText } from '../../app/text';
import { closeDialog, copyButton, type Dialog, select } from '../../app/widgets';
import { fromLink, linkOf } from '../../app/work';
import type { Maze } from '../../engine';
import * as engine from '../../engine/playground';
import { fieldValue } from '../../figure/transport';
import type { Words } from './en';

type Wrong = Extract<engine.Verdict, { kind: 'wrong' }>;

/** What was pasted outlives the dialog, so that the finding can be read again beside the playback. */
const printed = new Map<string, string>();

export class CheckDialog implements Dialog {
  /** A problem's id for its probe, or `own`. */
  private source: string;
  private mazes: Maze[] = [];
  private input: string | undefined;
  private checked: engine.Checked | undefined;

  constructor(private readonly app: App<Words>) {
    this.source = engine.problemOf(app.state.view.mode).id;
    this.choose(this.source);
  }

  title(): string {
    return this.app.words.title;
  }

  private get problem(): string {
    return this.source === 'own' ? engine.problemOf(this.app.state.view.mode).id : this.source;
  }

  private choose(source: string): void {
    this.source = source;
    // The judge's input has no first heading.
    this.mazes =
      source === 'own' ? this.app.state.mazes.map((maze) => ({ ...maze, heading: undefined })) : engine.probe(source);
    this.input = shownText({ ...this.app.state, mazes: this.mazes, writing: this.problem, typed: undefined });
    this.compare(printed.get(source) ?? '');
  }

  private compare(output: string): void {
    printed.set(this.source, output);
    this.checked = output.trim() ? engine.check(this.mazes, this.problem, output) : undefined;
    this.app.store.notify();
  }

  body(): TemplateResult {
    const { words } = this.app;
    const probes = engine.catalog().problems.map(({ id, judge }) => [id, words.probe(judge)]);
    const sources = { ...Object.fromEntries(probes), own: words.own };
    return html`<div class="columns">
        <div>
          <h3>${words.run}</h3>
          <div class="heading">
            ${select(words.source, sources, this.source, (source) => this.choose(source))}
            ${this.input ? copyButton(words, 'probe', words.copyInput) : ''}
          </div>
          <pre id="probe" tabindex="0">${this.input ?? words.tooLongToShow}</pre>
        </div>
        <div>
          <h3><label for="printed">${words.paste}</label></h3>
          <textarea id="printed" .value=${live(printed.get(this.source) ?? '')} spellcheck="false" autocapitalize="off" @input=${(event: Event) => this.compare(fieldValue(event))}></textarea>
        </div>
      </div>
      <div id="finding" aria-live="polite">${this.checked && this.finding(this.checked)}</div>`;
  }

  private finding(checked: engine.Checked): TemplateResult {
    const verdict = checked.verdict.fact;
    const { words } = this.app;
    const headline = html`<p class=${verdict.kind === 'right' ? 'agrees' : 'error'}>${words.verdict(checked.verdict)}</p>`;
    if (verdict.kind === 'wrong') return html`${headline}${this.explanation(verdict, checked)}`;
    if (verdict.kind !== 'right') return headline;
    return html`${headline}<p>${this.source === 'own' ? words.testedOwn : words.tested[this.problem]}</p>
      <p>${words.notTested} <code>mazewalk stress ${this.problem} -- ./a.out</code></p>`;
  }

  private explanation({ index, expected, found }: Wrong, { mistakes, view }: engine.Checked): TemplateResult {
    const { words } = this.app;
    const link: engine.Link = { mazes: this.mazes.slice(index, index + 1), index: 0, view };
    const open = (): void => {
      this.app.store.visit(fromLink(link));
      closeDialog();
    };
    const mistake = (known: engine.Mistake): TemplateResult => {
      const [name, advice] = words.mistake(known);
      return html`<p class="mistake"><b>${name}</b> ${advice}</p>`;
    };
    return html`<div class="columns">
      <div>
        <dl><dt>${words.expected}</dt><dd>${expected}</dd><dt>${words.found}</dt><dd>${found}</dd></dl>
        <h3>${mistakes.length ? words.likely(mistakes.length) : words.unknown}</h3>
        ${mistakes.length ? mistakes.map(mistake) : html`<p>${words.unknownAdvice}</p>`}
        <button @click=${open}>${words.open}</button>
      </div>
      <maze-walk maze=${linkOf(link)}></maze-walk>
    </div>`;
  }
}
