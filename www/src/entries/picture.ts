// picture.js: the picture reader, which the playground loads on first use.

import * as reader from '../engine/picture-reader';

document.currentScript?.dispatchEvent(new CustomEvent('ready', { detail: reader }));
