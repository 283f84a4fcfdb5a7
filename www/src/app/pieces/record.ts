// A piece as it is stored and as it is saved in a file. docs/links.md gives the format, which must stay readable.

import { decodeLink, problemNamed } from '../../engine/playground';
import { isSourceLanguage, type SourceLanguage } from '../../runner/program';
import { fromLink, linkOf, type Work, withText } from '../work';

export interface StoredWork {
  link: string;
  writing: string;
  text?: string | undefined;
  walls?: string | undefined;
  outdrawn?: true | undefined;
  code?: string | undefined;
  language?: SourceLanguage | undefined;
}

export interface PieceRecord {
  name: string | undefined;
  time: number;
  draft: StoredWork;
}

const VERSION = 2;
/** A release that knows nothing of code must not open such a piece, and save it without. */
const VERSION_WITH_CODE = 3;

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
export function asStoredWork(value: unknown): StoredWork | undefined {
  const { link, writing, text, walls, outdrawn, code, language } = fieldsOf(value);
  if (typeof link !== 'string') return undefined;
  const known = writing === 'array' ? writing : (problemNamed(asString(writing))?.id ?? 'grid');
  return {
    link,
    writing: known,
    text: asString(text),
    walls: asString(walls),
    outdrawn: outdrawn === true || undefined,
    code: asString(code),
    language: isSourceLanguage(language) ? language : undefined,
  };
}

export function storedFormOf(work: Work): StoredWork {
  const { text, walls, isOutdrawn } = work.typed ?? {};
  return {
    link: linkOf(work),
    writing: work.writing,
    text,
    walls: text === undefined ? undefined : walls,
    outdrawn: isOutdrawn || undefined,
    code: work.code?.text,
    language: work.code?.language,
  };
}

export function workOf({ link, writing, text, walls, outdrawn, code, language }: StoredWork): Work | undefined {
  const decoded = decodeLink(link);
  if (typeof decoded === 'string') return undefined;
  const work = { ...fromLink(decoded), writing, code: code === undefined ? undefined : { text: code, language } };
  const typed = text === undefined ? undefined : withText(work, text, walls).typed;
  return { ...work, typed: typed && { ...typed, isOutdrawn: outdrawn } };
}

export const encodeRecord = ({ name, time, draft }: PieceRecord): string =>
  JSON.stringify({ mazewalk: draft.code === undefined ? VERSION : VERSION_WITH_CODE, name, time, ...draft });

/** Tells a saved piece, of any release, from a maze's text. */
export const isRecord = (text: string): boolean => /^\s*\{\s*"mazewalk"\s*:/.test(text);

export function decodeRecord(json: string | undefined): PieceRecord | 'newer' | 'damaged' {
  const fields = fieldsOf(parse(json));
  const draft = asStoredWork(fields);
  if (Number(fields.mazewalk) > VERSION_WITH_CODE) return 'newer';
  if ((fields.mazewalk !== VERSION && fields.mazewalk !== VERSION_WITH_CODE) || !draft) return 'damaged';
  return { name: asString(fields.name), time: new Date(Number(fields.time)).getTime() || 0, draft };
}

export const isSameStoredWork = (one: StoredWork, other: StoredWork | undefined): boolean =>
  (['link', 'writing', 'text', 'walls', 'code', 'language'] as const).every((field) => one[field] === other?.[field]);
