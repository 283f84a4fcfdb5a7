// The operations on one picture, which run in a worker or on the main thread.

import { type Hints, initSync, Scan, type Scanned } from '#files';

export interface ScanResult {
  scanned: Scanned;
  cells: Uint8Array;
}

export type Scanning = {
  begin(module: WebAssembly.Module, width: number, height: number): void;
  addRows(rgba: Uint8Array): void;
  find(hints: Hints): ScanResult;
  flip(row: number, col: number): ScanResult;
  forgetCorrections(): void;
  text(): string;
  free(): void;
};

export function scanning(): Scanning {
  let scan: Scan;
  const sighting = (): ScanResult => ({ scanned: scan.scanned(), cells: scan.cells() });
  return {
    begin(module, width, height) {
      initSync({ module });
      scan = new Scan(width, height);
    },
    addRows: (rgba) => scan.addRows(rgba),
    find(hints) {
      scan.find(hints);
      return sighting();
    },
    flip(row, col) {
      scan.flip(row, col);
      return sighting();
    },
    forgetCorrections: () => scan.forgetCorrections(),
    text: () => scan.text(),
    free: () => scan?.free(),
  };
}
