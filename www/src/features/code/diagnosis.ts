import { html, type TemplateResult } from 'lit/html.js';
import type { CheckResult, Diagnosis, Mistake } from '../../engine/playground';
import type { Words } from './en';

/** The known mistakes that fit, or else what was seen. */
export function diagnosis({ mistakes, observations }: Diagnosis, words: Words): TemplateResult {
  const mistake = (known: Mistake): TemplateResult => {
    const [name, advice] = words.mistake(known);
    return html`<p class="mistake"><b>${name}</b> ${advice}</p>`;
  };
  if (mistakes.length) return html`<p class="hint">${words.likely(mistakes.length)}</p>${mistakes.map(mistake)}`;
  return html`${observations.length ? html`<p class="observed">${observations.map(words.observation).join(' ')}</p>` : ''}`;
}

/** An input of one maze needs no word of which is wrong, or of all being right. */
export const ruling = ({ verdict }: CheckResult, mazes: number, words: Words): string => {
  const { kind } = verdict.fact;
  return mazes === 1 && (kind === 'wrong' || kind === 'right') ? words.here[kind] : words.verdict(verdict);
};

const BRIEF_CHARACTERS = 80;

/** An answer on one line. */
export const brief = (answer: string): string =>
  answer.slice(0, BRIEF_CHARACTERS).replaceAll('\n', ' ') + (answer.length > BRIEF_CHARACTERS ? '…' : '');
