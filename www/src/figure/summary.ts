// The answer in words.

import { html, type TemplateResult } from 'lit/html.js';
import { type Cell, type Fact, type Role, type Rule, scoreOf, type View } from '../engine';
import { formatFact, type Words } from '../words';
import type { FigureHost } from './host';
import type { MazeModel, SolvedView } from './maze-model';

/** A maze that is shown with its turns limited always has a k. */
export const turnLimit = ({ maze }: SolvedView): number => maze.k ?? 0;

/** A route's one number: its squares, its turns, its moves where those are asked for, or why it has none. */
export function score({ answer, view }: SolvedView, rule: Rule, words: Words): string {
  const route = scoreOf(answer, rule);
  if (route?.outcome !== 'reached') return route ? words.outcomes[route.outcome] : '…';
  if (view.mode === rule) return words.moves(route.squares - 1);
  return String(rule === 'fewestTurns' ? route.turns : route.squares);
}

/** Returns yes or no, and the detail that follows it. */
export function verdict({ answer }: SolvedView, words: Words): [string, string] {
  const route = scoreOf(answer, 'withinK');
  const fewest = scoreOf(answer, 'fewestTurns');
  if (!route || !fewest) return ['…', words.solving];
  if (route.outcome === 'reached') return [words.yes, words.size(route)];
  return [words.no, fewest.outcome === 'reached' ? words.needs(fewest.turns) : words.cutOff];
}

/** A cell as the rulers number it. */
export const numbered = (cell: Cell, { style }: View): Cell =>
  style?.isFromZero ? { row: cell.row - 1, col: cell.col - 1 } : cell;

export const asOnRulers = <Fields extends object>(fields: Fields, view: View): Fields =>
  Object.fromEntries(
    Object.entries(fields).map(([name, value]) => [name, value?.row ? numbered(value, view) : value]),
  ) as Fields;

export const sentenceOf = (fact: Fact, view: View, words: Words): string =>
  formatFact(words.facts, { ...asOnRulers(fact, view), inMoves: view.mode === 'shortest' });

/** The sentences under the maze: what has just happened, or a remark on the finished answer. */
export function narrationSentences(model: MazeModel, words: Words): string[] {
  const { answer, view, narration } = model;
  if (!answer) return [words.solving];
  if (!narration.isAnswer || narration.facts.length)
    return narration.facts.map((fact) => sentenceOf(fact, view, words));
  if (answer.isCutOff) return [words.walledOff];
  const route = scoreOf(answer, 'withinK');
  const best = answer.tradeOffs.at(-1);
  if (route?.approximate) return [words.approximate];
  if (best && best.turns > turnLimit(model)) return [words.shorter(best)];
  return view.show.some((rule) => scoreOf(answer, rule)?.outcome === 'loops') ? [words.island] : [];
}

/** The k slider's maximum, which is just past the point where more turns stop helping. */
export function maxUsefulK({ latest }: MazeModel): number {
  return Math.max(10, (latest?.tradeOffs.at(-1)?.turns ?? scoreOf(latest, 'fewestTurns')?.turns ?? 0) + 1);
}

const swatch = (role: string): TemplateResult => html`<i class="swatch ${role}"></i>`;

/** Whether a route is named, with its swatch, beside its score. */
const isScored = ({ narration, view }: MazeModel, role: Role): boolean =>
  narration.isAnswer && role !== 'withinK' && view.show.includes(role as Rule);

/** The swatch beside a score. It shows only while its line is drawn. */
export const scoreSwatch = (model: MazeModel, rule: Rule): TemplateResult | '' =>
  isScored(model, rule) && model.narration.legend.includes(rule) ? swatch(rule) : '';

/** The legend of everything drawn, except routes that have a swatch beside their score. */
export function legend(model: MazeModel, words: Words): TemplateResult {
  const roles = model.narration.legend.filter((role) => !isScored(model, role));
  return html`<p class="legend">${roles.map((role) => html`<span>${swatch(role)}${words.roleName(role)}</span> `)}</p>`;
}

/** The answer on one line. */
export function answerLine(model: MazeModel, words: Words): TemplateResult {
  const { mode, show } = model.view;
  const [word, detail] = verdict(model, words);
  const scores = show
    .filter((rule) => rule !== 'withinK')
    .map(
      (rule) =>
        html`<span>${scoreSwatch(model, rule)}${words.roleName(rule)} <b>${score(model, rule, words)}</b></span> `,
    );
  // Beside a mistaken search, the answer is labelled so that it is not taken for that search's result.
  const whose = model.narration.isMistaken ? html`<span>${words.rightAnswer}</span> ` : '';
  return html`${whose}${mode === 'turns' ? html`<span><strong>${word}</strong> ${detail}</span> ` : ''}${scores}`;
}

export function setK(host: FigureHost, k: number): void {
  host.edit({ ...host.model.maze, k }, 'k');
}
