import { html, nothing, type TemplateResult } from 'lit/html.js';
import { type CodeLanguage, codeOf } from '../engine';
import type { Words } from '../words';
import { type FigureHost, seekToLine } from './host';

const LANGUAGES: [CodeLanguage, string][] = [
  ['cpp', 'C++'],
  ['python', 'Python'],
];
/** Splitting a line on this pattern gives plain text, a keyword and a comment in turn. */
const TOKENS = /\b(if|else|for|while|return|continue|break|def|in|not|and|or)\b|((?:\/\/|# ).*)/;
/** A longer listing is plain text, because each keyword is an element. */
const MAX_COLOURED_CHARACTERS = 50_000;
const COPIED_MS = 2000;

/** The listing as it is shown, or a complete solution around it. */
type Copied = 'listing' | 'program';

const coloured = (line: string): unknown[] =>
  line.split(TOKENS).map((text, index) => text && [text, html`<b>${text}</b>`, html`<i>${text}</i>`][index % 3]);

/** A lesson's listing, with the line that has just run. */
export class CodePane {
  /** The result of Copy. If the clipboard is unavailable, the text is shown for copying by hand. */
  private copying: { kind: Copied; isDone: boolean } | undefined;
  private followed: unknown[] = [];

  constructor(
    private readonly host: FigureHost,
    private readonly onChange: () => void,
  ) {}

  template(words: Words): TemplateResult {
    const { view, narration, run } = this.host.model;
    const tab = ([code, name]: [CodeLanguage, string]): TemplateResult =>
      html`<button aria-pressed=${view.code === code} @click=${() => this.host.setView({ ...view, code })}>${name}</button>`;
    const listing = this.code('listing');
    const styled = listing.length > MAX_COLOURED_CHARACTERS ? String : coloured;
    const line = (text: string, index: number): TemplateResult =>
      html`<li aria-current=${index + 1 === narration.line ? 'step' : nothing} @click=${() => seekToLine(this.host, index + 1)}>${styled(text)}</li>`;
    const { kind, isDone } = this.copying ?? {};
    const copyButton = (own: Copied, name: string): TemplateResult =>
      html`<button aria-live="polite" @click=${() => this.copy(own)}>${kind === own && isDone ? words.copied : name}</button>`;
    return html`<div class="code">
      <p>${run ? '' : LANGUAGES.map(tab)}<span class="gap"></span>${copyButton('listing', words.copy)}${!run && this.code('program') ? copyButton('program', words.copyProgram) : ''}</p>
      ${
        kind && !isDone
          ? html`<textarea readonly aria-label=${words.code} .value=${this.code(kind)} @blur=${() => this.setCopying(undefined)}></textarea>`
          : html`<ol tabindex="0" aria-label=${words.code}>${listing.trimEnd().split('\n').map(line)}</ol>`
      }</div>`;
  }

  private code(kind: Copied): string {
    const { run, view } = this.host.model;
    return run?.recording.source ?? codeOf(view, kind === 'program');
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

  private async copy(kind: Copied): Promise<void> {
    try {
      await navigator.clipboard.writeText(this.code(kind));
      this.setCopying({ kind, isDone: true });
      setTimeout(() => this.setCopying(undefined), COPIED_MS);
    } catch {
      this.setCopying({ kind, isDone: false });
    }
  }
}
