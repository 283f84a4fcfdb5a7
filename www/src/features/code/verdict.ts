// What came of judging or running, above the maze.

import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { App } from '../../app/feature';
import { chooseProblem } from '../../app/problems';
import { copyButton } from '../../app/widgets';
import { areSameMazes, refusalOf } from '../../app/work';
import type { Maze } from '../../engine';
import { type Coverage, type Failed, judgeOutput, problemNamed } from '../../engine/playground';
import type { Complaint, Outcome } from '../../runner/program';
import { say } from '../../words';
import { brief, diagnosis, ruling } from './diagnosis';
import type { Words } from './en';
import type { Habits } from './judge';
import { parting } from './watch-bar';
import type { Watching } from './watching';
import { asJudged, inputOf, isSlip, lacksModule, type Result, type Workbench } from './workbench';

export type VerdictKind = 'accepted' | 'wrong' | 'format' | 'crash' | 'timeout' | 'compile';

export interface Scene {
  app: App<Words>;
  bench: Workbench;
  watching: Watching;
  result: Result;
  goTo(line: number): void;
}

const SHOWN_ERRORS = 3;
const SHOWN_CHARACTERS = 2000;

function kindOf(result: Result): VerdictKind | undefined {
  if (result.kind === 'refused' || lacksModule(result)) return 'compile';
  if (result.kind !== 'failed') return result.kind === 'passed' ? 'accepted' : undefined;
  const { ending, verdict } = result.failed;
  if (verdict) return isSlip(result.failed) ? 'format' : 'wrong';
  return ending.kind === 'timed-out' || ending.kind === 'flooded' ? 'timeout' : 'crash';
}

/** Once the code has changed, the line may be another. Only the line of the verdict itself has `data-line`. */
function atLine({ app, bench, goTo }: Scene, line: number | undefined, text: string, isNote = false): TemplateResult {
  const name = line && app.words.line(line);
  const link =
    line && bench.isCurrent
      ? html`<button class="link" data-line=${isNote ? nothing : line} @click=${() => goTo(line)}>${name}</button>`
      : name;
  return html`<p class=${isNote ? 'warning' : ''}>${line ? [link, app.words.colon] : ''}${text}</p>`;
}

function notes(scene: Scene, { strayLine, usedFile }: Habits, isWrong: boolean): TemplateResult {
  const { words } = scene.app;
  const doubts = isWrong ? scene.result.doubts.slice(0, SHOWN_ERRORS) : [];
  return html`${usedFile ? html`<p class="warning">${words.usedFile}</p>` : ''}
    ${strayLine ? atLine(scene, strayLine, words.stray, true) : ''}
    ${doubts.map(({ kind, line, message }) => atLine(scene, line, words.doubts[kind](message), true))}`;
}

function errors(scene: Scene, all: Complaint[]): TemplateResult {
  const more = all.length - SHOWN_ERRORS;
  return html`${all.slice(0, SHOWN_ERRORS).map(({ line, message }) => atLine(scene, line, message))}
    ${more > 0 ? html`<p class="hint">${scene.app.words.moreErrors(more)}</p>` : ''}`;
}

function coverage({ app: { words } }: Scene, { tallies, skipped }: Coverage): TemplateResult {
  const sum = (counts: number[]): number => counts.reduce((total, count) => total + count, 0);
  const untried = sum(tallies.map(({ of, passed }) => of - passed)) - sum(skipped.map(([, count]) => count));
  const row = ({ trial, passed, of }: Coverage['tallies'][number]): TemplateResult =>
    html`<dt>${words.trials[trial]}</dt><dd>${words.share(passed, of)}</dd>`;
  return html`${skipped.map(([shortage, count]) => html`<p class="warning">${words.skipped[shortage](count)}</p>`)}
    <p class="hint">${untried ? words.untried(untried) : ''} ${words.notJudged}</p>
    <details><summary>${words.whatWasTried}</summary><dl>${tallies.map(row)}</dl></details>`;
}

function outputs({ words }: App<Words>, own: string, right: string): TemplateResult {
  const shown = (name: string, text: string): TemplateResult =>
    html`<div><span class="hint">${name}</span><pre tabindex="0">${text.slice(0, SHOWN_CHARACTERS)}</pre></div>`;
  return html`<div class="outputs">${shown(words.yourOutput, own)}${shown(words.rightOutput, right)}</div>`;
}

const fault = (scene: Scene, outcome: Outcome | undefined): unknown =>
  outcome?.fault ? atLine(scene, outcome.fault.line, say(scene.app.words.faults, outcome.fault)) : '';

function headline({ app: { words }, result }: Scene, { ending, verdict, diagnosis: { stumble } }: Failed): unknown {
  const wrong = verdict?.fact.kind === 'wrong' ? verdict.fact : undefined;
  if (stumble) return `${wrong ? words.prints(brief(wrong.found)) : ''} ${words.stumble(stumble)}`;
  if (wrong) return words.differs(brief(wrong.found), brief(wrong.expected));
  if (verdict) return words.verdict(verdict);
  if (ending.kind === 'exhausted') return words.exhausted[ending.shortage];
  return ending.kind === 'timed-out' ? words.timedOut(result.seconds) : ending.kind === 'flooded' ? words.flooded : '';
}

