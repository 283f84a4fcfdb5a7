// What the playground knows of the picture reader before that is loaded.

export { isPicture } from '#bindings';
export type { Crop, Hints, Overlay, PictureFault, Scan, Scanned } from '#picture';
export type Reader = typeof import('./picture-reader');

/** The bits of each of `Scan.cells`. */
export const IS_WALL = 1;
export const IS_UNSURE = 2;
