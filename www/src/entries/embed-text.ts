// embed-text.js: the text of mazewalk.js, for Share to hand over. A page that is opened as a file cannot fetch that.

import text from '#embed';

document.currentScript?.dispatchEvent(new CustomEvent('ready', { detail: text }));
