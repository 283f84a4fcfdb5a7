// What runs beside a user's program needs of the WebAssembly.

export type { Correction, Parting, Placement, Seen, Subject, Watched } from '#sandbox';
export { confined, Heard, Watcher } from '#sandbox';
export { load } from './load';
