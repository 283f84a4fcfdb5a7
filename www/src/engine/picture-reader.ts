// The picture reader's WebAssembly. It is a build of its own, so that a first visit need not wait for it.

import { makeBindings } from '#bindings-maker';
import * as bindings from '#picture';

export { checkPicture, damagedPicture } from '#picture';
export { load } from './load';

export interface Sighting {
  scanned: bindings.Scanned;
  cells: Uint8Array;
}

export type Scanning = {
  begin(module: WebAssembly.Module, width: number, height: number): void;
  addRows(rgba: Uint8Array): void;
  find(hints: bindings.Hints): Sighting;
  flip(row: number, col: number): Sighting;
  text(): string;
  free(): void;
};

/** What is done with one picture. A worker is sent its source, so it may name nothing outside itself. */
function scanning(engine: typeof bindings): Scanning {
  let scan: bindings.Scan;
  const sighting = (): Sighting => ({ scanned: scan.scanned(), cells: scan.cells() });
  return {
    begin(module, width, height) {
      engine.initSync({ module });
      scan = new engine.Scan(width, height);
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
    text: () => scan.text(),
    free: () => scan?.free(),
  };
}

export const scanningHere = (): Scanning => scanning(bindings);

/** An expression that gives the same in a worker. */
export const scanningSource = (): string => `(${scanning})((${makeBindings})())`;
