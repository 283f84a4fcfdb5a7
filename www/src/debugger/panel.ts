import type { Cell, Palette } from '../engine';
import { GridCanvas } from '../figure/grid-canvas';
import { runKeyAction } from '../figure/keyboard';
import { distance } from '../figure/pointer';
import { listenToZoom } from '../figure/zoom';
import { MARK, type Picture, paintPicture } from './picture';

/** In CSS pixels: the largest cell, the one below which a grid can be zoomed, and how far a click may move. */
const MAX_CELL = 76;
const ZOOMABLE_CELL = 30;
const SLOP = 6;

/** The canvas of one picture. */
export class Panel extends GridCanvas {
  private shape: Picture['shape'] = [0, 0, 0, 0];
  private press: PointerEvent | undefined;
  private drawn: unknown[] = [];

  /** With `pans`, a drag moves a zoomed grid. */
  constructor(onChange: () => void, pans: boolean) {
    super(onChange);
    const { canvas } = this;
    canvas.tabIndex = 0;
    canvas.setAttribute('role', 'application');
    listenToZoom(
      this,
      () => pans && this.isZoomable,
      () => this.isZoomable,
    );
    canvas.addEventListener('pointerdown', (event) => {
      this.press = event;
      canvas.setPointerCapture(event.pointerId);
    });
    const zoomIn = (): void => this.move(1.5, 0, 0);
    canvas.addEventListener(
      'keydown',
      (event) =>
        this.isZoomable &&
        runKeyAction(event, {
          '+': zoomIn,
          '=': zoomIn,
          '-': () => this.move(1 / 1.5, 0, 0),
          ...(pans && { '0': () => this.fit() }),
        }),
    );
  }

  get isZoomed(): boolean {
    return (this.layout?.zoom ?? 1) > 1;
  }

  private get isZoomable(): boolean {
    const { cell = 0, zoom = 1, ratio = 1 } = this.layout ?? {};
    return cell / zoom / ratio < ZOOMABLE_CELL;
  }

  /** The cell at a point of the window, counted from 0, if there is one. */
  elementAt(event: MouseEvent): Cell | undefined {
    const [rows, cols, padding] = this.shape;
    const at = this.cellAt(event);
    const row = at.row - 1 - padding;
    const col = at.col - 1 - padding;
    return row >= 0 && col >= 0 && row < rows - 2 * padding && col < cols - 2 * padding ? { row, col } : undefined;
  }

  /** Whether a click is not the end of a drag. */
  isTap(event: MouseEvent): boolean {
    return !this.press || distance(event, this.press) < SLOP;
  }

  /** Paints unless `inputs` are as they were. When the first of them changes, a zoomed view follows the last mark. */
  paint(inputs: unknown[], makePicture: () => Picture, palette: Palette): void {
    const size = this.measure();
    const context = this.canvas.getContext('2d');
    const all = [...inputs, palette, size.width, size.height, size.ratio];
    if (!context || !size.width || !size.height || [...all, this.camera].every((input, at) => input === this.drawn[at]))
      return;
    const picture = makePicture();
    const reveals = this.isZoomed && inputs[0] !== this.drawn[0] && (picture.marks.at(-4) ?? 0) > MARK.queued;
    this.shape = picture.shape;
    this.layout = paintPicture(
      picture,
      { ...size, camera: this.camera, bare: false, cell: MAX_CELL },
      palette,
      context,
      reveals,
    );
    if (reveals) this.keepCameraAt(this.layout);
    this.drawn = [...all, this.camera];
    this.canvas.style.touchAction = this.isZoomable ? 'none' : '';
    // The title is set above the grid, which is centred in the canvas.
    const { left, top, ratio, rulers } = this.layout;
    const offsets = [Math.max(left, rulers[0]), Math.max(top - rulers[1], 0)].map((offset) => `${offset / ratio}px`);
    this.canvas.parentElement?.style.setProperty('--left-edge', offsets[0] as string);
    this.canvas.parentElement?.style.setProperty('--top-edge', offsets[1] as string);
  }

  /** Frees the pixels. The next `paint` brings them back. */
  release(): void {
    this.canvas.width = 0;
    this.drawn = [];
  }
}
