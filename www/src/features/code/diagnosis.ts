import { html, type TemplateResult } from 'lit/html.js';
import type { CheckResult, Diagnosis, Mistake } from '../../engine/playground';
import type { Words } from './en';

/** Renders the known mistakes that match, or else the observations. */
export function diagnosis({ mistakes, observations }: Diagnosis, words: Words): TemplateResult {
  const mistake = (known: Mistake): TemplateResult => {
    const [name, advice] = words.mistake(known);
    return html`<p class="mistake"><b>${name}</b> ${advice}</p>`;
  };
  if (mistakes.length) return html`<p class="hint">${words.likely(mistakes.length)}</p>${mistakes.map(mistake)}`;
  return html`${observations.length ? html`<p class="observed">${observations.map(words.observation).join(' ')}</p>` : ''}`;
}

/** The verdict as a sentence. For a single maze, it does not say which maze is wrong or that all are right. */
export const verdictText = ({ verdict }: CheckResult, mazes: number, words: Words): string => {
  const { kind } = verdict.fact;
  return mazes === 1 && (kind === 'wrong' || kind === 'right') ? words.here[kind] : words.verdict(verdict);
};

const MAX_ANSWER_LENGTH = 80;

/** Shortens an answer to one line. */
export const abbreviate = (answer: string): string =>
  answer.slice(0, MAX_ANSWER_LENGTH).replaceAll('\n', ' ') + (answer.length > MAX_ANSWER_LENGTH ? '…' : '');
