// The status under the text box: how the text was parsed, or why it was refused.

import { html, type TemplateResult } from 'lit/html.js';
import type { App } from '../../app/feature';
import { memo } from '../../app/memo';
import { isUnfinished, refusalOf, withEditedText, withoutPaste, withWriting } from '../../app/work';
import { type Alphabet, fit, problemNamed, unsureCells } from '../../engine/playground';
import type { Words } from './en';
import { openText } from './open-text';

const fitted = memo(fit);

function repair({ store }: App, label: string, text: string, alphabet: Alphabet | undefined): TemplateResult {
  return html`<button @click=${() => store.commitTextEdit(withEditedText(store.state, text, alphabet))}>${label}</button>`;
}

export function rewrite(app: App<Words>, writing: string): void {
  const isLost = isUnfinished(app.state);
  if (isLost) app.store.library.saveCopy(app.state);
  app.store.commit(withWriting(app.state, writing));
  if (isLost) app.store.showNotice({ text: () => app.words.textSetAside });
}

/** The warning survives edits, because only the user can tell whether the unclear cells are correct. */
function pictureWarning({ state, store, words }: App<Words>): TemplateResult | undefined {
  const count = state.picture?.unsureCells;
  if (!count) return undefined;
  const dismiss = (): void => store.commit({ ...state, picture: { unsureCells: 0 } });
  return html`<p class="warning">${words.warning(unsureCells(count))} <button class="link" @click=${dismiss}>${words.checked}</button></p>`;
}

/** The ways out of a refused text. */
export function refusalActions(app: App<Words>): TemplateResult | undefined {
  const { store, state, words } = app;
  const refusal = refusalOf(state);
  if (!refusal) return undefined;
  const { cause, repaired } = refusal.fact;
  const { pasted, alphabet } = state.typed ?? {};
  const pasteAlone = (): void => {
    store.commit(withoutPaste(store.state));
    openText(app, pasted?.text ?? '');
  };
  const discard = (): void => {
    rewrite(app, state.writing);
    app.figure.focus();
  };
  return html`${isUnfinished(state) ? html`<p class="hint">${words.lastGood}</p>` : ''}
    <div class="row wrap">
      ${repaired ? repair(app, words.repairs[cause.kind] ?? '', repaired, alphabet) : ''}
      ${pasted ? html`<button @click=${pasteAlone}>${words.pasteAlone}</button>` : ''}
      <button @click=${discard}>${words.showMazeText}</button>
    </div>`;
}

export function status(app: App<Words>): TemplateResult {
  const { state, words } = app;
  const { text, alphabet, refusal, readInfo } = state.typed ?? {};
  if (refusal) return html`<p class="error" role="alert">${words.figure.refusal(refusal)}</p>`;
  const { problem: id, warnings } = readInfo ?? fitted(state.mazes, state.writing);
  const problem = problemNamed(id);
  const form = readInfo?.form ?? (state.writing === 'array' ? 'array' : 'grid');
  const has = (kind: string): boolean => warnings.some(({ fact }) => fact.kind === kind);
  const name = problem?.judge ?? words.forms[state.picture && readInfo ? 'picture' : (form as keyof Words['forms'])];
  const isLegal = id === state.view.problem && !has('beyond-judge');
  const repaired = readInfo?.repaired.length
    ? words.repaired(readInfo.repaired.map((damage) => words.damage[damage]))
    : '';
  const wanted = problemNamed(state.writing);
  const isReplaced = id !== wanted?.id;
  const isSameCell = problem?.hasK;
  const isSwapped = alphabet?.walls === '0';
  const canSwap = text !== undefined && (has('one-is-wall') || isSwapped);
  return html`<p class="hint">${words.readAs(Boolean(readInfo), name, state.mazes.length, isLegal)} ${problem?.letters ? words.letters(problem.letters) : ''} ${repaired}</p>
    ${readInfo || !isReplaced ? '' : html`<p class="warning">${isSameCell ? words.sameCell : words.cannotHold(wanted?.judge ?? '')}</p>`}
    ${pictureWarning(app)}${warnings.map((warning) => html`<p class="warning">${words.warning(warning)}</p>`)}
    ${canSwap ? repair(app, words.repairSwap, text, { ...alphabet, walls: isSwapped ? undefined : '0' }) : ''}`;
}
