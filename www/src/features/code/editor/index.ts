// The exports of editor.js.

export { Editor } from './editor';
export { EXAMPLES } from './programs';
