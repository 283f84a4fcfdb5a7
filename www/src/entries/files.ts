// files.js: the readers of text files and pictures, which the playground loads on first use.

import * as reader from '../engine/files';

document.currentScript?.dispatchEvent(new CustomEvent('ready', { detail: reader }));
