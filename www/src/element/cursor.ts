import type { Cell } from '../engine';
import type { Board } from './board';
import { beginGesture, type Gesture } from './gesture';
import { act } from './keyboard';

/** The keyboard's cursor. Keys edit only while it shows; at other times they are playback's. */
export class Cursor {
  private place: Cell | undefined;
  private isShown = false;
  /** The canvas was given the focus by a pointer or by the page, and not by the keyboard. */
  private isFocusQuiet = false;
  private gesture: Gesture | undefined;

  constructor(private readonly board: Board) {
    const { canvas } = board;
    canvas.addEventListener('pointerdown', () => this.hide());
    canvas.onfocus = (): void => this.show(!this.isFocusQuiet);
    canvas.onblur = (): void => {
      // A window that is left keeps its focus here, and comes back to it as it was.
      if (document.hasFocus()) this.isFocusQuiet = false;
      this.show(false);
    };
    canvas.onkeydown = (event): void => {
      if (board.director.tool) act(event, this.cell ? this.editingKeys(this.cell, event) : this.wakingKeys());
    };
  }

  /** Where it is, while it shows. */
  get cell(): Cell | undefined {
    return this.isShown ? this.board.inside(this.place ?? this.board.director.stage.maze.start) : undefined;
  }

  hide(): void {
    this.isFocusQuiet = true;
    this.show(false);
  }

  private show(isShown: boolean): void {
    [this.isShown, this.gesture] = [isShown, undefined];
    if (isShown) this.isFocusQuiet = false;
    if (this.cell) this.board.reveal(this.cell);
    this.board.onChange();
  }

  private wakingKeys(): Record<string, () => void> {
    const wake = (): void => this.show(true);
    return { enter: wake, arrowup: wake, arrowdown: wake };
  }

  private editingKeys(at: Cell, { shiftKey }: KeyboardEvent): Record<string, () => void> {
    const { board } = this;
    const { director } = board;
    const move = (down: number, right: number) => (): void => {
      if (director.tool === 'pan') {
        board.move(1, -60 * right, -60 * down);
        return;
      }
      this.place = board.inside({ row: at.row + down, col: at.col + right });
      this.gesture = shiftKey ? (this.gesture ?? beginGesture(director, at)) : undefined;
      this.gesture?.extend([this.place]);
      board.reveal(this.place);
      board.onChange();
    };
    const use =
      (tool = director.tool) =>
      (): void => {
        [this.place, this.gesture] = [at, undefined];
        if (tool !== 'pan') beginGesture(director, at, tool === 'wall' ? 'toggle' : tool);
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
