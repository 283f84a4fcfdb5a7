import { live } from 'lit/directives/live.js';
import { styleMap } from 'lit/directives/style-map.js';
import { html, type TemplateResult } from 'lit/html.js';
import save from 'lucide-static/icons/download.svg';
import folder from 'lucide-static/icons/folder-open.svg';
import { fieldValue } from '../element/transport';
import type { Refusal, Warning, Writing } from '../engine';
import { say } from '../words';
import { fit, shownText, wholeText } from './derived';
import { download } from './files';
import { takeFile, takeText } from './intake';
import { isJudge, isUnfinished, readingOf, refusalOf, withEditedText, withWriting } from './state';
import type { Store } from './store';
import type { Typing } from './typing';
import { button, select } from './widgets';

/** As in widgets.css. */
const LINE_PIXELS = 19;

/** Lies behind the box's text: the faulty line, unseen but for the mark. */
function faultMark(text: string, { line, column, length }: Refusal): TemplateResult {
  const characters = [...(text.split('\n', line)[line - 1] ?? '').slice(0, 2 * (column + length))];
  const [before, faulty] = [characters.slice(0, column - 1), characters.slice(column - 1, column - 1 + length)];
  const place = styleMap({ top: `${(line - 1) * LINE_PIXELS}px` });
  return html`<div class="fault" aria-hidden="true" style=${place}>${before.join('')}<mark>${faulty.join('') || ' '}</mark></div>`;
}

let revealed: Refusal | undefined;

/** Call after rendering: scrolls a new fault into sight, unless the user is typing. */
export function revealFault(store: Store): void {
  const [refusal, box] = [refusalOf(store.state), document.getElementById('input') as HTMLElement];
  if (refusal && refusal !== revealed && document.activeElement !== box) {
    box.scrollTop = refusal.line * LINE_PIXELS - box.clientHeight / 2;
    box.scrollLeft = (document.querySelector<HTMLElement>('.fault mark')?.offsetLeft ?? 0) - box.clientWidth / 2;
  }
  if (refusal && refusal !== revealed) {
    // The cause lies under the box, where the side may have scrolled it out of sight.
    const [side, cause] = [box.closest('.scrolled'), document.querySelector('#reading .error')];
    const hidden = (cause?.getBoundingClientRect().bottom ?? 0) - (side?.getBoundingClientRect().bottom ?? 0);
    side?.scrollBy(0, Math.max(0, hidden));
  }
  revealed = refusal;
}

function rewrite(store: Store, writing: Writing): void {
  const isLost = isUnfinished(store.state);
  if (isLost) store.library.setAside(store.state);
  store.commit(withWriting(store.state, writing));
  if (isLost) store.tell({ text: (words) => words.pieces.textSetAside });
}

function status(store: Store): TemplateResult {
  const { words, state } = store;
  const [refusal, reading, text] = [refusalOf(state), readingOf(state), state.typed?.text];
  const mend = (label: string, mended: string, walls?: string): TemplateResult =>
    html`<button @click=${() => store.retype(withEditedText(store.state, mended, walls))}>${label}</button>`;
  if (refusal) {
    const pasted = state.typed?.pasted;
    const pasteAlone = (): void => {
      store.travel('undo');
      takeText(store, pasted ?? '');
    };
    const label = words.mends[refusal.cause.kind] ?? '';
    const discard = (): void => {
      store.commit(withWriting(state, state.writing));
      store.focusMaze();
    };
    return html`<p class="error" role="alert">${words.element.refusal(refusal)}</p>
      ${isUnfinished(state) ? html`<p class="hint">${words.lastGood}</p>` : ''}
      <div class="row wrap">
        ${refusal.mended ? mend(label, refusal.mended, state.typed?.walls) : ''}
        ${pasted ? html`<button @click=${pasteAlone}>${words.pasteAlone}</button>` : ''}
        <button @click=${discard}>${words.showMazeText}</button>
      </div>`;
  }
  const { writing, warnings } = reading
    ? { writing: reading.form, ...reading }
    : fit(state.mazes, state.writing, state.view.mode);
  const shown: Warning[] = reading || isJudge(state.writing) ? warnings : [];
  const isLegal = isJudge(writing) && writing === state.view.mode && !shown.some(({ kind }) => kind === 'beyond-judge');
  const mended = reading?.mended.length ? words.mended(reading.mended.map((damage) => words.damage[damage])) : '';
  const isDigits = shown.some(({ kind }) => kind === 'one-is-wall');
  const canSwap = text !== undefined && (isDigits || state.typed?.walls === '0');
  return html`<p class="hint">${words.readAs(Boolean(reading), words.forms[writing], state.mazes.length, isLegal)} ${mended}</p>
    ${!reading && writing !== state.writing ? html`<p class="warning">${words.sameCell}</p>` : ''}
    ${shown.map((warning) => html`<p class="warning">${say(words.warnings, warning)}</p>`)}
    ${canSwap ? mend(words.mendSwap, text, isDigits ? '0' : undefined) : ''}`;
}

function wallsField(store: Store): TemplateResult | undefined {
  const { words, state } = store;
  const { text, walls } = state.typed ?? {};
  const isBare =
    ['grid', 'array'].includes(readingOf(state)?.form ?? '') || refusalOf(state)?.cause.kind === 'unknown-character';
  if (text === undefined || !(isBare || walls)) return undefined;
  const set = (event: Event): void =>
    store.retype(withEditedText(store.state, text, fieldValue(event) || undefined), 'walls');
  return html`<label class="field hint">${words.wallCharacters}<input placeholder="# * X █ 1" .value=${live(walls ?? '')} @input=${set}></label>`;
}

export function inputCard(store: Store, typing: Typing): TemplateResult {
  const { words, state } = store;
  const [text, refusal] = [shownText(state), refusalOf(state)];
  const followScroll = (event: Event): void => {
    const box = event.target as HTMLElement;
    box.parentElement?.style.setProperty('--scroll', `${-box.scrollLeft}px ${-box.scrollTop}px`);
  };
  const open = (event: Event): void => {
    const picker = event.target as HTMLInputElement;
    if (picker.files?.[0]) void takeFile(store, picker.files[0]);
    picker.value = '';
  };
  const saveText = (): void => download('maze.txt', new Blob([wholeText(store.state)], { type: 'text/plain' }));
  return html`<section class="card input">
    <div class="heading">
      <h2><label for="input">${words.input}</label></h2>
      ${select(words.writeAs, words.writings, state.writing, (writing) => rewrite(store, writing))}
      ${button(words.openFile, folder, () => document.getElementById('file')?.click(), { label: 'never' })}
      ${button(words.saveText, save, saveText, { label: 'never' })}
      <input id="file" type="file" hidden @change=${open}>
    </div>
    <div class="editor">
      ${refusal && text !== undefined ? faultMark(text, refusal) : ''}
      <textarea id="input" wrap=${text ? 'off' : 'soft'} spellcheck="false" autocapitalize="off" autocomplete="off" aria-describedby="reading"
        aria-invalid=${Boolean(refusal)} placeholder=${text === undefined ? words.tooLongToShow : words.inputHint}
        .value=${live(text ?? '')} @beforeinput=${typing.beforeInput} @input=${typing.input} @compositionend=${typing.compositionEnd} @scroll=${followScroll}></textarea>
    </div>
    <div id="reading">${status(store)}</div>
    ${wallsField(store)}
  </section>`;
}
