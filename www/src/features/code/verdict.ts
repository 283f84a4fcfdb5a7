// Renders the result of judging or running, above the maze.

import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { App } from '../../app/feature';
import { chooseProblem } from '../../app/problems';
import { copyButton } from '../../app/widgets';
import { refusalOf } from '../../app/work';
import type { Maze } from '../../engine';
import { type Coverage, type FailureReport, judgeOutput, problemNamed } from '../../engine/playground';
import { LANGUAGES } from '../../runner/languages';
import type { CompilerMessage, RunOutcome } from '../../runner/program';
import { formatFact } from '../../words';
import type { CodeController } from './controller';
import { abbreviate, diagnosis, verdictText } from './diagnosis';
import type { Words } from './en';
import { isShown } from './failing-input';
import {
  asJudged,
  type CodeResult,
  changedSince,
  kindOf,
  lacksModule,
  type RunWarnings,
  type VerdictKind,
} from './state';
import { divergence } from './watch-bar';
import type { WatchSession } from './watch-session';

export interface VerdictContext {
  app: App<Words>;
  controller: CodeController;
  watchSession: WatchSession;
  result: CodeResult;
  goTo(line: number): void;
  showFailingInput(): void;
}

const MAX_SHOWN_ERRORS = 3;
const MAX_SHOWN_OUTPUT = 2000;

const timeLimit = ({ source }: CodeResult): number => LANGUAGES[source.language].limits.run;

/** A message with its line, linked only while the code is unchanged. Only the verdict's own line has `data-line`. */
function atLine(
  { app, controller, goTo }: VerdictContext,
  line: number | undefined,
  text: string,
  isNote = false,
): TemplateResult {
  const name = line && app.words.line(line);
  const link =
    line && controller.isCurrent
      ? html`<button class="link" data-line=${isNote ? nothing : line} @click=${() => goTo(line)}>${name}</button>`
      : name;
  return html`<p class=${isNote ? 'warning' : ''}>${line ? [link, app.words.colon] : ''}${text}</p>`;
}

function notes(
  context: VerdictContext,
  { negativeIndexLine, usedFile }: RunWarnings,
  isWrong: boolean,
): TemplateResult {
  const { words } = context.app;
  const warnings = isWrong ? context.result.warnings.slice(0, MAX_SHOWN_ERRORS) : [];
  return html`${usedFile ? html`<p class="warning">${words.usedFile}</p>` : ''}
    ${negativeIndexLine ? atLine(context, negativeIndexLine, words.negativeIndex, true) : ''}
    ${warnings.map(({ kind, line, message }) => atLine(context, line, words.warnings[kind](message), true))}`;
}

function errors(context: VerdictContext, all: CompilerMessage[]): TemplateResult {
  const more = all.length - MAX_SHOWN_ERRORS;
  return html`${all.slice(0, MAX_SHOWN_ERRORS).map(({ line, message }) => atLine(context, line, message))}
    ${more > 0 ? html`<p class="hint">${context.app.words.moreErrors(more)}</p>` : ''}`;
}

function coverage({ app: { words } }: VerdictContext, { tallies, skipped }: Coverage): TemplateResult {
  const sum = (counts: number[]): number => counts.reduce((total, count) => total + count, 0);
  const untried = sum(tallies.map(({ of, passed }) => of - passed)) - sum(skipped.map(([, count]) => count));
  const row = ({ trial, passed, of }: Coverage['tallies'][number]): TemplateResult =>
    html`<dt>${words.trials[trial]}</dt><dd>${words.passedOf(passed, of)}</dd>`;
  return html`${skipped.map(([resource, count]) => html`<p class="warning">${words.skipped[resource](count)}</p>`)}
    <p class="hint">${untried ? words.untried(untried) : ''} ${words.notJudged}</p>
    <details><summary>${words.whatWasTried}</summary><dl>${tallies.map(row)}</dl></details>`;
}

function outputs({ words }: App<Words>, own: string, right: string): TemplateResult {
  const column = (name: string, text: string): TemplateResult =>
    html`<div><span class="hint">${name}</span><pre tabindex="0">${text.slice(0, MAX_SHOWN_OUTPUT)}</pre></div>`;
  return html`<div class="outputs">${column(words.yourOutput, own)}${column(words.rightOutput, right)}</div>`;
}

const fault = (context: VerdictContext, outcome: RunOutcome | undefined): unknown =>
  outcome?.fault ? atLine(context, outcome.fault.line, formatFact(context.app.words.faults, outcome.fault)) : '';

function headline(
  { app: { words }, result }: VerdictContext,
  { ending, verdict, diagnosis: { routeError } }: FailureReport,
): unknown {
  const wrong = verdict?.fact.kind === 'wrong' ? verdict.fact : undefined;
  if (routeError) return `${wrong ? words.prints(abbreviate(wrong.found)) : ''} ${words.routeError(routeError)}`;
  if (wrong) return words.differs(abbreviate(wrong.found), abbreviate(wrong.expected));
  if (verdict) return words.verdict(verdict);
  if (ending.kind === 'exhausted') return words.exhausted[ending.resource];
  return ending.kind === 'timed-out'
    ? words.timedOut(timeLimit(result))
    : ending.kind === 'output-limit'
      ? words.outputLimit
      : '';
}

