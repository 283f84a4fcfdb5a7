import { html, type TemplateResult } from 'lit/html.js';
import left from 'lucide-static/icons/chevron-left.svg';
import right from 'lucide-static/icons/chevron-right.svg';
import type { App } from '../../app/feature';
import { button, copyButton, numberField } from '../../app/widgets';
import { refusalOf, withProblem } from '../../app/work';
import { type ProblemFacts, problemNamed, problemOf } from '../../engine/playground';
import { rewound } from '../../figure/host';
import type { Words } from './en';
import { outputOf } from './output';

export function mazePicker(app: App<Words>): TemplateResult | undefined {
  const { words, state } = app;
  const count = state.mazes.length;
  const pick = (index: number): void => {
    if (state.mazes[index]) app.store.replace({ ...state, index, view: rewound(state.view) });
  };
  if (count < 2) return undefined;
  return html`<section class="card row picker">
    ${button(words.previousMaze, left, () => pick(state.index - 1), { label: 'never', disabled: state.index === 0 })}
    <label>${words.maze}${numberField({ label: words.maze, value: state.index + 1, range: [1, count], onChange: (number) => pick(number - 1), onEnter: () => app.figure.focus() })}/ ${count}</label>
    ${button(words.nextMaze, right, () => pick(state.index + 1), { label: 'never', disabled: state.index === count - 1 })}
  </section>`;
}

function agreement(app: App<Words>, output: string): TemplateResult | undefined {
  const expected = app.state.typed?.readInfo?.sampleOutput;
  if (expected === undefined || !app.model.answer) return undefined;
  if (expected === output) return html`<p class="agrees">${app.words.sampleAgrees}</p>`;
  const theirs = expected.split('\n');
  const ours = output.split('\n');
  const index = theirs.findIndex((line, at) => line !== ours[at]);
  return html`<p class="warning">${app.words.sampleDiffers(index + 1, theirs[index] ?? '')}</p>`;
}

const offered = ({ state }: App): ProblemFacts | undefined => problemNamed(state.typed?.readInfo?.offers[0]);

export function offer(app: App<Words>): TemplateResult | undefined {
  const { store, words } = app;
  const problem = offered(app);
  if (!problem) return undefined;
  return html`<section class="card offer">
    <p role="status">${words.fits(problem.judge)}</p>
    <button class="primary" @click=${() => store.commit(withProblem(store.state, problem.id))}>${words.answerAs(problem.judge)}</button>
  </section>`;
}

export const copyOutput = (app: App<Words>): unknown =>
  offered(app) || refusalOf(app.state)
    ? ''
    : copyButton(app.words, 'output', app.words.copyOutput, app.words.copyOutput);

/**
 * The output card is hidden while another problem is suggested, because it could be mistaken for that problem's output.
 */
export function outputCard(app: App<Words>): TemplateResult | undefined {
  const { words } = app;
  if (offered(app)) return undefined;
  // The output for the last good mazes could be mistaken for the output for the refused text.
  if (refusalOf(app.state))
    return html`<section class="card output">
      <h2>${words.output}</h2>
      <p id="output" class="hint">${words.noOutput}</p>
    </section>`;
  const output = outputOf(app);
  return html`<section class="card output" ?hidden=${Boolean(app.state.view.walk)}>
    <h2>${words.output}</h2>
    <pre id="output" class=${problemOf(app.state.view).hasCount ? '' : 'whole'} tabindex="0">${output}</pre>
    ${agreement(app, output)}
  </section>`;
}