export const isShown = ({ app: { state } }: Pick<Scene, 'app'>, { mazes, index }: Failed): boolean =>
  areSameMazes(state.mazes, mazes) && state.index === index;

/** Says which maze it is, or offers to bring it back. */
function whereabouts(scene: Scene, failed: Failed): TemplateResult {
  const [{ app, bench }, { mazes, index, together }] = [scene, failed];
  const { words } = app;
  const { rows, cols } = (mazes[index] as Maze).grid;
  if (!isShown(scene, failed))
    return html`<p>${words.onAnotherMaze} <button class="link" @click=${() => bench.showFailure()}>${words.showIt}</button></p>`;
  return html`<div class="row wrap">
    <p class="hint">${mazes.length > 1 ? words.oneOf(index + 1, mazes.length) : words.onThisMaze(words.size(rows, cols))} ${together ? words.together(together) : ''}</p>
    <span class="gap"></span>${refusalOf(app.state) ? '' : copyButton(words, 'input', words.copyInput, words.copyInput)}
  </div>`;
}

function offer({ app: { store, words }, bench }: Scene, { problem, other }: Result & { kind: 'failed' }): unknown {
  const [own, meant] = [problem, other].map((id) => problemNamed(id)?.judge);
  if (!other || !own || !meant || !bench.isCurrent) return '';
  const judgeAsOther = (): void => {
    chooseProblem(store, other);
    document.getElementById('judge')?.focus();
    void bench.judge();
  };
  return html`<p>${words.solvesOther(own, meant)} <button class="link" @click=${judgeAsOther}>${words.judgeAs(meant)}</button></p>`;
}

function failure(scene: Scene, result: Result & { kind: 'failed' }): TemplateResult {
  const [{ app }, { failed, outcome }] = [scene, result];
  const { ending, verdict, mazes } = failed;
  const isUnclear = ending.kind === 'printed' && verdict?.fact.kind !== 'wrong';
  const isDrawn = isShown(scene, failed) && /:./.test(app.state.view.dress?.paths ?? '');
  // Where the printed route shows the fault, that the run shows none is no news.
  const hasParting = isShown(scene, failed) && (scene.watching.live?.watched.parting || !failed.diagnosis.stumble);
  return html`${offer(scene, result)}${fault(scene, outcome)}${isDrawn ? html`<p>${app.words.routeDrawn}</p>` : ''}${hasParting ? parting(app, scene.watching) : ''}${isUnclear ? outputs(app, ending.output, judgeOutput(mazes, result.problem)) : ''}
    ${diagnosis(failed.diagnosis, app.words)}${notes(scene, result, true)}${lacksModule(result) ? '' : whereabouts(scene, failed)}`;
}

function run(scene: Scene, { mazes, outcome, checked, problem, seconds }: Result & { kind: 'ran' }): TemplateResult {
  const { words } = scene.app;
  const isRight = outcome.end === 'printed' && checked.verdict.fact.kind === 'right';
  const { stumble } = checked.diagnosis;
  const endings = {
    ...words.ranOut,
    printed: ruling(checked, mazes.length, words),
    'timed-out': words.timedOut(seconds),
    flooded: words.flooded,
  };
  return html`<p class=${isRight ? 'agrees' : 'error'}>${endings[outcome.end]} ${stumble ? words.stumble(stumble) : ''}</p>${fault(scene, outcome)}
    ${outputs(scene.app, outcome.output, judgeOutput(asJudged(mazes), problem))}
    ${outcome.errors ? html`<details><summary>${words.standardError}</summary><pre tabindex="0">${outcome.errors}</pre></details>` : ''}
    ${notes(scene, outcome, !isRight)}`;
}

function body(scene: Scene, kind: VerdictKind | undefined): TemplateResult {
  const { app, result } = scene;
  const title = (rest: unknown): TemplateResult =>
    html`<p class="ruling"><strong>${kind && (lacksModule(result) ? app.words.cannotRun : app.words.kinds[kind])}</strong> ${rest}</p>`;
  switch (result.kind) {
    case 'ran':
      return run(scene, result);
    case 'refused':
      return html`${title('')}${errors(scene, result.errors)}`;
    case 'failed':
      return html`${title(headline(scene, result.failed))}${failure(scene, result)}`;
    case 'passed': {
      const count = result.coverage.tallies.reduce((sum, { passed }) => sum + passed, 0);
      const passed = app.words.passed(count, problemNamed(result.problem)?.judge ?? '');
      return html`${title(passed)}${notes(scene, result, false)}${coverage(scene, result.coverage)}`;
    }
  }
}

export function verdict(app: App<Words>, bench: Workbench, watching: Watching, goTo: Scene['goTo']): TemplateResult {
  const { result, isCurrent } = bench;
  const kind = result && kindOf(result);
  const isOtherInput =
    result?.kind === 'ran' && (refusalOf(app.state) || !areSameMazes(inputOf(app.state), result.mazes));
  const why = isCurrent ? isOtherInput && app.words.otherInput : app.words.stale;
  const stale = why ? html`<p class="warning">${why}</p>` : '';
  return html`<div id="verdict" role="status" tabindex=${result ? 0 : nothing} class=${result ? (why ? 'shown stale' : 'shown') : ''} data-kind=${(isCurrent && kind) || nothing}>${
    result && html`${stale}${body({ app, bench, watching, result, goTo }, kind)}`
  }</div>`;
}
