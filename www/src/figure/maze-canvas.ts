import type { Camera, Cell, Layout, Palette, View } from '../engine';
import type { FigureHost, Tool } from './host';
import { scratch } from './scratch';

/** Some phones draw nothing on a canvas with a longer side. */
const MAX_SIDE = 4096;

/** A canvas narrower than this many CSS pixels has no space for rulers. */
const MIN_RULER_WIDTH = 200;

type ClientPoint = [number, number];

/** The canvas that fills the figure's board, and the camera for zooming and panning it. */
export class MazeCanvas {
  readonly canvas = document.createElement('canvas');
  layout: Layout | undefined;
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
  private camera: Camera | undefined;
  private size = '';
  private drawn: unknown[] = [];

  constructor(
    readonly host: FigureHost,
    readonly onChange: () => void,
  ) {}

  /** The active tool. There is none during a walk, which takes all presses and keys. */
  get tool(): Tool | undefined {
    return this.host.model.view.walk ? undefined : this.host.tool;
  }

  /** Paints only if something has changed. */
  draw(palette: Palette): void {
    const { explanation, maze, view, run } = this.host.model;
    const box = this.canvas.getBoundingClientRect();
    const ratio = Math.min(devicePixelRatio, MAX_SIDE / Math.max(box.width, box.height));
    const span = (from: number, to: number): number => Math.round(to * ratio) - Math.round(from * ratio);
    const width = span(box.left, box.right);
    const height = span(box.top, box.bottom);
    const size = `${maze.grid.rows}x${maze.grid.cols}`;
    if (size !== this.size) {
      this.size = size;
      this.camera = undefined;
      this.pinned = undefined;
    }
    const { camera, cellToReveal } = this;
    const inputs = [explanation, view, palette, width, height, ratio, this.highlightedPath, run];
    const context = this.canvas.getContext('2d');
    const isDrawn = !cellToReveal && [...inputs, camera].every((input, index) => input === this.drawn[index]);
    if (!context || !width || !height || isDrawn) return;
    const sight = {
      cell: cellToReveal,
      follows: view !== this.followed,
      path: this.highlightedPath,
      runFrame: run?.frameAt(this.host.model.step),
    };
    const bare = Boolean(view.style?.isBare) || box.width < MIN_RULER_WIDTH;
    const viewport = { width, height, ratio, camera, bare, cell: view.style?.cell };
    const layout = explanation.show(view, viewport, sight, palette, context, scratch());
    // The engine may have moved the camera to keep a cell visible.
    if (camera && (sight.cell || (sight.follows && view.step !== undefined)))
      this.camera = { zoom: layout.zoom, point: [0, 0], pixel: [layout.left, layout.top] };
    this.layout = layout;
    this.followed = view;
    this.cellToReveal = undefined;
    this.drawn = [...inputs, this.camera];
  }

  /** Converts a window position to canvas pixels. */
  private pixelAt(clientX: number, clientY: number): ClientPoint {
    const box = this.canvas.getBoundingClientRect();
    const scale = this.canvas.width / box.width;
    return [(clientX - box.left) * scale, (clientY - box.top) * scale];
  }

  /** The cell at a point of the window, which may lie outside the maze. */
  cellAt({ clientX, clientY }: MouseEvent): Cell {
    const [x, y] = this.pixelAt(clientX, clientY);
    const { left = 0, top = 0, cell = 1 } = this.layout ?? {};
    return { row: Math.floor((y - top) / cell) + 1, col: Math.floor((x - left) / cell) + 1 };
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

  /** Zooms about a point of the window, or else the middle, and then pans by CSS pixels. */
  move(factor: number, right: number, down: number, about?: ClientPoint): void {
    if (!this.layout) return;
    const { left, top, cell, ratio, width, height, rulers, maxZoom } = this.layout;
    const [x, y] = about ? this.pixelAt(...about) : [(width + rulers[0]) / 2, (height + rulers[1]) / 2];
    const seen: ClientPoint = [(x - left) / cell, (y - top) / cell];
    // The maze is drawn at whole pixels. Recomputing the point at each wheel notch would accumulate the rounding error.
    const held = this.camera?.point;
    const point =
      held && Math.hypot(held[0] - seen[0], held[1] - seen[1]) * cell < 0.75 && !right && !down ? held : seen;
    const zoom = Math.max(1, Math.min(this.layout.zoom * factor, maxZoom));
    const pixel: ClientPoint = [x + right * ratio, y + down * ratio];
    this.camera = { zoom, point, pixel };
    // Moves that come before the next paint add up.
    const side = (cell * zoom) / this.layout.zoom;
    this.layout = {
      ...this.layout,
      zoom,
      cell: side,
      left: pixel[0] - point[0] * side,
      top: pixel[1] - point[1] * side,
    };
    this.onChange();
  }

  fit(): void {
    this.camera = undefined;
    this.onChange();
  }

  /** Pans a zoomed maze just enough to bring a cell well into sight. */
  reveal(cell: Cell): void {
    this.cellToReveal = this.camera && cell;
  }
}
