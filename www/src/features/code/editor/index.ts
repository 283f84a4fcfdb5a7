// All that editor.js holds.

export { Editor } from './editor';
export { PROGRAMS } from './programs';
