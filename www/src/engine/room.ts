// What runs beside a user's program needs of the WebAssembly.

export type { Correction, Parting, Placement, Seen, Subject, Watched } from '#room';
export { confined, Heard, Watcher } from '#room';
export { loadAtOnce } from './load';
