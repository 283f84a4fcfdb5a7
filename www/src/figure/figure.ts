import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { Palette } from '../engine';
import type { Words } from '../words';
import { Cursor } from './cursor';
import { isSame } from './gesture';
import type { FigureHost } from './host';
import { MazeCanvas } from './maze-canvas';
import { Player } from './player';
import { narration } from './summary';
import { transport } from './transport';

/** The one view of a maze: its canvas, its narration and its playback. Its host tells it what to show. */
export class Figure {
  readonly mazeCanvas: MazeCanvas;
  readonly player: Player;
  private readonly cursor: Cursor;
  private readonly resizing: ResizeObserver;
  private readonly outline = Object.assign(document.createElement('i'), { className: 'cursor' });

  constructor(
    readonly host: FigureHost,
    private readonly onChange: () => void,
  ) {
    this.mazeCanvas = new MazeCanvas(host, onChange);
    this.player = new Player(host, onChange);
    this.cursor = new Cursor(this.mazeCanvas);
    this.resizing = new ResizeObserver(onChange);
    this.resizing.observe(this.mazeCanvas.canvas);
    host.shown.listeners.add(onChange);
  }

  /** Puts the focus where Space and the arrows play. */
  focus(): void {
    this.cursor.hide();
    this.mazeCanvas.canvas.focus({ preventScroll: true });
  }

  close(): void {
    this.player.pause();
    this.resizing.disconnect();
    this.host.shown.listeners.delete(this.onChange);
  }

  /** `controls` follow the player's own. */
  template(words: Words, controls: TemplateResult): TemplateResult {
    const { shown, tool } = this.host;
    const { canvas, hovered, facts } = this.mazeCanvas;
    const [cursor, keyed] = [this.cursor.cell ?? hovered, this.cursor.cell ? 'keyed' : ''];
    const where = cursor && `${words.place(cursor)} ${shown.view.mode === 'turns' ? words.axes(cursor) : ''}`;
    const what = cursor && keyed ? `· ${shown.explanation.isOpen(cursor) ? words.floor : words.wall}` : '';
    const sentences = narration(shown, facts, words);
    const invitation = tool && html`<p class="invitation">${keyed ? words.cursorKeys : words.invitation}</p>`;
    const progress = html`<progress aria-label=${words.solving} value=${shown.progress || nothing}></progress>`;
    return html`
      <div class="board ${keyed}">${canvas}${this.outline}${shown.answer ? '' : progress}</div>
      <div class="notes ${keyed}">
        <div class="narration" aria-live=${this.player.isPlaying ? 'off' : 'polite'}>
          ${sentences.length ? sentences.map((sentence) => html`<p>${sentence}</p>`) : invitation}
        </div>
        <p class="where" aria-live=${keyed ? 'polite' : 'off'}>${where} ${what}</p>
      </div>
      <footer>${transport(shown, this.player, words)}${controls}</footer>`;
  }

  /** What cannot be done until the template is laid out. Says whether that brought facts for the template to tell. */
  paint(palette: Palette, words: Words): boolean {
    const { mazeCanvas, outline } = this;
    const { canvas, hovered, facts } = mazeCanvas;
    const { tool, shown } = this.host;
    const { grid, start, end } = shown.maze;
    const cursor = this.cursor.cell ?? hovered;
    canvas.setAttribute('role', tool ? 'application' : 'img');
    canvas.setAttribute('aria-label', `${words.maze(grid.rows, grid.cols)} ${tool ? words.cursorKeys : ''}`);
    if (tool) canvas.tabIndex = 0;
    else canvas.removeAttribute('tabindex');
    const isGrabbing = tool === 'pan' || isSame(start, hovered) || isSame(end, hovered);
    canvas.style.cursor = tool ? (isGrabbing ? 'grab' : 'crosshair') : '';
    mazeCanvas.draw(palette);
    const [left, top, size] = cursor ? mazeCanvas.boxOf(cursor) : [];
    outline.style.cssText = cursor ? `display:block;left:${left}px;top:${top}px;width:${size}px;height:${size}px` : '';
    return facts !== mazeCanvas.facts && mazeCanvas.facts.length > 0;
  }
}
