// editor.js: the editor of "Your code" and its examples, which the playground loads on first use.

import * as loaded from '../features/code/editor';

document.currentScript?.dispatchEvent(new CustomEvent('ready', { detail: loaded }));
