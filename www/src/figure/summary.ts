// The answer in words.

import { html, type TemplateResult } from 'lit/html.js';
import { type Cell, type Fact, type Role, type Rule, scoreOf, type View } from '../engine';
import { say, type Words } from '../words';
import type { FigureHost } from './host';
import type { MazeOnShow } from './maze-on-show';

/** A maze that is shown with its turns limited always has a k. */
export const turnLimit = ({ maze }: MazeOnShow): number => maze.k ?? 0;

/** A route's one number: its squares, its turns, or why it has none. */
export function score({ answer }: MazeOnShow, rule: Rule, words: Words): string {
  const route = scoreOf(answer, rule);
  if (route?.outcome !== 'reached') return route ? words.outcomes[route.outcome] : '…';
  return String(rule === 'fewestTurns' ? route.turns : route.squares);
}

/** Yes or no, and what goes with it. */
export function verdict({ answer }: MazeOnShow, words: Words): [string, string] {
  const [route, fewest] = [scoreOf(answer, 'withinK'), scoreOf(answer, 'fewestTurns')];
  if (!route || !fewest) return ['…', words.solving];
  if (route.outcome === 'reached') return [words.yes, words.size(route)];
  return [words.no, fewest.outcome === 'reached' ? words.needs(fewest.turns) : words.cutOff];
}

/** A cell as the rulers number it. */
export const numbered = (cell: Cell, { dress }: View): Cell =>
  dress?.isFromZero ? { row: cell.row - 1, col: cell.col - 1 } : cell;

export const sentenceOf = (fact: Fact, view: View, words: Words): string =>
  say(words.facts, 'at' in fact ? { ...fact, at: numbered(fact.at, view) } : fact);

/** The sentences under the maze: what has just happened, or a remark on the finished answer. */
export function narration(shown: MazeOnShow, words: Words): string[] {
  const { answer, view, told } = shown;
  if (!answer) return [words.solving];
  if (!told.isAnswer || told.facts.length) return told.facts.map((fact) => sentenceOf(fact, view, words));
  if (answer.isCutOff) return [words.walledOff];
  const [route, best] = [scoreOf(answer, 'withinK'), answer.tradeOffs.at(-1)];
  if (route?.approximate) return [words.approximate];
  if (best && best.turns > turnLimit(shown)) return [words.shorter(best)];
  return view.show.some((rule) => scoreOf(answer, rule)?.outcome === 'loops') ? [words.island] : [];
}

/** The slider reaches a little past where more turns stop helping. */
export function mostUsefulK({ latest }: MazeOnShow): number {
  return Math.max(10, (latest?.tradeOffs.at(-1)?.turns ?? scoreOf(latest, 'fewestTurns')?.turns ?? 0) + 1);
}

const swatch = (role: Role): TemplateResult => html`<i class="swatch ${role}"></i>`;

/** Whether a route is named, with its swatch, beside its score. */
const isScored = ({ told, view }: MazeOnShow, role: Role): boolean =>
  told.isAnswer && role !== 'withinK' && view.show.includes(role as Rule);

/** The swatch beside a score. It shows only while its line is drawn. */
export const scoreSwatch = (shown: MazeOnShow, rule: Rule): TemplateResult | '' =>
  isScored(shown, rule) && shown.told.legend.includes(rule) ? swatch(rule) : '';

/** What is drawn, but for what has a swatch beside its score. */
export function legend(shown: MazeOnShow, words: Words): TemplateResult {
  const roles = shown.told.legend.filter((role) => !isScored(shown, role));
  return html`<p class="legend">${roles.map((role) => html`<span>${swatch(role)}${words.roles[role]}</span> `)}</p>`;
}

/** The answer on one line. */
export function answerLine(shown: MazeOnShow, words: Words): TemplateResult {
  const [{ mode, show }, [word, detail]] = [shown.view, verdict(shown, words)];
  const scores = show
    .filter((rule) => rule !== 'withinK')
    .map(
      (rule) => html`<span>${scoreSwatch(shown, rule)}${words.roles[rule]} <b>${score(shown, rule, words)}</b></span> `,
    );
  // Beside a search that goes wrong, it must not pass for that search's.
  const whose = shown.told.isMistaken ? html`<span>${words.rightAnswer}</span> ` : '';
  return html`${whose}${mode === 'turns' ? html`<span><strong>${word}</strong> ${detail}</span> ` : ''}${scores}`;
}

export function setK(host: FigureHost, k: number): void {
  host.edit({ ...host.shown.maze, k }, 'k');
}
