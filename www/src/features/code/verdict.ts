// Renders the result of judging or running, above the maze.

import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { App } from '../../app/feature';
import { chooseProblem } from '../../app/problems';
import { copyButton } from '../../app/widgets';
import { ANY_PROBLEM, refusalOf } from '../../app/work';
import type { Maze } from '../../engine';
import { type Coverage, type FailureReport, judgeOutput, problemNamed, type RunEnding } from '../../engine/playground';
import { LANGUAGES } from '../../runner/languages';
import type { CompilerMessage, CrashCause } from '../../runner/program';
import { formatFact } from '../../words';
import { abbreviate, diagnosis, verdictText } from './diagnosis';
import type { Words } from './en';
import { facts } from './facts/report';
import { isShown } from './failing-input';
import { bugDetails, bugHeadline, nothingFound } from './search/report';
import { divergence } from './stage';
import { asJudged, type CodeResult, changedSince, crashCauseOf, type RunWarnings } from './state';
import { endingOf, kindOf, type VerdictKind } from './verdict-kind';
import { atLine, columns, type VerdictContext } from './verdict-parts';

const MAX_SHOWN_ERRORS = 3;

const timeLimit = ({ source }: CodeResult): number => LANGUAGES[source.language].limits.run;

function notes(context: VerdictContext, { strayIndex, seconds }: RunWarnings, isWrong: boolean): TemplateResult {
  const { words } = context.app;
  const { warnings, largestFrame, source } = context.result;
  const isClose = !isWrong && seconds > LANGUAGES[source.language].limits.close;
  // The note says that the index did no harm, which is untrue of the line that a crash is blamed on.
  const stray = strayIndex?.line === crashCauseOf(context.result)?.line ? undefined : strayIndex;
  const shown = isWrong ? warnings.slice(0, MAX_SHOWN_ERRORS) : [];
  return html`${isClose ? html`<p class="warning">${words.closeToLimit(seconds.toFixed(1))}</p>` : ''}
    ${stray ? atLine(context, stray.line, words.strayIndex(stray), true) : ''}
    ${largestFrame && !isWrong ? atLine(context, largestFrame.line, words.largeFrame(largestFrame.bytes), true) : ''}
    ${shown.map(({ kind, line, message }) => atLine(context, line, words.warnings[kind](message), true))}`;
}

function errors(context: VerdictContext, all: CompilerMessage[]): TemplateResult {
  const more = all.length - MAX_SHOWN_ERRORS;
  return html`${all.slice(0, MAX_SHOWN_ERRORS).map(({ line, message }) => atLine(context, line, message))}
    ${more > 0 ? html`<p class="hint">${context.app.words.moreErrors(more)}</p>` : ''}`;
}

/** The command that judges the program with the tools of the user's own machine. */
function command({ app: { words }, result: { problem, source } }: VerdictContext, fault?: CrashCause): TemplateResult {
  if (problem === ANY_PROBLEM) return html``;
  const file = `main.${LANGUAGES[source.language].extensions[0]}`;
  const program = fault?.kind === 'unsupported' && fault.feature === 'python2' ? `-- python2 ${file}` : file;
  return html`<p class="hint">${words.useCommand} <code>mazewalk stress ${problem} ${program}</code></p>`;
}

function coverage(context: VerdictContext, { tallies, skipped }: Coverage): TemplateResult {
  const { words } = context.app;
  const row = ({ trial, passed, of }: Coverage['tallies'][number]): TemplateResult =>
    html`<dt>${words.trials[trial]}</dt><dd>${words.passedOf(passed, of)}</dd>`;
  return html`${skipped.map(([resource, count]) => html`<p class="warning">${words.skipped[resource](count)}</p>`)}
    ${skipped.length ? command(context) : ''}<p class="hint">${words.notJudged}</p>
    <details><summary>${words.whatWasTried}</summary><dl>${tallies.map(row)}</dl><p class="hint">${words.sampled}</p></details>`;
}

const outputs = ({ words }: App<Words>, own: string, right: string): TemplateResult =>
  columns([words.yourOutput, own], [words.rightOutput, right]);

function cause(context: VerdictContext, fault: CrashCause | undefined): unknown {
  if (!fault) return '';
  const text = atLine(context, fault.line, formatFact(context.app.words.faults, fault));
  return [text, fault.kind === 'unsupported' ? command(context, fault) : ''];
}

/** What a run that did not print an answer did instead. A crash is described by its cause. */
function endingText({ app: { words }, result }: VerdictContext, { kind }: RunEnding): string {
  if (kind === 'printed' || kind === 'crashed') return '';
  return kind === 'timed-out' ? words.timedOut(timeLimit(result)) : words.endings[kind];
}

