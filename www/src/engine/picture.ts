// The parts of the picture reader that the playground uses before the reader is loaded.

export { isPicture } from '#bindings';
export type { Crop, Hints, Overlay, PictureFault } from '#files';
export type { ScannerApi, ScanResult } from './scanning';
export type FileReaders = typeof import('./files');

/** Bit flags in each entry of `ScanResult.cells`. */
export const IS_WALL = 1;
export const IS_UNSURE = 2;
