import { html, type TemplateResult } from 'lit/html.js';
import left from 'lucide-static/icons/chevron-left.svg';
import right from 'lucide-static/icons/chevron-right.svg';
import { judgeOutput } from './derived';
import { readingOf } from './state';
import type { Store } from './store';
import { button, copyButton, numberField } from './widgets';

export function mazePicker(store: Store): TemplateResult | undefined {
  const { words, state } = store;
  const count = state.mazes.length;
  const pick = (index: number): void => {
    if (state.mazes[index]) store.replace({ ...state, index, view: { ...state.view, step: undefined } });
  };
  if (count < 2) return undefined;
  return html`<section class="card row picker">
    ${button(words.previousMaze, left, () => pick(state.index - 1), { label: 'never', disabled: state.index === 0 })}
    <label>${words.maze}${numberField({ label: words.maze, value: state.index + 1, range: [1, count], onChange: (number) => pick(number - 1), onEnter: store.focusMaze })}/ ${count}</label>
    ${button(words.nextMaze, right, () => pick(state.index + 1), { label: 'never', disabled: state.index === count - 1 })}
  </section>`;
}

function agreement(store: Store, output: string): TemplateResult | undefined {
  const expected = readingOf(store.state)?.sampleOutput;
  if (expected === undefined || !store.stage.answer) return undefined;
  if (expected === output) return html`<p class="agrees">${store.words.sampleAgrees}</p>`;
  const [theirs, ours] = [expected.split('\n'), output.split('\n')];
  const index = theirs.findIndex((line, at) => line !== ours[at]);
  return html`<p class="warning">${store.words.sampleDiffers(index + 1, theirs[index] ?? '')}</p>`;
}

export function outputCard(store: Store): TemplateResult {
  const { words } = store;
  const output = judgeOutput(store);
  return html`<section class="card output">
    <div class="heading"><h2>${words.output}</h2>${copyButton(words, 'output', words.copyOutput)}</div>
    <pre id="output" tabindex="0">${output}</pre>
    ${agreement(store, output)}
  </section>`;
}
