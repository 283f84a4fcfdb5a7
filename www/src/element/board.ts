import type { Cell, Layout, Palette } from '../engine';
import { scratch } from './scratch';
import type { Director } from './stage';

/** Some phones draw nothing on a canvas with a longer side. */
const LONGEST_SIDE = 4096;
const FITTED = { zoom: 1, x: 0, y: 0 };

/** The canvas, as large as its box, and the camera that looks at the maze through it. */
export class Board {
  readonly canvas = document.createElement('canvas');
  layout: Layout | undefined;
  /** The cell under the pointer or the keyboard's cursor. */
  cursor: Cell | undefined;
  private camera = FITTED;
  private size = '';
  private drawn: unknown[] = [];

  constructor(
    readonly director: Director,
    readonly onChange: () => void,
  ) {}

  /** Paints only if something has changed. */
  draw(palette: Palette): void {
    const { figure, maze, view } = this.director.stage;
    const box = this.canvas.getBoundingClientRect();
    const ratio = Math.min(devicePixelRatio, LONGEST_SIDE / Math.max(box.width, box.height));
    const span = (from: number, to: number): number => Math.round(to * ratio) - Math.round(from * ratio);
    const [width, height] = [span(box.left, box.right), span(box.top, box.bottom)];
    const size = `${maze.grid.rows}x${maze.grid.cols}`;
    if (size !== this.size) [this.size, this.camera] = [size, FITTED];
    const inputs = [figure, view, palette, width, height, ratio, this.camera];
    const context = this.canvas.getContext('2d');
    if (!context || !width || !height || inputs.every((input, index) => input === this.drawn[index])) return;
    this.drawn = inputs;
    this.layout = figure.draw(view, { width, height, ratio, ...this.camera }, palette, context, scratch());
  }

  /** A point of the window, in the canvas's own pixels. */
  private pixelAt(clientX: number, clientY: number): [number, number] {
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
  inside({ row, col }: Cell): Cell {
    const { rows, cols } = this.director.stage.maze.grid;
    return { row: Math.max(1, Math.min(row, rows)), col: Math.max(1, Math.min(col, cols)) };
  }

  /** A cell's left, top and width in CSS pixels. */
  boxOf({ row, col }: Cell): [number, number, number] {
    const { left = 0, top = 0, cell = 0, ratio = 1 } = this.layout ?? {};
    return [(left + (col - 1) * cell) / ratio, (top + (row - 1) * cell) / ratio, cell / ratio];
  }

  point(cursor: Cell | undefined): void {
    this.cursor = cursor;
    this.onChange();
  }

  /** Zooms about a point of the window, or else the middle, and then pans by CSS pixels. */
  move(factor: number, right: number, down: number, about?: [number, number]): void {
    if (!this.layout) return;
    const { zoom, x, y, cell, ratio, width, height, rulers, mostZoom } = this.layout;
    const change = Math.max(1, Math.min(zoom * factor, mostZoom)) / zoom;
    const middle = [(width + rulers[0]) / 2, (height + rulers[1]) / 2] as const;
    const anchor = about ? this.pixelAt(...about) : middle;
    const shift = (axis: 0 | 1, pan: number): number =>
      ((anchor[axis] - middle[axis]) * (1 - change) + pan * ratio) / (cell * change);
    this.camera = { zoom: zoom * change, x: x + shift(0, right), y: y + shift(1, down) };
    // Moves that come before the next paint add up.
    this.layout = { ...this.layout, ...this.camera, cell: cell * change };
    this.onChange();
  }

  fit(): void {
    this.camera = FITTED;
    this.onChange();
  }

  /** Pans just enough to bring a cell into sight. */
  reveal(cell: Cell): void {
    const [left, top, size] = this.boxOf(cell);
    const gap = (from: number, room: number): number => Math.max(0, 40 - from) + Math.min(0, room - from - size - 8);
    this.move(1, gap(left, this.canvas.clientWidth), gap(top, this.canvas.clientHeight));
  }
}
