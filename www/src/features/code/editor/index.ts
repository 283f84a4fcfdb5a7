// All that editor.js holds.

export { Editor } from './editor';
export { EXAMPLES } from './programs';
