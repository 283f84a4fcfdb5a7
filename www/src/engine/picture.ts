// What the playground knows of the picture reader before that is loaded.

export { isPicture } from '#bindings';
export type { Crop, Hints, Overlay, PictureFault } from '#picture';
export type { Scanning, Sighting } from './picture-reader';
export type Reader = typeof import('./picture-reader');

/** The bits of each of `Sighting.cells`. */
export const IS_WALL = 1;
export const IS_UNSURE = 2;
