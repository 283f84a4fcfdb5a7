import { html } from 'lit/html.js';
import { languageAt } from '../../figure/environment';
import { setK } from '../../figure/summary';
import { WORDS } from '../../words';
import { routes } from '../attributes';
import type { MarkupContent } from '../markup-content';

const BUTTON_STYLE = 'all:unset;outline:revert;cursor:pointer;padding:.2em .35em';

/** The content that replaces a link with a `value` parameter, once its figure has started. */
export function liveValue({ maze, element }: MarkupContent, name: string): unknown {
  if (!maze) return undefined;
  const { explanation, view, answer } = maze.model;
  const { k = 0 } = maze.model.maze;
  const step = (by: number, sign: string): unknown =>
    html`<button aria-label="k ${by < 0 ? '−' : '+'} 1" .style=${BUTTON_STYLE} @click=${() => setK(maze, Math.max(0, k + by))}>${sign}</button>`;
  if (name === 'k') return html`${step(-1, '‹')}<b aria-live="polite">${k}</b>${step(1, '›')}`;
  if (!answer) return '…';
  if (name === 'answer') return explanation.output(view);
  const rules = routes(name) ?? [];
  const report = explanation.report(rules);
  const scores = rules.map((rule) => {
    const { outcome = 'unreachable', squares, turns } = report[rule] ?? {};
    return (rule === 'fewestTurns' ? turns : squares) ?? WORDS[languageAt(element)].outcomes[outcome];
  });
  return scores.join(' ');
}
