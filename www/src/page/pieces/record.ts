// A piece as it is stored and as it is saved in a file. docs/links.md gives the format, which must stay readable.

import { decodeLink, type Writing } from '../../engine';
import { fromLink, linkOf, type Work, withText } from '../state';

export interface Draft {
  link: string;
  writing: Writing;
  text?: string | undefined;
  walls?: string | undefined;
  outdrawn?: true | undefined;
}

export interface PieceRecord {
  name: string | undefined;
  time: number;
  draft: Draft;
}

const VERSION = 2;
const WRITINGS: Writing[] = ['poj3083', 'hdu1728', 'grid', 'array'];

export function parse(json: string | undefined): unknown {
  try {
    return JSON.parse(json ?? '');
  } catch {
    return undefined;
  }
}

const asString = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);
const fieldsOf = (value: unknown): Record<string, unknown> => Object(value);

/** Takes a draft's fields out of any stored value. */
export function asDraft(value: unknown): Draft | undefined {
  const { link, writing, text, walls, outdrawn } = fieldsOf(value);
  if (typeof link !== 'string') return undefined;
  const known = WRITINGS.find((other) => other === writing) ?? 'grid';
  return {
    link,
    writing: known,
    text: asString(text),
    walls: asString(walls),
    outdrawn: outdrawn === true || undefined,
  };
}

export function draftOf(work: Work): Draft {
  const { text, walls, isOutdrawn } = work.typed ?? {};
  return {
    link: linkOf(work),
    writing: work.writing,
    text,
    walls: text === undefined ? undefined : walls,
    outdrawn: isOutdrawn || undefined,
  };
}

export function workOf({ link, writing, text, walls, outdrawn }: Draft): Work | undefined {
  const decoded = decodeLink(link);
  if (typeof decoded === 'string') return undefined;
  const work = { ...fromLink(decoded), writing };
  const typed = text === undefined ? undefined : withText(work, text, walls).typed;
  return { ...work, typed: typed && { ...typed, isOutdrawn: outdrawn } };
}

export const encodeRecord = ({ name, time, draft }: PieceRecord): string =>
  JSON.stringify({ mazewalk: VERSION, name, time, ...draft });

/** Tells a saved piece, of any release, from a maze's text. */
export const isRecord = (text: string): boolean => /^\s*\{\s*"mazewalk"\s*:/.test(text);

export function decodeRecord(json: string | undefined): PieceRecord | 'newer' | 'damaged' {
  const fields = fieldsOf(parse(json));
  const draft = asDraft(fields);
  if (Number(fields.mazewalk) > VERSION) return 'newer';
  if (fields.mazewalk !== VERSION || !draft) return 'damaged';
  return { name: asString(fields.name), time: new Date(Number(fields.time)).getTime() || 0, draft };
}

export const isSameDraft = (one: Draft, other: Draft | undefined): boolean =>
  one.link === other?.link && one.writing === other.writing && one.text === other.text && one.walls === other.walls;
