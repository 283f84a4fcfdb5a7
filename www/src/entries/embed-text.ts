// embed-text.js: the source of mazewalk.js, for Share to offer as a download. A page on `file://` cannot fetch it.

import text from '#embed';

document.currentScript?.dispatchEvent(new CustomEvent('ready', { detail: text }));
