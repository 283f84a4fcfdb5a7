// The result of "Find a bug", in the verdict.

import { html, type TemplateResult } from 'lit/html.js';
import type { InputDescription } from '../../../engine/playground';
import { formatFact } from '../../../words';
import { abbreviate } from '../diagnosis';
import type { Words } from '../en';
import type { CodeResult, FoundBug, SearchError } from '../state';
import { atLine, columns, type VerdictContext } from '../verdict-parts';
import { showSample } from './failing-sample';
import { SearchDialog, withCode } from './setup';

function openSetup({ app, controller }: VerdictContext, label: string): TemplateResult {
  return html`<button class="link" @click=${() => app.open(new SearchDialog(app, controller))}>${label}</button>`;
}

function origin(context: VerdictContext, description: InputDescription | undefined): TemplateResult {
  const words = context.app.words.search;
  const text = description ? withCode(words.generatedAs(words.shape(description))) : words.byGenerator;
  return html`<p id="shape" class="hint">${text} ${openSetup(context, words.edit)}</p>`;
}

/** Two outputs that are longer than this are hard to compare in a sentence. */
const MAX_QUOTED = 16;

/** Returns undefined for a crash, a timeout or a long output, which are described as those of any run. */
export function bugHeadline({ search: words }: Words, { example }: FoundBug): string | undefined {
  const { symptom, ending, expected } = example;
  if (ending.kind !== 'printed') return undefined;
  const own = abbreviate(ending.output.trim());
  if (symptom.kind === 'transpose') return words.transposeDiffers;
  if (symptom.kind !== 'after-another' && own.length > MAX_QUOTED) return undefined;
  return (symptom.kind === 'after-another' ? words.differsAlone : words.differs)(own, abbreviate(expected.trim()));
}

export function bugDetails(context: VerdictContext, { example, relaxed, description }: FoundBug): TemplateResult {
  const { store, words: all } = context.app;
  const words = all.search;
  const { symptom, input, ending } = example;
  // A short output goes in the heading, where a tall input cannot push it out of view.
  const side = (name: string, own: string, output: string): [string, string] =>
    output.trim().length > MAX_QUOTED ? [name, `${own}→ ${output.trim()}`] : [`${name} → ${output.trim()}`, own];
  const sides =
    symptom.kind === 'transpose' && ending.kind === 'printed'
      ? html`${columns(side(words.thisInput, input, ending.output), side(words.transposed, symptom.input, symptom.output))}
        <p class="hint">${words.mayHaveDirection} <button class="link" @click=${() => showSample(store, { input: symptom.input, expected: '' })}>${words.useTranspose}</button></p>`
      : '';
  const caveats = relaxed.map((fact) => formatFact(words.regularities, fact));
  return html`${sides}${symptom.kind === 'may-differ' ? html`<p class="warning">${words.mayBothBeRight}</p>` : ''}
    ${caveats.length ? html`<p class="warning">${withCode(words.relaxed(caveats))}</p>` : ''}${origin(context, description)}`;
}

export function nothingFound(context: VerdictContext, result: CodeResult & { kind: 'no-bug' }): TemplateResult {
  const { store, words: all } = context.app;
  const words = all.search;
  const { tried, description, stray, search } = result;
  const index = stray?.outcome.strayIndex;
  const { slow } = tried;
  const debug = (input: string): void => {
    showSample(store, { input, expected: '' });
    void context.debugSession.start();
  };
  return html`${slow ? html`<p id="slow" class="warning">${words.slowOnLarger(slow.rows, slow.cols)} <button class="link" @click=${() => debug(slow.input)}>${all.facts.whereTimeGoes}</button></p>` : ''}
    <p>${words.tried(tried)}</p>
    ${search?.reference?.trim() ? '' : html`<p>${words.unchecked} ${openSetup(context, words.addReference)}</p>`}
    ${stray && index ? html`${atLine(context, index.line, all.strayIndex(index), true)}<p><button class="link" @click=${() => showSample(store, { input: stray.input, expected: '' })}>${words.showStray}</button></p>` : ''}
    ${origin(context, description)}`;
}

/** Why a search could not start or go on. */
export function searchErrorText(all: Words, error: SearchError): string {
  const words = all.search;
  const cause =
    error.fault &&
    `${error.fault.line ? all.line(error.fault.line) + all.colon : ''}${formatFact(all.faults, error.fault)}`;
  if ('role' in error) {
    const [first] = error.errors;
    const message = first && `${all.line(first.line)}${all.colon}${first.message}`;
    return `${words.doesNotCompile[error.role]} ${cause ?? message ?? all.errors.unsupported}`;
  }
  const { obstacle, seconds } = error;
  if (!('ending' in obstacle))
    return obstacle.kind === 'long-sample'
      ? words.longSample(obstacle.bytes)
      : words[obstacle.kind === 'no-shape' ? 'noShape' : 'noSample'];
  const { ending } = obstacle;
  const what =
    ending.kind === 'printed'
      ? words.itPrints(abbreviate(ending.output.trim()))
      : ending.kind === 'timed-out'
        ? all.timedOut(seconds)
        : ending.kind === 'crashed'
          ? ''
          : all.endings[ending.kind];
  return [words.fails[obstacle.kind], what, cause].filter(Boolean).join(' ');
}
