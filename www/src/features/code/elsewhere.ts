// "Run it elsewhere": checks a program's pasted output, and shows the first wrong maze and the likely mistake.

import { live } from 'lit/directives/live.js';
import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { App } from '../../app/feature';
import { shownText } from '../../app/text';
import { closeDialog, copyButton, type Dialog, select } from '../../app/widgets';
import { fromLink, linkOf, refusalOf } from '../../app/work';
import type { Maze } from '../../engine';
import * as engine from '../../engine/playground';
import { fieldValue } from '../../figure/controls';
import { isSource } from '../../runner/languages';
import type { DebugSession } from './debug-session';
import { abbreviate, diagnosis, verdictText } from './diagnosis';
import type { Words } from './en';
import { asJudged, inputOf } from './state';

/** Pasted outputs by input. They outlive the dialog so that the result can be read again beside the playback. */
const pastedOutputs = new Map<string, string>();

export class ElsewhereDialog implements Dialog {
  /** The id of the problem whose probe is the input, or `own` for the playground's input. */
  private source: string;
  private inputs: Maze[][] = [];
  /** The index of the current input in `inputs`. */
  private inputIndex = 0;
  private key = '';
  private input: string | undefined;
  private checked: engine.CheckResult | undefined;

  constructor(
    private readonly app: App<Words>,
    private readonly debugSession: DebugSession,
  ) {
    this.source = app.state.view.problem;
    this.choose(this.source);
  }

  title(): string {
    return this.app.words.elsewhere;
  }

  private get problem(): string {
    return this.source === 'own' ? this.app.state.view.problem : this.source;
  }

  private get mazes(): Maze[] {
    return this.inputs[this.inputIndex] ?? [];
  }

  private keyOf(place: number): string {
    return linkOf({ mazes: this.inputs[place] ?? [], index: 0, view: engine.viewOf(this.problem) });
  }

  /** Whether the playground's text is refused, in which case the mazes come from an earlier text. */
  private get isRefused(): boolean {
    return this.source === 'own' && refusalOf(this.app.state) !== undefined;
  }

  private choose(source: string): void {
    this.source = source;
    this.inputs = source === 'own' ? [asJudged(inputOf(this.app.state))] : engine.probes(source);
    const latest = this.inputs.findLastIndex((_, place) => pastedOutputs.get(this.keyOf(place)));
    this.selectInput(Math.max(latest, 0));
  }

  private selectInput(place: number): void {
    this.inputIndex = place;
    this.key = this.keyOf(place);
    this.input = shownText({ ...this.app.state, mazes: this.mazes, writing: this.problem, typed: undefined });
    this.compare(pastedOutputs.get(this.key) ?? '');
  }

  private compare(output: string): void {
    if (output) pastedOutputs.set(this.key, output);
    else pastedOutputs.delete(this.key);
    const isOutput = output.trim() && !isSource(output);
    this.checked = isOutput && !this.isRefused ? engine.check(this.mazes, this.problem, output, true) : undefined;
    this.app.store.notify();
  }

  body(): TemplateResult {
    const { words } = this.app;
    const probes = engine.catalog().problems.map(({ id, judge }) => [id, words.probe(judge)]);
    const sources = { ...Object.fromEntries(probes), own: words.own };
    const places = Object.fromEntries(this.inputs.map((_, place, { length }) => [place, `${place + 1} / ${length}`]));
    return html`<div class="columns">
        <div>
          <h3>${words.run}</h3>
          <div id="probe-choice" class="heading">
            ${select(words.source, sources, this.source, (source) => this.choose(source))}
            ${this.inputs.length > 1 ? select(words.whichInput, places, `${this.inputIndex}`, (place) => this.selectInput(+place)) : ''}
            ${this.input && !this.isRefused ? copyButton(words, 'probe', words.copyInput) : ''}
          </div>
          ${this.isRefused ? html`<p class="error">${words.inputRefused}</p>` : html`<pre id="probe" tabindex="0">${this.input ?? words.tooLongToShow}</pre>`}
        </div>
        <div>
          <h3><label for="printed">${words.paste}</label></h3>
          <textarea id="printed" ?disabled=${this.isRefused} .value=${live(this.isRefused ? '' : (pastedOutputs.get(this.key) ?? ''))} spellcheck="false" autocapitalize="off" @input=${(event: Event) => this.compare(fieldValue(event))}></textarea>
        </div>
      </div>
      <div id="finding" aria-live="polite">${this.checked ? this.result(this.checked) : this.sourceNotice()}</div>
      ${this.checked && this.trace(this.checked)}`;
  }

