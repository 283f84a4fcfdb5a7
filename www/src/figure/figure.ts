import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { Cell, Palette } from '../engine';
import type { Words } from '../words';
import { CodePane } from './code-pane';
import { playbackControls } from './controls';
import { Cursor } from './cursor';
import { isSameCell } from './gesture';
import type { FigureHost } from './host';
import { MazeCanvas } from './maze-canvas';
import { Player } from './player';
import { scrollToNewestEntry, searchState } from './search-state';
import { legend, narrationSentences, numbered } from './summary';
import { listenToWalking, walkButtons } from './walk';

/** The view of a maze: its canvas, code, narration and playback. Its host decides what it shows. */
export class Figure {
  readonly mazeCanvas: MazeCanvas;
  readonly player: Player;
  private readonly cursor: Cursor;
  readonly codePane: CodePane;
  private readonly resizing: ResizeObserver;
  private readonly outline = Object.assign(document.createElement('i'), { className: 'cursor' });

  constructor(
    readonly host: FigureHost,
    private readonly onChange: () => void,
  ) {
    this.mazeCanvas = new MazeCanvas(host, onChange);
    this.player = new Player(host, onChange);
    this.cursor = new Cursor(this.mazeCanvas);
    this.codePane = new CodePane(host, onChange);
    listenToWalking(this.mazeCanvas);
    this.resizing = new ResizeObserver(onChange);
    this.resizing.observe(this.mazeCanvas.canvas);
    host.model.listeners.add(onChange);
  }

  /** Focuses the canvas, so that Space and the arrows control playback. */
  focus(): void {
    this.cursor.hide();
    this.mazeCanvas.canvas.focus({ preventScroll: true });
  }

  /** Frees the memory that a figure does not need while it is off screen. */
  release(): void {
    this.mazeCanvas.release();
    this.host.model.backgroundSolver?.release();
  }

  close(): void {
    this.player.pause();
    this.resizing.disconnect();
    this.host.model.listeners.delete(this.onChange);
  }

  private get pointed(): Cell | undefined {
    const { highlighted, pinned, hovered } = this.mazeCanvas;
    return highlighted ?? this.cursor.cell ?? pinned ?? hovered;
  }

  /** The CSS class for how the cell is pointed at. A hover has none. */
  private get pointing(): string {
    const { highlighted, pinned } = this.mazeCanvas;
    return this.cursor.cell && !highlighted ? 'keyed' : highlighted || pinned ? 'lit' : '';
  }

  private keys(words: Words): string {
    const { tool } = this.mazeCanvas;
    if (this.host.model.view.walk) return words.walkKeys;
    return tool ? (tool === 'point' ? words.pointKeys : words.cursorKeys) : '';
  }

  /** Describes the cell that is pointed at, and what the search knows about it. */
  private describeCell(cell: Cell, words: Words): string {
    const { explanation, view } = this.host.model;
    const known = explanation.cellInfo(view, cell);
    const kind = this.cursor.cell && (explanation.isOpen(cell) ? words.floor : words.wall);
    const what = known ? words.cellInfo(known) : kind;
    return `${words.place(numbered(cell, view))} ${view.mode === 'turns' ? words.axes(cell) : ''} ${what ? `· ${what}` : ''}`;
  }

  /** Renders only the maze. */
  board(words: Words): TemplateResult {
    const { answer, progress, view } = this.host.model;
    const bar = html`<progress aria-label=${words.solving} value=${progress || nothing}></progress>`;
    return html`<div class="board ${this.pointing} ${view.walk ? 'walking' : ''}">${this.mazeCanvas.canvas}${this.outline}${answer ? '' : bar}</div>`;
  }

  /** Renders the maze with its code, legend and narration, but without controls. */
  pane(words: Words): TemplateResult {
    const { mazeCanvas, pointed, pointing } = this;
    const { model } = this.host;
    const { code, versus, walk } = model.view;
    const sentences = narrationSentences(model, words).map((sentence) => html`<p>${sentence}</p>`);
    const draws = mazeCanvas.tool && mazeCanvas.tool !== 'point';
    const hint = this.cursor.cell || walk ? this.keys(words) : draws ? words.invitation : '';
    const isHinted = !sentences.length || (walk && !walk.length);
    return html`<div class="pane ${pointing} ${walk ? 'walk' : ''}">
      <div class="scene">${this.board(words)}${code ? this.codePane.template(words) : ''}</div>
      ${code || versus ? searchState(mazeCanvas, words) : ''}
      <div class="notes"><div class="key">${legend(model, words)}<p class="where" aria-live=${pointing ? 'polite' : 'off'}>${pointed && this.describeCell(pointed, words)}</p></div>
      <div class="narration" aria-live=${this.player.isPlaying ? 'off' : 'polite'}>${sentences}${isHinted ? html`<p class="invitation">${hint}</p>` : ''}</div></div>
    </div>`;
  }

  /** Renders the controls of the player or of the walk. */
  controls(words: Words): TemplateResult {
    return this.host.model.view.walk ? walkButtons(this.host, words) : playbackControls(this.host, this.player, words);
  }

  /** Does the work that needs the template to be laid out first, such as painting the canvas. */
  paint(palette: Palette, words: Words): void {
    const { mazeCanvas, outline, pointed } = this;
    const { canvas, hovered, tool } = mazeCanvas;
    const { grid, start, end } = this.host.model.maze;
    const keys = this.keys(words);
    const pane = canvas.closest('.pane');
    canvas.setAttribute('role', keys ? 'application' : 'img');
    canvas.setAttribute('aria-label', `${words.maze(grid.rows, grid.cols)} ${keys}`);
    if (keys) canvas.tabIndex = 0;
    else canvas.removeAttribute('tabindex');
    const isGrabbing = tool === 'pan' || isSameCell(start, hovered) || isSameCell(end, hovered);
    canvas.style.cursor = tool && tool !== 'point' ? (isGrabbing ? 'grab' : 'crosshair') : '';
    mazeCanvas.draw(palette);
    const [left, top, size] = pointed ? mazeCanvas.boxOf(pointed) : [];
    outline.style.cssText = pointed ? `display:block;left:${left}px;top:${top}px;width:${size}px;height:${size}px` : '';
    if (!pane) return;
    this.codePane.scrollToCurrentLine(pane);
    scrollToNewestEntry(pane);
  }
}
