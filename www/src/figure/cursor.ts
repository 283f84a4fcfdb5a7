import type { Cell } from '../engine';
import { beginGesture, type Gesture } from './gesture';
import { runKeyAction } from './keyboard';
import type { MazeCanvas } from './maze-canvas';

/** The keyboard cursor. Keys edit the maze only while it is visible; otherwise they control playback. */
export class Cursor {
  private place: Cell | undefined;
  private isShown = false;
  /** Whether the canvas was focused by a pointer or by the page, and not by the keyboard. */
  private isFocusQuiet = false;
  private gesture: Gesture | undefined;

  constructor(private readonly mazeCanvas: MazeCanvas) {
    const { canvas } = mazeCanvas;
    canvas.addEventListener('pointerdown', () => this.hide());
    canvas.onfocus = (): void => this.show(!this.isFocusQuiet);
    canvas.onblur = (): void => {
      // When the window loses focus, the canvas stays its active element and should come back unchanged.
      if (document.hasFocus()) this.isFocusQuiet = false;
      this.show(false);
    };
    canvas.onkeydown = (event): void => {
      if (mazeCanvas.tool) runKeyAction(event, this.cell ? this.editingKeys(this.cell, event) : this.activationKeys());
    };
  }

  /** The cursor's cell, while it is visible. */
  get cell(): Cell | undefined {
    return this.isShown && this.mazeCanvas.tool
      ? this.mazeCanvas.clamp(this.place ?? this.mazeCanvas.host.model.maze.start)
      : undefined;
  }

  hide(): void {
    this.isFocusQuiet = true;
    this.show(false);
  }

  private show(isShown: boolean): void {
    this.isShown = isShown;
    this.gesture = undefined;
    if (isShown) this.isFocusQuiet = false;
    if (this.cell) this.mazeCanvas.reveal(this.cell);
    this.mazeCanvas.onChange();
  }

  private activationKeys(): Record<string, () => void> {
    const wake = (): void => this.show(true);
    return { enter: wake, arrowup: wake, arrowdown: wake };
  }

  private editingKeys(at: Cell, { shiftKey }: KeyboardEvent): Record<string, () => void> {
    const { mazeCanvas } = this;
    const { host } = mazeCanvas;
    const move = (down: number, right: number) => (): void => {
      if (host.tool === 'pan') {
        mazeCanvas.move(1, -60 * right, -60 * down);
        return;
      }
      this.place = mazeCanvas.clamp({ row: at.row + down, col: at.col + right });
      this.gesture = shiftKey ? (this.gesture ?? beginGesture(host, at)) : undefined;
      this.gesture?.extend([this.place]);
      mazeCanvas.reveal(this.place);
      mazeCanvas.onChange();
    };
    const use =
      (tool = host.tool) =>
      (): void => {
        this.place = at;
        this.gesture = undefined;
        if (tool !== 'pan') beginGesture(host, at, tool === 'wall' ? 'toggle' : tool);
      };
    return {
      arrowup: move(-1, 0),
      arrowdown: move(1, 0),
      arrowleft: move(0, -1),
      arrowright: move(0, 1),
      enter: use(),
      ' ': use(),
      s: use('start'),
      e: use('end'),
      escape: () => this.hide(),
    };
  }
}
