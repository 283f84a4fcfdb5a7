// A saved item's format in storage and in files. docs/links.md specifies it, and old records must stay readable.

import { type Alphabet, problemNamed, type Sample } from '../../engine/playground';
import { isLanguageId, type LanguageId } from '../../runner/languages';
import { linkOf, type SearchSetup, type Work, withText, workOfLink } from '../work';

export interface StoredWork {
  link: string;
  writing: string;
  text?: string | undefined;
  walls?: string | undefined;
  marks?: Alphabet['marks'];
  outdrawn?: true | undefined;
  code?: string | undefined;
  language?: LanguageId | undefined;
  picture?: Work['picture'];
  ownK?: Work['ownK'];
  mazeKeys?: Work['mazeKeys'];
  sample?: Work['sample'];
  search?: Work['search'];
}

/** The options chosen in the Share dialog for one maze's figure. */
export type FigureChoices = Record<string, string | boolean>;

/** The user's metadata for an item, which undo does not affect. */
export interface ItemNotes {
  name?: string | undefined;
  /** Figure options by the maze's key. */
  figures?: Record<string, FigureChoices> | undefined;
}

export interface ItemRecord extends ItemNotes {
  time: number;
  draft: StoredWork;
}

const VERSIONS = [2, 3, 4];
const LATEST_VERSION = 4;

/** The lowest format version that has all of a record's fields, so that no release opens the record and drops one. */
function versionOf({ figures, draft }: ItemRecord): number {
  return figures || draft.marks || draft.picture || draft.ownK || draft.mazeKeys || draft.sample
    ? 4
    : draft.code === undefined
      ? 2
      : 3;
}

export function parseJson(json: string | undefined): unknown {
  try {
    return JSON.parse(json ?? '');
  } catch {
    return undefined;
  }
}

const asString = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);
const asCharacter = (value: unknown): string | undefined => /^\P{Cs}$/u.exec(asString(value) ?? '')?.[0];
const isCount = (value: unknown): value is number => typeof value === 'number' && value === value >>> 0;
const fieldsOf = (value: unknown): Record<string, unknown> => Object(value);

function asSample(value: unknown): Sample {
  const { input, expected } = fieldsOf(value);
  return { input: asString(input) ?? '', expected: asString(expected) ?? '' };
}

function asSearchSetup(value: unknown): SearchSetup {
  const { reference, generator, otherSample, shape, reversed, found } = fieldsOf(value);
  const { original, failing } = fieldsOf(found);
  return {
    reference: asString(reference),
    generator: asString(generator),
    otherSample: asString(otherSample),
    shape: isCount(shape) ? shape : undefined,
    reversed: Array.isArray(reversed) ? reversed.filter(isCount) : undefined,
    found: found ? { original: asSample(original), failing: asSample(failing) } : undefined,
  };
}

/** Extracts the work's fields from an untrusted stored value. */
export function asStoredWork(value: unknown): StoredWork | undefined {
  const { link, writing, text, walls, marks, outdrawn, code, language, picture, ownK, mazeKeys, sample, search } =
    fieldsOf(value);
  const { start, end } = fieldsOf(marks);
  const { unsureCells } = fieldsOf(picture);
  if (typeof link !== 'string') return undefined;
  const validWriting = writing === 'array' ? writing : (problemNamed(asString(writing))?.id ?? 'grid');
  return {
    link,
    writing: validWriting,
    text: asString(text),
    walls: asString(walls),
    marks: marks ? { start: asCharacter(start), end: asCharacter(end) } : undefined,
    outdrawn: outdrawn === true || undefined,
    code: asString(code),
    language: isLanguageId(language) ? language : undefined,
    picture: isCount(unsureCells) ? { unsureCells } : undefined,
    ownK: Array.isArray(ownK) ? ownK.map((k) => (isCount(k) ? k : null)) : undefined,
    mazeKeys: Array.isArray(mazeKeys) && mazeKeys.every(isCount) ? mazeKeys : undefined,
    sample: sample ? asSample(sample) : undefined,
    search: search ? asSearchSetup(search) : undefined,
  };
}

