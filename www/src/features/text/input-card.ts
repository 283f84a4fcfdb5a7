import { live } from 'lit/directives/live.js';
import { styleMap } from 'lit/directives/style-map.js';
import { html, type TemplateResult } from 'lit/html.js';
import save from 'lucide-static/icons/download.svg';
import folder from 'lucide-static/icons/folder-open.svg';
import { download } from '../../app/download';
import type { App } from '../../app/feature';
import { fullText, shownText } from '../../app/text';
import { button, select } from '../../app/widgets';
import { refusalOf, withEditedText } from '../../app/work';
import type { Refusal } from '../../engine';
import { problemOf } from '../../engine/playground';
import { fieldValue } from '../../figure/controls';
import type { Words } from './en';
import { openFile } from './open-text';
import { rewrite, status } from './status';
import type { Typing } from './typing';

/** The line height, which must match widgets.css. */
const LINE_PIXELS = 19;

/** Renders the faulty line behind the text box, invisible except for the error mark. */
function faultMark(text: string, { line, column, length }: Refusal): TemplateResult {
  const characters = [...(text.split('\n', line)[line - 1] ?? '').slice(0, 2 * (column + length))];
  const before = characters.slice(0, column - 1);
  const faulty = characters.slice(column - 1, column - 1 + length);
  const place = styleMap({ top: `${(line - 1) * LINE_PIXELS}px` });
  return html`<div class="fault" aria-hidden="true" style=${place}>${before.join('')}<mark>${faulty.join('') || ' '}</mark></div>`;
}

let revealed: Refusal | undefined;

/** Call after rendering: scrolls a new fault into sight, unless the user is typing. */
export function revealFault(app: App<Words>): void {
  const refusal = refusalOf(app.state)?.fact;
  const box = document.getElementById('input') as HTMLElement;
  if (refusal && refusal !== revealed && document.activeElement !== box) {
    box.scrollTop = refusal.line * LINE_PIXELS - box.clientHeight / 2;
    box.scrollLeft = (document.querySelector<HTMLElement>('.fault mark')?.offsetLeft ?? 0) - box.clientWidth / 2;
  }
  if (refusal && refusal !== revealed) {
    // The error message is under the box, where the side column may have scrolled it out of view.
    const side = box.closest('.scrolled');
    const cause = document.querySelector('#reading .error');
    const hidden = (cause?.getBoundingClientRect().bottom ?? 0) - (side?.getBoundingClientRect().bottom ?? 0);
    side?.scrollBy(0, Math.max(0, hidden));
  }
  revealed = refusal;
}

function wallsField(app: App<Words>): TemplateResult | undefined {
  const { words, state } = app;
  const { text, walls } = state.typed ?? {};
  const isBare =
    (!state.picture && ['grid', 'array'].includes(state.typed?.readInfo?.form ?? '')) ||
    refusalOf(state)?.fact.cause.kind === 'unknown-character';
  if (text === undefined || !(isBare || walls)) return undefined;
  const set = (event: Event): void =>
    app.store.commitTextEdit(withEditedText(app.state, text, fieldValue(event) || undefined), 'walls');
  return html`<label class="field hint">${words.wallCharacters}<input placeholder="# * X █ 1" .value=${live(walls ?? '')} @input=${set}></label>`;
}

export function inputCard(app: App<Words>, typing: Typing): TemplateResult {
  const { words, state } = app;
  const text = shownText(state);
  const refusal = refusalOf(state);
  const followScroll = (event: Event): void => {
    const box = event.target as HTMLElement;
    box.parentElement?.style.setProperty('--scroll', `${-box.scrollLeft}px ${-box.scrollTop}px`);
  };
  const open = (event: Event): void => {
    const picker = event.target as HTMLInputElement;
    if (picker.files?.[0]) void openFile(app, picker.files[0]);
    picker.value = '';
  };
  // A judge's name without its problem's number is short enough to stand beside the heading.
  const { id, judge } = problemOf(state.view);
  const saveText = (): void => download('maze.txt', new Blob([fullText(app.state)], { type: 'text/plain' }));
  return html`<section class="card input">
    <div class="heading">
      <h2><label for="input">${words.input}</label></h2>
      ${select(words.writeAs, { [id]: judge.split(' ')[0], ...words.writings }, state.writing, (writing) => rewrite(app, writing))}
      ${button(words.openFile, folder, () => document.getElementById('file')?.click(), { label: 'never' })}
      ${button(words.saveText, save, saveText, { label: 'never' })}
      <input id="file" type="file" hidden @change=${open}>
    </div>
    <div class="editor">
      ${refusal && text !== undefined ? faultMark(text, refusal.fact) : ''}
      <textarea id="input" wrap=${text ? 'off' : 'soft'} spellcheck="false" autocapitalize="off" autocomplete="off" aria-describedby="reading"
        aria-invalid=${Boolean(refusal)} placeholder=${text === undefined ? words.tooLongToShow : words.inputHint}
        .value=${live(text ?? '')} @keydown=${typing.keyDown} @beforeinput=${typing.beforeInput} @input=${typing.input} @compositionend=${typing.compositionEnd} @scroll=${followScroll}></textarea>
    </div>
    <div id="reading">${status(app)}</div>
    ${wallsField(app)}
  </section>`;
}