/** Names the failing maze, or offers to show it again. */
function failingMazeNote(context: VerdictContext, failed: FailureReport): TemplateResult {
  const { app } = context;
  const { mazes, index, together } = failed;
  const { words } = app;
  const { rows, cols } = (mazes[index] as Maze).grid;
  if (!isShown(app.state, failed))
    return html`<p>${words.onAnotherMaze} <button class="link" @click=${context.showFailingInput}>${words.showIt}</button></p>`;
  return html`<div class="row wrap">
    <p class="hint">${mazes.length > 1 ? words.oneOf(index + 1, mazes.length) : words.onThisMaze(words.size(rows, cols))} ${together ? words.together(together) : ''}</p>
    <span class="gap"></span>${refusalOf(app.state) ? '' : copyButton(words, 'input', words.copyInput, words.copyInput)}
  </div>`;
}

function otherProblemOffer(
  { app: { store, words }, controller }: VerdictContext,
  { problem, other }: CodeResult & { kind: 'failed' },
): unknown {
  const own = problemNamed(problem)?.judge;
  const meant = problemNamed(other)?.judge;
  if (!other || !own || !meant || !controller.isCurrent) return '';
  const judgeAsOther = (): void => {
    chooseProblem(store, other);
    document.getElementById('judge')?.focus();
    void controller.judge();
  };
  return html`<p>${words.solvesOther(own, meant)} <button class="link" @click=${judgeAsOther}>${words.judgeAs(meant)}</button></p>`;
}

function failure(context: VerdictContext, result: CodeResult & { kind: 'failed' }): TemplateResult {
  const { app } = context;
  const { failed, outcome } = result;
  const { ending, verdict, mazes } = failed;
  const isUnclear = ending.kind === 'printed' && verdict?.fact.kind !== 'wrong';
  const isDrawn = isShown(app.state, failed) && /:./.test(app.state.view.style?.paths ?? '');
  // If the printed route already shows the error, the message that no divergence was found is left out.
  const hasDivergence =
    isShown(app.state, failed) && (context.watchSession.live?.watched.divergence || !failed.diagnosis.routeError);
  return html`${otherProblemOffer(context, result)}${fault(context, outcome)}${isDrawn ? html`<p>${app.words.routeDrawn}</p>` : ''}${hasDivergence ? divergence(app, context.watchSession) : ''}${isUnclear ? outputs(app, ending.output, judgeOutput(mazes, result.problem)) : ''}
    ${diagnosis(failed.diagnosis, app.words)}${notes(context, result, true)}${lacksModule(result) ? '' : failingMazeNote(context, failed)}`;
}

function run(context: VerdictContext, result: CodeResult & { kind: 'ran' }): TemplateResult {
  const { mazes, outcome, checked, problem } = result;
  const { words } = context.app;
  const isRight = outcome.end === 'printed' && checked.verdict.fact.kind === 'right';
  const { routeError } = checked.diagnosis;
  const endings = {
    ...words.abnormalEndings,
    printed: verdictText(checked, mazes.length, words),
    'timed-out': words.timedOut(timeLimit(result)),
    'output-limit': words.outputLimit,
  };
  return html`<p class=${isRight ? 'agrees' : 'error'}>${endings[outcome.end]} ${routeError ? words.routeError(routeError) : ''}</p>${fault(context, outcome)}
    ${outputs(context.app, outcome.output, judgeOutput(asJudged(mazes), problem))}
    ${outcome.stderr ? html`<details><summary>${words.standardError}</summary><pre tabindex="0">${outcome.stderr}</pre></details>` : ''}
    ${notes(context, outcome, !isRight)}`;
}

function body(context: VerdictContext, kind: VerdictKind | undefined): TemplateResult {
  const { app, result } = context;
  const title = (rest: unknown): TemplateResult =>
    html`<p class="ruling"><strong>${kind && (lacksModule(result) ? app.words.cannotRun : app.words.kinds[kind])}</strong> ${rest}</p>`;
  switch (result.kind) {
    case 'ran':
      return run(context, result);
    case 'compile-failed':
      return html`${title('')}${errors(context, result.errors)}`;
    case 'failed':
      return html`${title(headline(context, result.failed))}${failure(context, result)}`;
    case 'passed': {
      const count = result.coverage.tallies.reduce((sum, { passed }) => sum + passed, 0);
      const passed = app.words.passed(count, problemNamed(result.problem)?.judge ?? '');
      return html`${title(passed)}${notes(context, result, false)}${coverage(context, result.coverage)}`;
    }
  }
}

export function verdict(context: Omit<VerdictContext, 'result'>): TemplateResult {
  const { app, controller } = context;
  const { result } = controller.state;
  const kind = result && kindOf(result);
  const changed = changedSince(controller.state, app.state);
  const warning =
    changed && html`<p class="warning">${changed === 'code' ? app.words.stale : app.words.otherInput}</p>`;
  return html`<div id="verdict" role="status" tabindex=${result ? 0 : nothing} class=${result ? (changed ? 'shown stale' : 'shown') : ''} data-kind=${(!changed && kind) || nothing}>${
    result && html`${warning}${body({ ...context, result }, kind)}`
  }</div>`;
}
