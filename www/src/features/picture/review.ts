// A picture under review before import: the user's hints, and the grid that was found with them.

import type { WithMessage } from '../../engine';
import {
  type Crop,
  type Hints,
  IS_UNSURE,
  type Overlay,
  type PictureFault,
  type ScanResult,
} from '../../engine/picture';
import type { DecodedPicture } from './decode';
import { SCAN_TIMEOUT_SECONDS } from './scanner';

export interface PictureGrid extends Overlay {
  rows: number;
  cols: number;
  cells: Uint8Array;
}

export interface GridPosition {
  row: number;
  col: number;
}

/** Searches are debounced, so that held keys and typed digits start only one. */
const DEBOUNCE_MS = 120;

export class Review {
  grid: PictureGrid | undefined;
  fault: WithMessage<PictureFault> | undefined;
  hints: Hints = { crop: undefined, size: undefined, isSwapped: false };
  cursor: GridPosition | undefined;
  isSearching = true;
  isCropping = false;
  isZoomed = false;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private queue: Promise<void> = Promise.resolve();
  private isClosed = false;

  constructor(
    readonly decoded: DecodedPicture,
    private readonly onChange: () => void,
    private readonly onFailure: () => void,
  ) {
    this.search({});
  }

  get crop(): Crop {
    return this.hints.crop ?? { left: 0, top: 0, right: this.decoded.bitmap.width, bottom: this.decoded.bitmap.height };
  }

  set(changes: Partial<Pick<Review, 'hints' | 'cursor' | 'isCropping' | 'isZoomed'>>): void {
    Object.assign(this, changes);
    this.onChange();
  }

  search(hints: Partial<Hints>): void {
    clearTimeout(this.timer);
    this.isSearching = true;
    this.set({ hints: { ...this.hints, ...hints }, cursor: undefined });
    const timer = setTimeout(() => this.enqueue(find), DEBOUNCE_MS);
    const isLatest = (): boolean => timer === this.timer;
    const find = async (): Promise<void> => {
      const result = isLatest() && (await this.decoded.scanner.call(SCAN_TIMEOUT_SECONDS, 'find', this.hints));
      if (!result || !isLatest()) return;
      this.isSearching = false;
      this.show(result);
      if (this.fault) this.set({ isCropping: true, isZoomed: false });
    };
    this.timer = timer;
  }

  /** Clears every hint and correction. */
  reset(): void {
    this.enqueue(() => this.decoded.scanner.call(SCAN_TIMEOUT_SECONDS, 'forgetCorrections'));
    this.search({ crop: undefined, size: undefined, isSwapped: false });
  }

  get unsureCells(): number {
    const fact = this.grid?.warning?.fact;
    return fact?.kind === 'unsure-cells' ? fact.count : 0;
  }

  /** Toggles a cell. It is ignored during a search, because the grid is about to be replaced. */
  flip({ row, col }: GridPosition): void {
    if (this.isSearching) return;
    this.enqueue(async () => this.show(await this.decoded.scanner.call(SCAN_TIMEOUT_SECONDS, 'flip', row, col)));
  }

  withText(use: (text: string) => void): void {
    this.enqueue(async () => use(await this.decoded.scanner.call(SCAN_TIMEOUT_SECONDS, 'text')));
  }

  /** The first unsure cell after the cursor, wrapping around. */
  get nextUnsure(): GridPosition | undefined {
    const { grid, cursor } = this;
    if (!grid) return undefined;
    const passed = cursor ? cursor.row * grid.cols + cursor.col : -1;
    const after = (start: number): number => grid.cells.findIndex((cell, at) => at > start && (cell & IS_UNSURE) !== 0);
    const index = [passed, -1].map(after).find((at) => at >= 0);
    return index === undefined ? undefined : { row: Math.floor(index / grid.cols), col: index % grid.cols };
  }

  close(): void {
    clearTimeout(this.timer);
    this.isClosed = true;
    this.decoded.scanner.close();
    this.decoded.bitmap.close();
  }

  /** Queues work, because the scanner handles one call at a time. */
  private enqueue(work: () => Promise<void>): void {
    this.queue = this.queue.then(work).catch(() => (this.isClosed ? undefined : this.onFailure()));
  }

  private show({ scanned, cells }: ScanResult): void {
    if ('fault' in scanned) {
      this.grid = undefined;
      this.fault = scanned.fault;
    } else {
      const { overlay } = scanned;
      const rows = overlay.down.length - 1;
      const cols = overlay.across.length - 1;
      this.grid = { ...overlay, rows, cols, cells };
      this.fault = undefined;
    }
    this.onChange();
  }
}
