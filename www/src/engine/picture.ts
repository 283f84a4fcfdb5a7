// The picture reader, which only the playground has.

export type { Crop, Hints, Overlay, PictureFault, Scanned } from '#bindings';
export { checkPicture, damagedPicture, isPicture, Scan } from '#bindings';

/** The bits of each of `Scan.cells`. */
export const IS_WALL = 1;
export const IS_UNSURE = 2;
