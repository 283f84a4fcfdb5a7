// What the playground knows of the picture reader before that is loaded.

export { isPicture } from '#bindings';
export type { Crop, Hints, Overlay, PictureFault } from '#files';
export type { Scanning, ScanResult } from './scanning';
export type FileReaders = typeof import('./files');

/** The bits of each of `ScanResult.cells`. */
export const IS_WALL = 1;
export const IS_UNSURE = 2;
