// A recording as a link's fragment: `r1.`, its JSON packed by LZMA in base64, and a check sum.

import { type LinkFault, unlzma } from '../engine';
import type { Recording } from './run';

/** Of the JSON. */
export const MOST_BYTES = 2_000_000;

export const isRunLink = (text: string): boolean => /^r\d+\.[\w-]{20}/.test(text);

export const sumOf = (text: string): string =>
  [...text].reduce((sum, letter) => (Math.imul(sum, 31) + letter.charCodeAt(0)) >>> 0, 0).toString(36);

export function readRunLink(fragment: string): Recording | LinkFault {
  const [version, packed = '', sum] = fragment.trim().split('.');
  if (version !== 'r1') return 'newer';
  if (packed.length > MOST_BYTES) return 'too-large';
  try {
    const bytes = sum === sumOf(packed) ? atob(packed.replaceAll('-', '+').replaceAll('_', '/')) : '';
    const size = [8, 7, 6, 5].reduce((total, at) => total * 256 + bytes.charCodeAt(at), 0);
    if (size > MOST_BYTES) return 'too-large';
    const recording: Recording = JSON.parse(new TextDecoder().decode([...unlzma(bytes)].pop()));
    const { source, maze, tables, ghost, steps } = recording;
    const isWhole =
      [source, maze].every((text) => typeof text === 'string') &&
      tables.length < 2 &&
      [ghost, ...steps.map((step) => step[1])].every(Array.isArray);
    return isWhole ? recording : 'damaged';
  } catch {
    return 'damaged';
  }
}