export function storedFormOf(work: Work): StoredWork {
  const { text, alphabet, hasUnsyncedDrawing } = work.typed ?? {};
  const { walls, marks } = (text !== undefined && alphabet) || {};
  return {
    link: linkOf({ ...work, view: { ...work.view, walk: undefined } }),
    writing: work.writing,
    text,
    walls,
    marks,
    outdrawn: hasUnsyncedDrawing || undefined,
    code: work.code?.text,
    language: work.code?.language,
    picture: work.picture,
    ownK: work.ownK,
    mazeKeys: work.mazeKeys,
    sample: work.sample,
    search: work.search && asSearchSetup(work.search),
  };
}

export function workOf(stored: StoredWork): Work | undefined {
  const { link, writing, text, walls, marks, outdrawn, code, language, picture, ownK, mazeKeys, sample } = stored;
  const linked = workOfLink(link);
  if (typeof linked === 'string') return undefined;
  const work = { ...linked, writing, code: code === undefined ? undefined : { text: code, language } };
  const typed =
    text === undefined ? undefined : withText(work, text, walls || marks ? { walls, marks } : undefined).typed;
  return {
    ...work,
    picture,
    ownK: ownK ?? work.ownK,
    mazeKeys,
    sample,
    search: stored.search,
    typed: typed && { ...typed, hasUnsyncedDrawing: outdrawn },
  };
}

/** Whether a figure has the user's caption or drawings. Its other settings are quick to choose again. */
export const hasOwnFigure = ({ figures = {} }: ItemNotes): boolean =>
  Object.values(figures).some(({ caption, paths, marks }) => caption || paths || marks);

export function asNotes(value: unknown): ItemNotes {
  const { name, figures } = fieldsOf(value);
  const asChoices = (choices: unknown): FigureChoices =>
    Object.fromEntries(
      Object.entries(fieldsOf(choices)).flatMap(([key, choice]) =>
        typeof choice === 'string' || typeof choice === 'boolean' ? [[key, choice]] : [],
      ),
    );
  const entries = Object.entries(fieldsOf(figures)).map(([index, choices]) => [index, asChoices(choices)]);
  return { name: asString(name), figures: entries.length ? Object.fromEntries(entries) : undefined };
}

export function encodeRecord(record: ItemRecord): string {
  const { name, time, figures, draft } = record;
  return JSON.stringify({ mazewalk: versionOf(record), name, time, ...draft, figures });
}

export type RecordFault = 'newer' | 'damaged';

function asRecord(value: unknown): ItemRecord | RecordFault {
  const { mazewalk: version, time } = fieldsOf(value);
  const draft = asStoredWork(value);
  if (Number(version) > LATEST_VERSION) return 'newer';
  if (!VERSIONS.includes(version as number) || !draft) return 'damaged';
  return { ...asNotes(value), time: new Date(Number(time)).getTime() || 0, draft };
}

export const decodeRecord = (json: string | undefined): ItemRecord | RecordFault => asRecord(parseJson(json));

/** Distinguishes a file saved by any release of mazewalk from a maze's text. */
export const isSavedFile = (text: string): boolean => /^\s*\{\s*"mazewalk"\s*:/.test(text);

/** Builds an export file from the JSON of each record. */
export const encodeArchive = (records: string[]): string =>
  `{"mazewalk":${LATEST_VERSION},"items":[\n${records.join(',\n')}\n]}\n`;

/** Decodes a file into one record, or into an export's list of records. */
export function decodeFile(json: string): ItemRecord | RecordFault | (ItemRecord | RecordFault)[] {
  const value = parseJson(json);
  const { mazewalk: version, items } = fieldsOf(value);
  return version === LATEST_VERSION && Array.isArray(items) ? items.map(asRecord) : asRecord(value);
}

export const isSameJson = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

export const isSameStoredWork = (one: StoredWork, other: StoredWork | undefined): boolean =>
  (['link', 'writing', 'text', 'walls', 'code', 'language'] as const).every((field) => one[field] === other?.[field]) &&
  (['marks', 'picture', 'ownK', 'mazeKeys', 'sample', 'search'] as const).every((field) =>
    isSameJson(one[field], other?.[field]),
  );