function headline(context: VerdictContext, { ending, verdict, diagnosis: { routeError } }: FailureReport): unknown {
  const { words } = context.app;
  const wrong = verdict?.fact.kind === 'wrong' ? verdict.fact : undefined;
  if (routeError) return `${wrong ? words.prints(abbreviate(wrong.found)) : ''} ${words.routeError(routeError)}`;
  if (wrong) return words.differs(abbreviate(wrong.found), abbreviate(wrong.expected));
  return verdict ? words.verdict(verdict) : endingText(context, ending);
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
  if (other === ANY_PROBLEM && own && controller.isCurrent)
    return html`<p>${words.any.offer(own)} <button class="link" @click=${() => chooseProblem(store, other)}>${words.any.useAny}</button></p>`;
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
    isShown(app.state, failed) && (context.debugSession.info?.divergence || !failed.diagnosis.routeError);
  return html`${otherProblemOffer(context, result)}${cause(context, outcome?.fault)}${isDrawn ? html`<p>${app.words.routeDrawn}</p>` : ''}${hasDivergence ? divergence(app, context.debugSession) : ''}${isUnclear ? outputs(app, ending.output, judgeOutput(mazes, result.problem)) : ''}
    ${diagnosis(failed.diagnosis, app.words)}${notes(context, result, true)}${facts(context, kindOf(result))}${failingMazeNote(context, failed)}`;
}

function runHeadline(
  context: VerdictContext,
  { mazes, outcome, checked, doubt }: CodeResult & { kind: 'ran' },
): string {
  const { words } = context.app;
  const { routeError } = checked.diagnosis;
  if (doubt === 'stack') return '';
  if (outcome.end !== 'printed') return endingText(context, endingOf(outcome));
  return `${verdictText(checked, mazes.length, words)} ${routeError ? words.routeError(routeError) : ''}`;
}

function sampleHeadline(
  context: VerdictContext,
  { sample, outcome, difference, doubt, bug }: CodeResult & { kind: 'ran-sample' },
): string {
  const words = context.app.words.any;
  const ofBug = bug && bugHeadline(context.app.words, bug);
  if (ofBug) return ofBug;
  if (bug && outcome.end === 'timed-out' && bug.example.seconds < timeLimit(context.result))
    return context.app.words.search.slow(Number(bug.example.seconds.toFixed(1)));
  const noInput = sample.input.trim() ? '' : ` ${words.noInput}`;
  if (outcome.end === 'stack') return doubt ? '' : words.outOfStack + noInput;
  if (outcome.end !== 'printed') return endingText(context, endingOf(outcome)) + noInput;
  if (!difference) return sample.expected.trim() ? words.passed : words.nothingExpected + noInput;
  const { found, expected } = difference;
  const line = outcome.output.slice(0, found[0]).split('\n').length;
  return (
    words.differs(line, abbreviate(outcome.output.slice(...found)), abbreviate(sample.expected.slice(...expected))) +
    noInput
  );
}

function run(
  context: VerdictContext,
  result: CodeResult & { kind: 'ran' | 'ran-sample' },
  kind: VerdictKind,
): TemplateResult {
  const { outcome, problem, doubt } = result;
  const { words } = context.app;
  return html`${cause(context, outcome.fault)}${doubt && kind === 'inconclusive' ? html`<p class="warning">${words.doubts[doubt]}</p>` : ''}
    ${kind === 'unsupported' || result.kind !== 'ran' ? '' : outputs(context.app, outcome.output, judgeOutput(asJudged(result.mazes), problem))}
    ${outcome.stderr ? html`<details><summary>${words.standardError}</summary><pre tabindex="0">${outcome.stderr}</pre></details>` : ''}
    ${notes(context, outcome, kind !== 'passed')}${facts(context, kind)}`;
}

function body(context: VerdictContext, kind: VerdictKind): TemplateResult {
  const { app, result } = context;
  const title = (rest: unknown): TemplateResult =>
    html`<p class="ruling"><strong>${app.words.kinds[kind]}</strong> ${rest}</p>`;
  switch (result.kind) {
    case 'ran':
      return html`${title(runHeadline(context, result))}${run(context, result, kind)}`;
    case 'ran-sample':
      return html`${title(sampleHeadline(context, result))}${run(context, result, kind)}${result.bug ? bugDetails(context, result.bug) : ''}`;
    case 'no-bug':
      return html`${title(app.words.search.nothing(result.tried.inputs - result.tried.rejected))}${nothingFound(context, result)}`;
    case 'compile-failed':
      return html`${title('')}${result.fault ? cause(context, result.fault) : errors(context, result.errors)}`;
    case 'aborted':
      return html`${title('')}${cause(context, result.outcome.fault)}`;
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
    result && kind && html`${warning}${body({ ...context, result }, kind)}`
  }</div>`;
}
