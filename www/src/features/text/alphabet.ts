// Under the text box: the controls that say what a grid's characters mean.

import { live } from 'lit/directives/live.js';
import { html, type TemplateResult } from 'lit/html.js';
import type { App } from '../../app/feature';
import { withEditedText } from '../../app/work';
import type { Alphabet, Meaning, SymbolInfo } from '../../engine/playground';
import { fieldValue } from '../../figure/controls';
import type { Words } from './en';

/** A text with more different characters is no grid of symbols. */
const MAX_PICKED_SYMBOLS = 12;

/** The alphabet in which `changed` has a new meaning, and the other symbols keep theirs. */
function withMeaning(symbols: SymbolInfo[], changed: SymbolInfo, meaning: Meaning): Alphabet {
  const meant = [{ ...changed, meaning }, ...symbols.filter((symbol) => symbol !== changed)];
  const having = (...meanings: Meaning[]): string[] =>
    meant.filter((symbol) => meanings.includes(symbol.meaning)).map(({ character }) => character);
  const [start] = having('start', 'start-then-end');
  const [end] = having('end', 'start-then-end');
  const walls = having('wall').join('') || undefined;
  // Until a mark has been picked or found, the reader may still infer both.
  const hasMarks = start || end || changed.meaning.match(/start|end/);
  return { walls, marks: hasMarks ? { start, end } : undefined };
}

function picker(app: App<Words>, text: string, symbols: SymbolInfo[]): TemplateResult {
  const { words, store } = app;
  const choice = (symbol: SymbolInfo): TemplateResult => {
    const { character, count } = symbol;
    const marks: Meaning[] = count === 1 ? ['start', 'end'] : count === 2 ? ['start-then-end'] : [];
    const meanings = new Set<Meaning>([
      ...(symbol.meaning === 'unknown' ? [symbol.meaning] : []),
      'wall',
      'open',
      ...marks,
      symbol.meaning,
    ]);
    const pick = (event: Event): void =>
      store.commitTextEdit(withEditedText(app.state, text, withMeaning(symbols, symbol, fieldValue(event) as Meaning)));
    const option = (meaning: Meaning): TemplateResult =>
      html`<option value=${meaning} .selected=${live(meaning === symbol.meaning)} ?disabled=${meaning === 'unknown'}>${words.meanings[meaning]}</option>`;
    return html`<label><kbd>${character}</kbd><select aria-label=${words.meaningOf(character)} @change=${pick}>${[...meanings].map(option)}</select></label>`;
  };
  return html`<div id="alphabet" role="group" aria-label=${words.alphabet}>${symbols.map(choice)}</div>`;
}

export function alphabetControls(app: App<Words>): TemplateResult | undefined {
  const { words, state, store } = app;
  const { text, alphabet, readInfo, refusal } = state.typed ?? {};
  const { symbols = [] } = readInfo ?? refusal?.fact ?? {};
  const isBare = !state.picture && ['grid', 'array'].includes(readInfo?.form ?? '');
  const isUnknown = refusal?.fact.cause.kind.match(/^unknown-(character|alphabet)/);
  if (text === undefined || !(isBare || isUnknown || alphabet?.walls || alphabet?.marks)) return undefined;
  const setWalls = (event: Event): void =>
    store.commitTextEdit(
      withEditedText(app.state, text, { ...alphabet, walls: fieldValue(event) || undefined }),
      'walls',
    );
  return html`${symbols.length && symbols.length <= MAX_PICKED_SYMBOLS ? picker(app, text, symbols) : ''}
    <label class="field hint">${words.wallCharacters}<input placeholder="# * X █ 1" .value=${live(alphabet?.walls ?? '')} @input=${setWalls}></label>`;
}
