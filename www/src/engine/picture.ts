// What the playground knows of the picture reader before that is loaded.

export { isPicture } from '#bindings';
export type { Crop, Hints, Overlay, PictureFault } from '#files';
export type { Scanning, Sighting } from './scanning';
export type Reader = typeof import('./files');

/** The bits of each of `Sighting.cells`. */
export const IS_WALL = 1;
export const IS_UNSURE = 2;
