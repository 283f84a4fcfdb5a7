// Edits the input's grid on its picture.

import { html, type TemplateResult } from 'lit/html.js';
import redo from 'lucide-static/icons/redo-2.svg';
import undo from 'lucide-static/icons/undo-2.svg';
import type { App } from '../../app/feature';
import { button, select } from '../../app/widgets';
import { SHADE } from '../../debugger/elements';
import { Panel } from '../../debugger/panel';
import { MARK, type Picture } from '../../debugger/picture';
import type { Cell, Palette } from '../../engine';
import { fieldValue } from '../../figure/controls';
import { runKeyAction } from '../../figure/keyboard';
import { type EditableGrid, editableGrid, gridCount } from './editable-grid';
import type { Words } from './en';

const MAX_BRUSHES = 8;

/** The same symbol always has the same colour, so that painting does not recolour the rest. */
function shadeOf(symbol: string): number {
  if (/^(?:[#*]|-1)$/.test(symbol)) return SHADE.wall;
  return /^[.0]$/.test(symbol)
    ? SHADE.plain
    : SHADE.symbol + ([...symbol].reduce((sum, part) => sum + (part.codePointAt(0) ?? 0), 7) % 7);
}

export class GridEditor {
  private readonly panel: Panel;
  private number = 0;
  private chosenBrush: string | undefined;
  private cursor: Cell | undefined;
  /** The symbol that the drag under way paints. It is also the gesture that Undo takes back. */
  private stroke: { symbol: string } | undefined;

  constructor(private readonly app: App<Words>) {
    const update = (): void => app.store.notify();
    this.panel = new Panel(update, false);
    const { canvas } = this.panel;
    new ResizeObserver(update).observe(canvas);
    canvas.classList.add('editing');
    canvas.onpointerdown = (event): void => {
      const cell = event.isPrimary && !event.button ? this.panel.elementAt(event) : undefined;
      if (!event.isPrimary) app.store.retract(this.stroke);
      this.stroke = cell && { symbol: this.symbolFor(cell) };
      this.extend(cell);
    };
    canvas.onpointermove = (event): void => this.extend(event.buttons === 1 ? this.panel.elementAt(event) : undefined);
    canvas.onkeydown = (event): void => this.onKey(event);
    canvas.onblur = (): void => this.moveCursor(undefined);
  }

  get grid(): EditableGrid | undefined {
    return editableGrid(this.app.store, this.number);
  }

  private brushOf({ symbols, accepts }: EditableGrid): string {
    const usual = symbols.find((symbol) => /^[#*1]$/.test(symbol)) ?? symbols[1] ?? (symbols[0] === '.' ? '#' : '1');
    return this.chosenBrush !== undefined && accepts(this.chosenBrush) ? this.chosenBrush : usual;
  }

  /** Painting a cell that has the brush's symbol gives it the floor's. */
  private symbolFor(cell: Cell): string {
    const grid = this.grid as EditableGrid;
    const brush = this.brushOf(grid);
    const others = grid.symbols.filter((symbol) => symbol !== brush);
    return grid.symbolAt(cell) === brush
      ? (others.find((symbol) => /^[.0]$/.test(symbol)) ?? others[0] ?? brush)
      : brush;
  }

  private extend(cell: Cell | undefined): void {
    if (cell && this.stroke) this.grid?.paint(cell, this.stroke.symbol, this.stroke);
  }

  private moveCursor(cursor: Cell | undefined): void {
    this.cursor = cursor;
    this.app.store.notify();
  }

  private onKey(event: KeyboardEvent): void {
    const { grid, cursor } = this;
    if (!grid) return;
    const within = (at: number, count: number): number => Math.max(0, Math.min(at, count - 1));
    const move = (down: number, across: number) => (): void =>
      this.moveCursor(
        cursor
          ? { row: within(cursor.row + down, grid.rows), col: within(cursor.col + across, grid.cols) }
          : { row: 0, col: 0 },
      );
    const isInside = cursor && cursor.row < grid.rows && cursor.col < grid.cols;
    const paint = isInside ? (): void => grid.paint(cursor, this.symbolFor(cursor), undefined) : undefined;
    const isTyped = isInside && event.key.length === 1 && grid.accepts(event.key);
    runKeyAction(event, {
      arrowup: move(-1, 0),
      arrowdown: move(1, 0),
      arrowleft: move(0, -1),
      arrowright: move(0, 1),
      enter: paint,
      ' ': paint,
      ...(isTyped && { [event.key.toLowerCase()]: () => grid.paint(cursor, event.key, undefined) }),
    });
  }

  /** The symbols to paint with. */
  tools(): unknown {
    const { grid, app } = this;
    if (!grid) return '';
    const words = app.words.any;
    const brush = this.brushOf(grid);
    const choose = (choice: { chosenBrush: string } | { number: number }): void => {
      Object.assign(this, choice);
      app.store.notify();
    };
    const brushes = [...new Set([...grid.symbols.slice(0, MAX_BRUSHES), brush])].sort((one, other) =>
      one.localeCompare(other, 'en', { numeric: true }),
    );
    const numbers = Object.fromEntries(
      Array.from({ length: gridCount(app.store) }, (_, number) => [number, `${words.gridNumber} ${number + 1}`]),
    );
    return html`<div class="brushes row wrap" role="group" aria-label=${words.paintWith}><span class="note">${words.paintWith}</span>
      ${brushes.map((symbol) => html`<button aria-pressed=${symbol === brush} @click=${() => choose({ chosenBrush: symbol })}>${symbol}</button>`)}
      ${app.state.sample ? html`<input size="3" placeholder="…" aria-label=${words.otherSymbol} title=${words.otherSymbol} @input=${(event: Event) => choose({ chosenBrush: fieldValue(event) })}>` : ''}
      ${gridCount(app.store) > 1 ? select<string>(words.gridNumber, numbers, String(this.number), (number) => choose({ number: Number(number) })) : ''}
      ${button(app.words.undo, undo, () => app.store.stepHistory('undo'), { label: 'never', disabled: !app.store.history.canUndo })}
      ${button(app.words.redo, redo, () => app.store.stepHistory('redo'), { label: 'never', disabled: !app.store.history.canRedo })}</div>`;
  }

  template(): TemplateResult | '' {
    const { grid, cursor, panel } = this;
    const words = this.app.words.any;
    panel.canvas.setAttribute('aria-label', words.gridLabel);
    const position = grid && cursor && words.cell(cursor.row, cursor.col, grid.symbolAt(cursor));
    return grid
      ? html`<div class="array"><p>${words.input}</p>${panel.canvas}<span class="spoken" aria-live="polite">${position}</span></div>`
      : '';
  }

  paint(palette: Palette): void {
    const { grid, cursor, panel } = this;
    if (!grid || !panel.canvas.isConnected) return;
    const picture = (): Picture => {
      const { rows, cols, symbolAt } = grid;
      const known = new Map(
        grid.symbols.map((symbol) => [symbol, grid.symbols.length > MAX_BRUSHES ? SHADE.plain : shadeOf(symbol)]),
      );
      const shades = new Uint8Array(2 * rows * cols);
      for (let at = 0; at < rows * cols; at++)
        shades[2 * at] = known.get(symbolAt({ row: Math.floor(at / cols), col: at % cols })) ?? 0;
      const marks = cursor ? [MARK.pointed, cursor.row, cursor.col, 0] : [];
      return {
        shape: [rows, cols, 0, 0, 0],
        shades,
        marks,
        text: (row, col, isBehind) => (isBehind ? '' : symbolAt({ row, col })),
      };
    };
    panel.paint([cursor, grid], picture, palette);
  }
}
