import { createHash } from 'node:crypto';

/** @param {(string | Uint8Array)[]} parts */
export const hashOf = (...parts) =>
  parts
    .reduce((hash, part) => hash.update(part), createHash('sha256'))
    .digest('hex')
    .slice(0, 12);
