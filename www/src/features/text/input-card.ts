import { live } from 'lit/directives/live.js';
import { styleMap } from 'lit/directives/style-map.js';
import { html, type TemplateResult } from 'lit/html.js';
import { download } from '../../app/download';
import type { App } from '../../app/feature';
import { memo } from '../../app/memo';
import { fullText, shownText } from '../../app/text';
import { menuItem, moreMenu, select } from '../../app/widgets';
import { refusalOf } from '../../app/work';
import type { Refusal } from '../../engine';
import { problemOf } from '../../engine/playground';
import { alphabetControls } from './alphabet';
import type { Words } from './en';
import { LINE_PIXELS, lineCount, numberLines } from './line-numbers';
import { openFile } from './open-text';
import { refusalActions, rewrite, status } from './status';
import type { Typing } from './typing';

const countLines = memo(lineCount);

/** Renders the faulty line behind the text box, invisible except for the error mark. */
function faultMark(text: string, { line, column, length }: Refusal): TemplateResult {
  const characters = [...(text.split('\n', line)[line - 1] ?? '').slice(0, 2 * (column + length))];
  const before = characters.slice(0, column - 1);
  const faulty = characters.slice(column - 1, column - 1 + length);
  const place = styleMap({ top: `${(line - 1) * LINE_PIXELS}px` });
  return html`<div class="fault" aria-hidden="true" style=${place}>${before.join('')}<mark>${faulty.join('') || ' '}</mark></div>`;
}

let revealed: Refusal | undefined;

/** Call after rendering: numbers the lines, and scrolls a new fault into sight unless the user is typing. */
export function updateTextBox(app: App<Words>): void {
  const refusal = refusalOf(app.state)?.fact;
  const box = document.getElementById('input') as HTMLElement;
  if (refusal && refusal !== revealed && document.activeElement !== box) {
    box.scrollTop = refusal.line * LINE_PIXELS - box.clientHeight / 2;
    box.scrollLeft = (document.querySelector<HTMLElement>('.fault mark')?.offsetLeft ?? 0) - box.clientWidth / 2;
  }
  if (refusal && refusal !== revealed) {
    // The error message is under the box, where the side column may have scrolled it out of view.
    const side = box.closest('.scrolled');
    const cause = document.getElementById('alphabet') ?? document.getElementById('reading');
    const hidden = (cause?.getBoundingClientRect().bottom ?? 0) - (side?.getBoundingClientRect().bottom ?? 0);
    side?.scrollBy(0, Math.max(0, hidden));
  }
  revealed = refusal;
  numberLines(box);
}

export function inputCard(app: App<Words>, typing: Typing): TemplateResult {
  const { words, state } = app;
  const text = shownText(state);
  const refusal = refusalOf(state);
  const lines = countLines(text ?? '');
  const followScroll = (event: Event): void => {
    const box = event.target as HTMLElement;
    box.parentElement?.style.setProperty('--scroll', `${-box.scrollLeft}px ${-box.scrollTop}px`);
    numberLines(box);
  };
  const open = (event: Event): void => {
    const picker = event.target as HTMLInputElement;
    if (picker.files?.[0]) void openFile(app, picker.files[0]);
    picker.value = '';
  };
  const { id, judge } = problemOf(state.view);
  const saveText = (): void => download('maze.txt', new Blob([fullText(app.state)], { type: 'text/plain' }));
  const more = html`${menuItem(words.openFile, () => document.getElementById('file')?.click())}${menuItem(words.saveText, saveText)}
    <label class="field">${words.writeAs}${select(words.writeAs, { [id]: judge, ...words.writings }, state.writing, (writing) => rewrite(app, writing))}</label>
    ${app.slot('inputMenu')}`;
  return html`<section class="card input">
    <div class="heading">
      <h2><label for="input">${words.input}</label></h2>
      ${moreMenu(words.inputMenu, more)}
      <input id="file" type="file" hidden @change=${open}>
    </div>
    <div class="editor" style=${styleMap({ '--lines': lines, '--digits': Math.max(2, String(lines).length) })}>
      ${refusal && text !== undefined ? faultMark(text, refusal.fact) : ''}
      <textarea id="input" wrap=${text ? 'off' : 'soft'} spellcheck="false" autocapitalize="off" autocomplete="off" aria-describedby="reading"
        aria-invalid=${Boolean(refusal)} placeholder=${text === undefined ? words.tooLongToShow : words.inputHint}
        .value=${live(text ?? '')} @keydown=${typing.keyDown} @beforeinput=${typing.beforeInput} @input=${typing.input} @compositionend=${typing.compositionEnd} @scroll=${followScroll}></textarea>
      <pre class="line-numbers" aria-hidden="true" data-count=${lines}></pre>
    </div>
    <div id="reading">${status(app)}</div>
    ${alphabetControls(app)}${refusalActions(app)}
  </section>`;
}
