// The compiler's script captures `fetch` when it loads, so this module must load first.

import { type Files, fetchFrom } from '../program';

export const preloaded: { files: Files } = { files: {} };

globalThis.fetch = fetchFrom(() => preloaded.files);
