// The answer in words.

import { html, type TemplateResult } from 'lit/html.js';
import { type Fact, limits, type Rule, routeOf } from '../engine';
import { say, type Words } from '../words';
import type { Director, Stage } from './stage';

export const turnLimit = ({ maze }: Stage): number => maze.k ?? limits().defaultK;

/** A route's one figure: its squares, its turns, or why it has none. */
export function score({ answer }: Stage, rule: Rule, words: Words): string {
  const route = routeOf(answer, rule);
  if (route?.outcome !== 'reached') return route ? words.outcomes[route.outcome] : '…';
  return String(rule === 'fewestTurns' ? route.turns : route.squares);
}

/** Yes or no, and what goes with it. */
export function verdict({ answer }: Stage, words: Words): [string, string] {
  const [route, fewest] = [routeOf(answer, 'withinK'), routeOf(answer, 'fewestTurns')];
  if (!route || !fewest) return ['…', words.solving];
  if (route.outcome === 'reached') return [words.yes, words.size(route)];
  return [words.no, fewest.outcome === 'reached' ? words.needs(fewest.turns) : words.cutOff];
}

/** The sentences under the maze: what has just happened, or a remark on the finished answer. */
export function narration(stage: Stage, facts: Fact[], words: Words): string[] {
  const { answer, view } = stage;
  if (!answer) return [words.solving];
  if (view.step !== undefined) return facts.map((fact) => say(words.facts, fact));
  if (answer.region) return [words.walledOff];
  const [route, best] = [routeOf(answer, 'withinK'), answer.tradeOffs.at(-1)];
  if (route?.approximate) return [words.approximate];
  if (best && best.turns > turnLimit(stage)) return [words.shorter(best)];
  return view.show.some((rule) => routeOf(answer, rule)?.outcome === 'loops') ? [words.island] : [];
}

/** The slider reaches a little past where more turns stop helping. */
export function mostUsefulK({ latest }: Stage): number {
  return Math.max(10, (latest?.tradeOffs.at(-1)?.turns ?? routeOf(latest, 'fewestTurns')?.turns ?? 0) + 1);
}

export const swatch = (rule: Rule): TemplateResult => html`<i class="swatch ${rule}"></i>`;

export function setK(director: Director, k: number): void {
  director.edit({ ...director.stage.maze, k }, 'k');
}
