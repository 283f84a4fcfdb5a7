import { html, nothing, type TemplateResult } from 'lit/html.js';
import { isOpen, type Palette, type View } from '../engine';
import type { Words } from '../words';
import { Board } from './board';
import { Cursor } from './cursor';
import { isSame } from './gesture';
import { Player } from './player';
import { listenToPointers } from './pointer';
import type { Director } from './stage';
import { narration } from './summary';
import { transport } from './transport';

/** A running element: its board, its playback and its narration, around a director's stage. */
export class Scene {
  readonly board: Board;
  readonly player: Player;
  private readonly cursor: Cursor;
  /** The view whose subject was last brought into sight. */
  private followed: View | undefined;
  private readonly resizing: ResizeObserver;
  private readonly outline = Object.assign(document.createElement('i'), { className: 'cursor' });

  constructor(
    readonly director: Director,
    private readonly onChange: () => void,
  ) {
    this.board = new Board(director, onChange);
    this.player = new Player(director, onChange);
    this.resizing = new ResizeObserver(onChange);
    this.resizing.observe(this.board.canvas);
    director.stage.listeners.add(onChange);
    listenToPointers(this.board);
    this.cursor = new Cursor(this.board);
  }

  /** Puts the focus where Space and the arrows play. */
  focus(): void {
    this.cursor.hide();
    this.board.canvas.focus({ preventScroll: true });
  }

  close(): void {
    this.player.pause();
    this.resizing.disconnect();
    this.director.stage.listeners.delete(this.onChange);
  }

  template(words: Words, actions: TemplateResult): TemplateResult {
    const { stage, isGuest } = this.director;
    const { canvas, hovered } = this.board;
    const [cursor, hasKeyboard] = [this.cursor.cell ?? hovered, Boolean(this.cursor.cell)];
    const moment = stage.view.step === undefined ? undefined : stage.figure.moment(stage.view);
    if (moment?.subject && stage.view !== this.followed) this.board.reveal(moment.subject);
    this.followed = stage.view;
    const where = cursor && `${words.place(cursor)} ${stage.view.mode === 'hdu1728' ? words.axes(cursor) : ''}`;
    const what = cursor && hasKeyboard ? `· ${isOpen(stage.maze, cursor) ? words.floor : words.wall}` : '';
    const sentences = narration(stage, moment?.facts ?? [], words);
    const invitation =
      this.director.tool && html`<p class="invitation">${hasKeyboard ? words.boardKeys : words.invitation}</p>`;
    const progress = html`<progress aria-label=${words.solving} value=${stage.progress || nothing}></progress>`;
    return html`
      <div class="board ${hasKeyboard ? 'keyed' : ''}">${canvas}${this.outline}${stage.answer ? '' : progress}</div>
      <div class="notes ${hasKeyboard ? 'keyed' : ''}">
        <div class="narration" aria-live=${this.player.isPlaying ? 'off' : 'polite'}>
          ${sentences.length ? sentences.map((sentence) => html`<p>${sentence}</p>`) : invitation}
        </div>
        <p class="where" aria-live=${hasKeyboard ? 'polite' : 'off'}>${where} ${what}</p>
      </div>
      <footer>${transport(stage, this.player, words, !isGuest)}${actions}</footer>`;
  }

  /** What cannot be done until the template is laid out. */
  paint(palette: Palette, words: Words): void {
    const { board, director, outline } = this;
    const { canvas, hovered } = board;
    const cursor = this.cursor.cell ?? hovered;
    const { tool } = director;
    const { grid, start, end } = director.stage.maze;
    canvas.setAttribute('role', tool ? 'application' : 'img');
    canvas.setAttribute('aria-label', `${words.board(grid.rows, grid.cols)} ${tool ? words.boardKeys : ''}`);
    if (tool) canvas.tabIndex = 0;
    else canvas.removeAttribute('tabindex');
    const isGrabbing = tool === 'pan' || isSame(start, hovered) || isSame(end, hovered);
    canvas.style.cursor = tool ? (isGrabbing ? 'grab' : 'crosshair') : '';
    board.draw(palette);
    const [left, top, size] = cursor ? board.boxOf(cursor) : [];
    outline.style.cssText = cursor ? `display:block;left:${left}px;top:${top}px;width:${size}px;height:${size}px` : '';
  }
}
