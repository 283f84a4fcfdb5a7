// What stands in place of the maze: the debugger, or the input of a problem outside the catalog.

import { html, type TemplateResult } from 'lit/html.js';
import pencil from 'lucide-static/icons/pencil.svg';
import undo from 'lucide-static/icons/undo-2.svg';
import cross from 'lucide-static/icons/x.svg';
import type { App } from '../../app/feature';
import { memo } from '../../app/memo';
import { button, select } from '../../app/widgets';
import { lineText } from '../../debugger/narration';
import { type Cell, palette } from '../../engine';
import { turnLimit } from '../../figure/summary';
import { formatFact } from '../../words';
import type { DebugSession } from './debug-session';
import type { Words } from './en';
import { heatMap } from './facts/heat';
import { GridEditor } from './grid-editor';

/** Renders the step at which the run diverges from a correct route, or says that none was found. */
export function divergence({ words, figure }: App<Words>, { info, view }: DebugSession): unknown {
  if (!info || !view) return '';
  if (!info.divergence) return info.isWrong ? html`<p class="hint">${words.debug.noDivergence}</p>` : '';
  const { step, line, seen } = info.divergence;
  const go = (): void => {
    figure.player.seek(step);
    document.querySelector('.panels')?.scrollIntoView({ block: 'nearest' });
  };
  // The cells are numbered as the program's first array numbers them.
  const [firstRow = 1, firstCol = 1] = view.run.recording.arrays.at(-1)?.corner ?? [];
  const numbered = ({ row, col }: Cell): Cell => ({ row: row - 1 + firstRow, col: col - 1 + firstCol });
  const own = Object.fromEntries(
    Object.entries(seen).map(([name, value]) => [name, typeof value === 'object' ? numbered(value) : value]),
  );
  const where = words.debug.where[seen.kind](line, step);
  return html`<p class="divergence">${formatFact(words.debug.seen, own as typeof seen)} <button class="link" data-line=${line} @click=${go}>${where}</button></p>`;
}

export class Stage {
  private readonly editor: GridEditor;
  private readonly palette = memo(palette);
  private isEditing = false;

  constructor(
    private readonly app: App<Words>,
    private readonly session: DebugSession,
  ) {
    this.editor = new GridEditor(app);
  }

  /** `withDivergence` is set when no verdict already shows the divergence. */
  template(transport: unknown, withDivergence: boolean): TemplateResult | undefined {
    const { app, session, editor } = this;
    const { words, model, state } = app;
    const { view } = session;
    this.isEditing &&= Boolean(view);
    if (!view)
      return (
        state.sample &&
        html`<div class="debugger">${editor.tools()}<div class="panels">${editor.template()}</div><p class="hint start">${words.any.start}</p></div>`
      );
    const line = view.run.lines[model.step];
    const isEditing = this.isEditing && !app.store.isLocked;
    return html`${withDivergence ? divergence(app, session) : ''}<div class="debugger" aria-busy=${session.isStale}>
      ${view.toolbar(words.figure, this.extras())}${isEditing ? editor.tools() : ''}${this.traceNote()}
      ${view.board(words.figure, isEditing ? editor.template() : '')}
      ${line ? html`<pre class="lit-line" tabindex="0">${line}  ${lineText(view.run, line).trim()}</pre>` : ''}
      ${view.notes(words.figure)}<footer>${view.controls(words.figure)}${transport}</footer>${view.state(words.figure)}
    </div>`;
  }

  private extras(): TemplateResult {
    const { app, session } = this;
    const { words, model, state } = app;
    const toggle = (): void => {
      this.isEditing = !this.isEditing;
      app.store.notify();
    };
    const { view } = session;
    const hasSource = view?.run.recording.source;
    // Undo brings back the maze that a failing one replaced. The editor has its own button, and a sample has a link.
    const canUndo = app.store.history.canUndo && !state.sample && !this.isEditing;
    const toggleHeat = (): void => {
      if (view) view.overlay = view.overlay ? undefined : heatMap(view.run, app);
      app.store.notify();
    };
    return html`${model.view.mode === 'turns' && !state.sample ? html`<span class="limit">k = ${turnLimit(model)}</span>` : ''}
      ${hasSource && view.run.shown.length ? html`<button id="heat" title=${words.facts.heatNote} aria-pressed=${Boolean(view.overlay)} @click=${toggleHeat}>${words.facts.heat}</button>` : ''}
      ${canUndo ? button(words.undo, undo, () => app.store.stepHistory('undo'), { label: 'never' }) : ''}
      ${hasSource && this.editor.grid ? button(words.debug.edit, pencil, toggle, { label: 'never', pressed: this.isEditing }) : ''}
      ${hasSource ? '' : button(words.debug.stop, cross, () => session.stop(), { label: 'never' })}`;
  }

  private traceNote(): unknown {
    const { pasted } = this.session;
    const words = this.app.words.debug;
    if (!pasted) return '';
    const set = (base: string): unknown => this.session.showTrace(pasted, +base);
    return html`<p class="row wrap hint"><label class="field">${words.base}${select<string>(words.base, { 0: '0', 1: '1' }, `${pasted.base}`, set)}</label>
      ${pasted.outside ? words.outside(pasted.outside) : ''}</p>`;
  }

  paint(): void {
    const colours = this.palette(this.app.isDark);
    this.session.view?.paint(colours);
    this.editor.paint(colours);
  }
}
