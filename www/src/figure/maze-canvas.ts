import type { Cell, Palette, View } from '../engine';
import { GridCanvas } from './grid-canvas';
import type { FigureHost, Tool } from './host';
import { scratch } from './scratch';

/** A canvas narrower than this many CSS pixels has no space for rulers. */
const MIN_RULER_WIDTH = 200;

/** The canvas that fills the figure's board. */
export class MazeCanvas extends GridCanvas {
  /** The cell under the pointer. */
  hovered: Cell | undefined;
  /** The cell that was tapped or clicked, to point at it. */
  pinned: Cell | undefined;
  /** The cell that is highlighted from outside the canvas. */
  highlighted: Cell | undefined;
  /** The colour or name of the highlighted route. */
  highlightedPath: string | undefined;
  private cellToReveal: Cell | undefined;
  private followed: View | undefined;
  private size = '';
  private drawn: unknown[] = [];

  constructor(
    readonly host: FigureHost,
    onChange: () => void,
  ) {
    super(onChange);
  }

  /** The active tool. There is none during a walk, which takes all presses and keys. */
  get tool(): Tool | undefined {
    return this.host.model.view.walk ? undefined : this.host.tool;
  }

  /** Paints only if something has changed. */
  draw(palette: Palette): void {
    const { explanation, maze, view } = this.host.model;
    const { width, height, ratio } = this.measure();
    const size = `${maze.grid.rows}x${maze.grid.cols}`;
    if (size !== this.size) {
      this.size = size;
      this.camera = undefined;
      this.pinned = undefined;
    }
    const { camera, cellToReveal } = this;
    const inputs = [explanation, view, palette, width, height, ratio, this.highlightedPath];
    const context = this.canvas.getContext('2d');
    const isDrawn = !cellToReveal && [...inputs, camera].every((input, index) => input === this.drawn[index]);
    if (!context || !width || !height || isDrawn) return;
    const sight = {
      cell: cellToReveal,
      follows: view !== this.followed,
      path: this.highlightedPath,
    };
    const bare = Boolean(view.style?.isBare) || width / ratio < MIN_RULER_WIDTH;
    const viewport = { width, height, ratio, camera, bare, cell: view.style?.cell };
    const layout = explanation.show(view, viewport, sight, palette, context, scratch());
    if (sight.cell || (sight.follows && view.step !== undefined)) this.keepCameraAt(layout);
    this.layout = layout;
    this.followed = view;
    this.cellToReveal = undefined;
    this.drawn = [...inputs, this.camera];
  }

  /** Frees the pixels. The next `draw` paints them again. */
  release(): void {
    this.canvas.width = 0;
    this.drawn = [];
  }

  /** The nearest cell of the maze. */
  clamp({ row, col }: Cell): Cell {
    const { rows, cols } = this.host.model.maze.grid;
    return { row: Math.max(1, Math.min(row, rows)), col: Math.max(1, Math.min(col, cols)) };
  }

  /** A cell's left, top and width in CSS pixels. */
  boxOf({ row, col }: Cell): [number, number, number] {
    const { left = 0, top = 0, cell = 0, ratio = 1 } = this.layout ?? {};
    return [(left + (col - 1) * cell) / ratio, (top + (row - 1) * cell) / ratio, cell / ratio];
  }

  point(how: 'hovered' | 'pinned' | 'highlighted', cell: Cell | undefined): void {
    this[how] = cell;
    this.onChange();
  }

  /** Pans a zoomed maze just enough to bring a cell well into sight. */
  reveal(cell: Cell): void {
    this.cellToReveal = this.camera && cell;
  }
}