  /** Offers to step through the trace lines of the failing maze, or else of the current maze. */
  private trace({ index: faulty, diagnosis: { view } }: engine.CheckResult): TemplateResult {
    const { app, mazes } = this;
    const output = pastedOutputs.get(this.key) ?? '';
    const isOwn = this.source === 'own';
    const isOwnList = isOwn && mazes.length === app.state.mazes.length;
    const index = (/^[^@]/m.test(output.trim()) ? faulty : undefined) ?? (isOwnList ? app.state.index : 0);
    if (!/^@ /m.test(output)) return html`<p class="hint">${app.words.debug.howToTrace}</p>`;
    const found = engine.traced(mazes[index] as Maze, index, mazes.length, this.problem, output, undefined);
    const showAlone = (): void =>
      app.store.openUnsaved(fromLink({ mazes: mazes.slice(index, index + 1), index: 0, view }));
    const { debug } = app.words;
    if (found.kind === 'missing') return html`<p class="hint">${debug.noTrace(index + 1)}</p>`;
    if (found.kind === 'unseparated') {
      const runAlone = (): void => {
        showAlone();
        this.choose('own');
        document.getElementById('printed')?.focus();
      };
      return html`<p class="warning">${debug.unseparated}</p><p><button @click=${runAlone}>${debug.runAlone(index + 1)}</button></p>`;
    }
    const show = (): void => {
      if (isOwnList) app.store.replace({ ...app.state, index });
      else if (!isOwn) showAlone();
      this.debugSession.showTrace({ output, index, count: mazes.length });
      closeDialog();
    };
    return html`<p><button class="primary" @click=${show}>${debug.trace(index + 1)}</button></p>`;
  }

  private sourceNotice(): TemplateResult | undefined {
    const { words } = this.app;
    const text = pastedOutputs.get(this.key) ?? '';
    if (!isSource(text)) return undefined;
    return html`<p class="warning">${words.isSource} <button class="link" @click=${() => this.app.offer(text)}>${words.openAsCode}</button></p>`;
  }

  private result(checked: engine.CheckResult): TemplateResult {
    const verdict = checked.verdict.fact;
    const { words } = this.app;
    const headline = html`<p class=${verdict.kind === 'right' ? 'agrees' : 'error'}>${verdictText(checked, this.mazes.length, words)}</p>`;
    if (checked.index !== undefined) return html`${headline}${this.explanation(checked, checked.index)}`;
    if (verdict.kind !== 'right') return headline;
    const { inputs, inputIndex } = this;
    if (inputIndex + 1 < inputs.length)
      return html`${headline}<p>${words.testedOne(inputs.length)}</p>
        <p><button class="primary" @click=${() => this.nextInput()}>${words.nextInput}</button></p>`;
    return html`${headline}<p>${this.source === 'own' ? words.testedOwn : (words.tested[this.problem] ?? words.testedOne(inputs.length))}</p>
      <p>${words.notTested} <code>mazewalk stress ${this.problem} a.cpp</code></p>`;
  }

  /** The clicked button disappears with the result, so the focus moves to the text area. */
  private nextInput(): void {
    this.selectInput(this.inputIndex + 1);
    document.getElementById('printed')?.focus();
  }

  private explanation({ verdict, diagnosis: found }: engine.CheckResult, index: number): TemplateResult {
    const { words } = this.app;
    const link: engine.Link = { mazes: this.mazes.slice(index, index + 1), index: 0, view: found.view };
    const wrong = verdict.fact.kind === 'wrong' ? verdict.fact : undefined;
    const { paths, marks } = found.view.style ?? {};
    const open = (): void => {
      this.app.store.openUnsaved(fromLink(link));
      closeDialog();
    };
    return html`<div class="columns">
      <div>
        <dl>
          <dt>${words.expected}</dt><dd>${abbreviate(engine.judgeOutput(link.mazes, this.problem).trim())}</dd>
          <dt>${words.found}</dt><dd>${wrong ? abbreviate(wrong.found) : words.noAnswer(index + 1)}</dd>
        </dl>
        ${found.routeError ? html`<p>${words.routeError(found.routeError)}</p>` : ''}
        ${wrong && !found.routeError && !found.mistakes.length ? html`<h3>${words.unknown}</h3>` : ''}${diagnosis(found, words)}
        <button @click=${open}>${words.open}</button>
      </div>
      <maze-walk maze=${linkOf(link)} show=${paths ? 'shortest' : nothing} paths=${paths ?? nothing} marks=${marks ?? nothing}></maze-walk>
    </div>`;
  }
}
