// Presentation mode: only the maze, locked, with its answer hidden until it is revealed.

import { html, type TemplateResult } from 'lit/html.js';
import left from 'lucide-static/icons/chevrons-left.svg';
import right from 'lucide-static/icons/chevrons-right.svg';
import code from 'lucide-static/icons/code.svg';
import cross from 'lucide-static/icons/x.svg';
import { type App, feature } from '../../app/feature';
import { button, menuItem } from '../../app/widgets';
import type { View } from '../../engine';
import { rewound } from '../../figure/host';
import { runKeyAction } from '../../figure/keyboard';
import { EVENT, type Run } from '../../figure/run';
import { answerLine, turnLimit } from '../../figure/summary';
import { en, type Words } from './en';
import { zh } from './zh';

function changeView({ store, figure }: App, changes: Partial<View>): void {
  figure.player.pause();
  store.setView({ ...store.state.view, ...changes });
}

/** The first step at which the background, or else an array on show, has values. */
function firstPicture(run: Run): number {
  const array = run.background < 0 ? run.shown.indexOf(true) : run.background;
  return run.find(-1, 1, (step) => run.eventsOf(step, EVENT.fill, EVENT.write).some(([, own]) => own === array)) ?? 0;
}

/** The view that hides the answer. A program's run has no such view, so it goes back to its beginning. */
const unanswered = ({ model: { run } }: App): Partial<View> =>
  run ? { step: firstPicture(run) } : { hidden: true, step: undefined };

function setPresenting(app: App, isOn: boolean): void {
  if (app.store.isLocked === isOn) return;
  const root = document.documentElement;
  const { step, walk } = app.state.view;
  app.store.isLocked = isOn;
  app.figure.mazeCanvas.pinned = undefined;
  root.classList.toggle('presenting', isOn);
  changeView(app, isOn && step === undefined && !walk ? unanswered(app) : { hidden: undefined });
  if (app.model.run) changeView(app, { code: isOn && app.model.run.recording.source ? 'cpp' : undefined });
  // If full screen is refused, as on an iPhone, the presentation fills the window.
  if (isOn) root.requestFullscreen?.().catch(() => undefined);
  else if (document.fullscreenElement) void document.exitFullscreen();
  // Focusing is deferred because the menu closes after this click and takes the focus.
  setTimeout(() => app.figure.focus());
}

const isRevealed = ({ state: { view } }: App): boolean => view.step === undefined && !view.hidden && !view.walk;

const toggleAnswer = (app: App): void =>
  changeView(app, isRevealed(app) ? unanswered(app) : { hidden: undefined, step: undefined, walk: undefined });

/** Goes to another maze of the input, if there is one. The next opens as a question, and an earlier one as answered. */
function turnTo({ store, state, figure, model }: App, by: 1 | -1): void {
  const index = state.index + by;
  if (!state.mazes[index] || model.run) return;
  figure.player.pause();
  figure.mazeCanvas.pinned = undefined;
  store.replace({
    ...state,
    index,
    view: { ...rewound(state.view), hidden: (by > 0 && !state.view.walk) || undefined },
  });
}

/** A clicker goes from the question through the steps to the answer, and on to the next maze. */
function clickerKeys(app: App, event: Event): Record<string, () => void> {
  const { player } = app.figure;
  const { step, hidden, walk } = app.state.view;
  const hasArrows = !walk && !(event.composedPath()[0] as Element).matches?.('select');
  const forward = (): void => (isRevealed(app) ? turnTo(app, 1) : player.step(1));
  const back = (): void => {
    if (hidden) turnTo(app, -1);
    else if (step !== 0 && app.store.lastStep) player.step(-1);
    else if (!app.model.run) changeView(app, unanswered(app));
  };
  return {
    pagedown: forward,
    pageup: back,
    ...(hasArrows && { arrowdown: forward, arrowright: forward, arrowup: back, arrowleft: back }),
    r: () => toggleAnswer(app),
    escape: () => setPresenting(app, false),
  };
}

function mazeButtons(app: App<Words>): unknown {
  const { words, state, model } = app;
  const turn = (by: 1 | -1) => (): void => {
    turnTo(app, by);
    // A button does not reveal an answer.
    if (!state.view.walk) changeView(app, unanswered(app));
    app.figure.focus();
  };
  if (state.mazes.length < 2 || model.run) return '';
  return html`${button(words.previousMaze, left, turn(-1), { label: 'never', disabled: !state.index })}
    <span id="maze-number">${words.maze} ${state.index + 1} / ${state.mazes.length}</span>
    ${button(words.nextMaze, right, turn(1), { label: 'never', disabled: state.index === state.mazes.length - 1 })}`;
}

function controls(app: App<Words>): TemplateResult {
  const { words, model } = app;
  const { view } = app.state;
  const question = words.ask[view.mode](turnLimit(model));
  const toggleCode = (): void => {
    changeView(app, { code: view.code ? undefined : 'cpp' });
    app.figure.focus();
  };
  const reveal = (): void => {
    toggleAnswer(app);
    app.figure.focus();
  };
  return html`<p class="headline" slot="above" role="status">
      <span>${app.state.sample ? '' : question}</span> ${isRevealed(app) && !app.state.sample ? answerLine(model, words.figure) : ''}
    </p>
    <button title="R" @click=${reveal}>${isRevealed(app) ? words.hide : words.reveal}</button>${mazeButtons(app)}
    ${button(words.figure.code, code, toggleCode, { label: 'never', pressed: Boolean(view.code) })}
    ${button(words.leave, cross, () => setPresenting(app, false), { label: 'never' })}`;
}

export const present = feature({ en, zh }, (app) => {
  const leave = (): void => setPresenting(app, false);
  addEventListener('popstate', leave);
  document.addEventListener('fullscreenchange', () => document.fullscreenElement || leave());
  document.addEventListener(
    'keydown',
    (event) => app.store.isLocked && runKeyAction(event, clickerKeys(app, event)),
    true,
  );
  return {
    transport: () => (app.store.isLocked ? controls(app) : ''),
    learn: () => menuItem(app.words.present, () => setPresenting(app, true), app.words.presentHint),
    ways: () => html`<button class="link" @click=${() => setPresenting(app, true)}>${app.words.way}</button>`,
  };
});
