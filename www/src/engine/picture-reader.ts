// The picture reader's WebAssembly. It is a build of its own, so that a first visit need not wait for it.

export { checkPicture, damagedPicture, Scan } from '#picture';
export { load } from './load';
