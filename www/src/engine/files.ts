// The readers of text files and pictures. They are a module of their own, so that a first visit need not wait for them.

export { checkPicture, damagedPicture, textOfFile } from '#files';
export { load } from './load';
export { createScannerApi } from './scanning';
export { default as scanningWorker } from './scanning-worker?source';
