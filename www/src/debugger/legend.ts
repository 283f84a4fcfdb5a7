import { html, type TemplateResult } from 'lit/html.js';
import { EVENT, isOnBoard, NONE, type Run } from '../figure/run';
import type { Words } from '../words';

/** Lists the marks that this step draws. */
export function legend(run: Run, step: number, { debugger: words }: Words): TemplateResult {
  const { arrays, containers, correctRoute } = run.recording;
  const state = run.stateAt(step);
  const hasBoard = arrays.some((array, index) => run.shown[index] && isOnBoard(array));
  const isDrawn = (kind: number): boolean =>
    run.eventsOf(step, kind).some(([, array]) => run.shown[array] || (hasBoard && array === run.background));
  const queued = containers.filter(
    (_, index) => hasBoard && state.containers[index]?.some((at) => run.eventAt(at)[4] !== NONE),
  );
  const entries: [string, string | false][] = [
    [
      'queued',
      queued.length > 0 && words.inOrder(queued.map(({ name, kind }) => name || words.containers[kind]).join(', ')),
    ],
    ['route', hasBoard && state.route.length > 2 && words.marks.route],
    ['correct', hasBoard && correctRoute.length > 2 && words.marks.correct],
    ['read', isDrawn(EVENT.read) && words.marks.read],
    ['written', isDrawn(EVENT.write) && words.marks.written],
    ['outside', isDrawn(EVENT.outside) && words.marks.outside],
  ];
  return html`<p class="marks">${entries.map(([mark, name]) => (name ? html`<span><i class=${mark}></i>${name}</span> ` : ''))}</p>`;
}
