// Presentation mode: only the maze, locked, with its answer hidden until it is revealed.

import { html, type TemplateResult } from 'lit/html.js';
import code from 'lucide-static/icons/code.svg';
import cross from 'lucide-static/icons/x.svg';
import { type App, feature } from '../../app/feature';
import { button } from '../../app/widgets';
import type { View } from '../../engine';
import { runKeyAction } from '../../figure/keyboard';
import { answerLine, turnLimit } from '../../figure/summary';
import { en, type Words } from './en';
import { zh } from './zh';

function changeView({ store, figure }: App, changes: Partial<View>): void {
  figure.player.pause();
  store.setView({ ...store.state.view, ...changes });
}

/** The view that hides the answer. A program's run has no such view, so it goes to its first step. */
const unanswered = ({ model }: App): Partial<View> => (model.run ? { step: 0 } : { hidden: true, step: undefined });

function setPresenting(app: App, isOn: boolean): void {
  if (app.store.isLocked === isOn) return;
  const root = document.documentElement;
  const { step, walk } = app.state.view;
  app.store.isLocked = isOn;
  app.figure.mazeCanvas.pinned = undefined;
  root.classList.toggle('presenting', isOn);
  changeView(app, isOn && step === undefined && !walk ? unanswered(app) : { hidden: undefined });
  // The figure's own listing replaces the editor.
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

/** A clicker goes from the question through the steps to the answer, and stops at either end. */
function clickerKeys(app: App): Record<string, () => void> {
  const { player } = app.figure;
  const { step, hidden } = app.state.view;
  return {
    pagedown: () => isRevealed(app) || player.step(1),
    pageup: () => (hidden || step === 0 || !app.store.lastStep ? changeView(app, unanswered(app)) : player.step(-1)),
    r: () => toggleAnswer(app),
    escape: () => setPresenting(app, false),
  };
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
      <span>${question}</span> ${isRevealed(app) ? answerLine(model, words.figure) : ''}
    </p>
    <button title="R" @click=${reveal}>${isRevealed(app) ? words.hide : words.reveal}</button>
    ${button(words.figure.code, code, toggleCode, { label: 'never', pressed: Boolean(view.code) })}
    ${button(words.leave, cross, () => setPresenting(app, false), { label: 'never' })}`;
}

export const present = feature({ en, zh }, (app) => {
  const leave = (): void => setPresenting(app, false);
  addEventListener('popstate', leave);
  document.addEventListener('fullscreenchange', () => document.fullscreenElement || leave());
  document.addEventListener('keydown', (event) => app.store.isLocked && runKeyAction(event, clickerKeys(app)), true);
  return {
    transport: () => (app.store.isLocked ? controls(app) : ''),
    learn: () =>
      html`<button class="item" @click=${() => setPresenting(app, true)}><b>${app.words.present}</b><span class="hint">${app.words.presentHint}</span></button>`,
  };
});
