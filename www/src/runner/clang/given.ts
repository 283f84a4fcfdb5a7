// The compiler's script takes `fetch` as it loads, so this must load first.

import { type Files, fetchFrom } from '../program';

export const given: { files: Files } = { files: {} };

globalThis.fetch = fetchFrom(() => given.files);
