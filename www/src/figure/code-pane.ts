import { html, nothing, type TemplateResult } from 'lit/html.js';
import { type CodeLanguage, codeOf } from '../engine';
import type { Words } from '../words';
import { type FigureHost, seekInRun } from './host';

const LANGUAGES: [CodeLanguage, string][] = [
  ['cpp', 'C++'],
  ['python', 'Python'],
];
/** Splitting a line on this pattern gives plain text, a keyword and a comment in turn. */
const TOKENS = /\b(if|else|for|while|return|continue|break|def|in|not|and|or)\b|((?:\/\/|# ).*)/;
const COPIED_MS = 2000;

const coloured = (line: string): unknown[] =>
  line.split(TOKENS).map((text, index) => text && [text, html`<b>${text}</b>`, html`<i>${text}</i>`][index % 3]);

/** A lesson's listing, with the line that has just run. */
export class CodePane {
  /** The result of Copy. If the clipboard is unavailable, the program is shown for copying by hand. */
  private copying: 'done' | 'blocked' | undefined;
  private followed: unknown[] = [];

  constructor(
    private readonly host: FigureHost,
    private readonly onChange: () => void,
  ) {}

  template(words: Words): TemplateResult {
    const { view, narration, run } = this.host.model;
    const tab = ([code, name]: [CodeLanguage, string]): TemplateResult =>
      html`<button aria-pressed=${view.code === code} @click=${() => this.host.setView({ ...view, code })}>${name}</button>`;
    const line = (text: string, index: number): TemplateResult =>
      html`<li aria-current=${index + 1 === narration.line ? 'step' : nothing} @click=${() => seekInRun(this.host, (step) => step[0] === index + 1)}>${coloured(text)}</li>`;
    const listing = this.code(false);
    const copyName = this.code(true) === listing ? words.copy : words.copyProgram;
    return html`<div class="code">
      <p>${run ? '' : LANGUAGES.map(tab)}<span class="gap"></span><button title=${copyName} aria-live="polite" @click=${this.copy}>${this.copying === 'done' ? words.copied : words.copy}</button></p>
      ${
        this.copying === 'blocked'
          ? html`<textarea readonly aria-label=${copyName} .value=${this.code(true)} @blur=${() => this.setCopying(undefined)}></textarea>`
          : html`<ol tabindex="0" aria-label=${words.code}>${listing.trimEnd().split('\n').map(line)}</ol>`
      }</div>`;
  }

  private code(isComplete: boolean): string {
    const { run, view } = this.host.model;
    return run?.recording.source ?? codeOf(view, isComplete);
  }

  /** Scrolls the listing alone, never the page. */
  scrollToCurrentLine(root: Element): void {
    const target = root.querySelector<HTMLElement>('textarea,[aria-current]');
    const list = target?.parentElement;
    if (target === this.followed[0] && list?.clientHeight === this.followed[1]) return;
    this.followed = [target, list?.clientHeight];
    if (target instanceof HTMLTextAreaElement) {
      target.focus({ preventScroll: true });
      target.select();
    } else if (target && list) {
      const top = target.offsetTop;
      const margin = target.offsetHeight;
      list.scrollTop = Math.max(Math.min(list.scrollTop, top - margin), top + 2 * margin - list.clientHeight);
    }
  }

  private setCopying(copying: CodePane['copying']): void {
    this.copying = copying;
    this.onChange();
  }

  private readonly copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(this.code(true));
      this.setCopying('done');
      setTimeout(() => this.setCopying(undefined), COPIED_MS);
    } catch {
      this.setCopying('blocked');
    }
  };
}
