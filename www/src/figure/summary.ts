// The answer in words.

import { html, type TemplateResult } from 'lit/html.js';
import { type Fact, type Rule, scoreOf } from '../engine';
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

/** The sentences under the maze: what has just happened, or a remark on the finished answer. */
export function narration(shown: MazeOnShow, facts: Fact[], words: Words): string[] {
  const { answer, view } = shown;
  if (!answer) return [words.solving];
  if (view.step !== undefined) return facts.map((fact) => say(words.facts, fact));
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

export const swatch = (rule: Rule): TemplateResult => html`<i class="swatch ${rule}"></i>`;

export function setK(host: FigureHost, k: number): void {
  host.edit({ ...host.shown.maze, k }, 'k');
}
