import type { Camera, Cell, Layout } from '../engine';

/** Some phones draw nothing on a canvas with a longer side. */
const MAX_SIDE = 4096;

type ClientPoint = [number, number];

/** A canvas that shows a grid, and the camera for zooming and panning it. */
export class GridCanvas {
  readonly canvas = document.createElement('canvas');
  layout: Layout | undefined;
  camera: Camera | undefined;

  constructor(readonly onChange: () => void) {}

  /** The size in device pixels, and the number of those in a CSS pixel. */
  protected measure(): { width: number; height: number; ratio: number } {
    const box = this.canvas.getBoundingClientRect();
    const ratio = Math.min(devicePixelRatio, MAX_SIDE / Math.max(box.width, box.height));
    const span = (from: number, to: number): number => Math.round(to * ratio) - Math.round(from * ratio);
    return { width: span(box.left, box.right), height: span(box.top, box.bottom), ratio };
  }

  /** Adopts a layout that the engine may have moved to keep a cell visible. */
  protected keepCameraAt({ zoom, left, top }: Layout): void {
    this.camera &&= { zoom, point: [0, 0], pixel: [left, top] };
  }

  /** Converts a window position to canvas pixels. */
  private pixelAt(clientX: number, clientY: number): ClientPoint {
    const box = this.canvas.getBoundingClientRect();
    const scale = this.canvas.width / box.width;
    return [(clientX - box.left) * scale, (clientY - box.top) * scale];
  }

  /** The cell at a point of the window, which may lie outside the grid. */
  cellAt({ clientX, clientY }: MouseEvent): Cell {
    const [x, y] = this.pixelAt(clientX, clientY);
    const { left = 0, top = 0, cell = 1 } = this.layout ?? {};
    return { row: Math.floor((y - top) / cell) + 1, col: Math.floor((x - left) / cell) + 1 };
  }

  /** Zooms about a point of the window, or else the middle, and then pans by CSS pixels. */
  move(factor: number, right: number, down: number, about?: ClientPoint): void {
    if (!this.layout) return;
    const { left, top, cell, ratio, width, height, rulers, maxZoom } = this.layout;
    const [x, y] = about ? this.pixelAt(...about) : [(width + rulers[0]) / 2, (height + rulers[1]) / 2];
    const seen: ClientPoint = [(x - left) / cell, (y - top) / cell];
    // The grid is drawn at whole pixels. Recomputing the point at each wheel notch would accumulate the rounding error.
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
}
