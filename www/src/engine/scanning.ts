// The operations on one picture, which run in a worker or on the main thread.

import { type Hints, initSync, Scan, type Scanned } from '#files';

export interface ScanResult {
  scanned: Scanned;
  cells: Uint8Array;
}

export type ScannerApi = {
  begin(module: WebAssembly.Module, width: number, height: number): void;
  addRows(rgba: Uint8Array): void;
  find(hints: Hints): ScanResult;
  flip(row: number, col: number): ScanResult;
  forgetCorrections(): void;
  text(): string;
  free(): void;
};

export function createScannerApi(): ScannerApi {
  let scan: Scan;
  const result = (): ScanResult => ({ scanned: scan.scanned(), cells: scan.cells() });
  return {
    begin(module, width, height) {
      initSync({ module });
      scan = new Scan(width, height);
    },
    addRows: (rgba) => scan.addRows(rgba),
    find(hints) {
      scan.find(hints);
      return result();
    },
    flip(row, col) {
      scan.flip(row, col);
      return result();
    },
    forgetCorrections: () => scan.forgetCorrections(),
    text: () => scan.text(),
    free: () => scan?.free(),
  };
}
