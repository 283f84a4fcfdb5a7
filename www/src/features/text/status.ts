// What is said under the text box: how the text was read, or why not.

import { html, type TemplateResult } from 'lit/html.js';
import type { App } from '../../app/feature';
import { memo } from '../../app/memo';
import { isUnfinished, withEditedText, withWriting } from '../../app/work';
import type { Refusal, Worded } from '../../engine';
import { fit, problemNamed } from '../../engine/playground';
import type { Words } from './en';
import { takeText } from './intake';

const fitted = memo(fit);

function mend({ store }: App, label: string, text: string, walls: string | undefined): TemplateResult {
  return html`<button @click=${() => store.retype(withEditedText(store.state, text, walls))}>${label}</button>`;
}

function refused(app: App<Words>, refusal: Worded<Refusal>): TemplateResult {
  const { store, state, words } = app;
  const [{ cause, mended }, { pasted, walls } = {}] = [refusal.fact, state.typed];
  const pasteAlone = (): void => {
    store.travel('undo');
    takeText(app, pasted ?? '');
  };
  const discard = (): void => {
    store.commit(withWriting(store.state, state.writing));
    app.figure.focus();
  };
  return html`<p class="error" role="alert">${words.figure.refusal(refusal)}</p>
    ${isUnfinished(state) ? html`<p class="hint">${words.lastGood}</p>` : ''}
    <div class="row wrap">
      ${mended ? mend(app, words.mends[cause.kind] ?? '', mended, walls) : ''}
      ${pasted ? html`<button @click=${pasteAlone}>${words.pasteAlone}</button>` : ''}
      <button @click=${discard}>${words.showMazeText}</button>
    </div>`;
}

export function status(app: App<Words>): TemplateResult {
  const { state, words } = app;
  const { text, walls, refusal, understanding } = state.typed ?? {};
  if (refusal) return refused(app, refusal);
  const { problem: id, warnings } = understanding ?? fitted(state.mazes, state.writing);
  const [problem, form] = [problemNamed(id), understanding?.form ?? (state.writing === 'array' ? 'array' : 'grid')];
  const has = (kind: string): boolean => warnings.some(({ fact }) => fact.kind === kind);
  const name = problem?.judge ?? words.forms[form as keyof Words['forms']];
  const isLegal = id === state.view.problem && !has('beyond-judge');
  const mended = understanding?.mended.length
    ? words.mended(understanding.mended.map((damage) => words.damage[damage]))
    : '';
  const wanted = problemNamed(state.writing);
  const [isReplaced, isSameCell] = [id !== wanted?.id, problem?.hasK];
  const canSwap = text !== undefined && (has('one-is-wall') || walls === '0');
  return html`<p class="hint">${words.readAs(Boolean(understanding), name, state.mazes.length, isLegal)} ${problem?.letters ? words.letters(problem.letters) : ''} ${mended}</p>
    ${understanding || !isReplaced ? '' : html`<p class="warning">${isSameCell ? words.sameCell : words.cannotHold(wanted?.judge ?? '')}</p>`}
    ${warnings.map((warning) => html`<p class="warning">${words.warning(warning)}</p>`)}
    ${canSwap ? mend(app, words.mendSwap, text, walls === '0' ? undefined : '0') : ''}`;
}
