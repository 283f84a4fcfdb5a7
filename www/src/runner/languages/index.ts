// The registry of programming languages. To add one, implement `language.ts` in a new folder, and list it here and in
// `grammars.ts`. An interpreter also needs a `RuntimeName` (`program.ts`), a starter function (`sandbox/worker.ts`) and
// a pack of the same name (`packs.ts` and tools/run-folder.mjs).

import { Repairs, repairCommon } from '../source/repairs';
import { c } from './c';
import { cpp } from './cpp';
import type { ProgramLanguage } from './language';
import { python } from './python';

/** The languages, in the order in which `matches` is tried. C++ matches any text. */
export const LANGUAGES = { python, c, cpp } satisfies Record<string, ProgramLanguage>;

export type LanguageId = keyof typeof LANGUAGES;

export interface SourceCode {
  text: string;
  language: LanguageId;
}

export const DEFAULT_LANGUAGE: LanguageId = 'cpp';

/** The language to try next when code does not compile in its detected language. */
export const FALLBACK_LANGUAGES: Partial<Record<LanguageId, LanguageId>> = { c: 'cpp' };

const IDS = Object.keys(LANGUAGES) as LanguageId[];

/** Display names for the menu, with the default language first. */
export const LANGUAGE_NAMES = Object.fromEntries(IDS.toReversed().map((id) => [id, LANGUAGES[id].name])) as Record<
  LanguageId,
  string
>;

export const isLanguageId = (value: unknown): value is LanguageId => IDS.includes(value as LanguageId);

/** Longer text is never treated as a program, so that a large maze is not searched for one. */
export const MAX_SOURCE_LENGTH = 300_000;

const UNSUPPORTED_EXTENSIONS = ['java', 'rs', 'go', 'pas', 'cs'];

export function languageOfFile(name = ''): LanguageId | 'unsupported' | undefined {
  const extension = /\.(\w+)$/.exec(name)?.[1]?.toLowerCase() ?? '';
  if (UNSUPPORTED_EXTENSIONS.includes(extension)) return 'unsupported';
  return IDS.find((id) => LANGUAGES[id].extensions.includes(extension));
}

/** Whether the text is a program in a language that cannot run here. */
export const isUnsupported = (text: string): boolean =>
  !/#\s*include/.test(text) && /\bstatic\s+void\s+[mM]ain\b|\bf(?:n|unc) main\s*\(/.test(text);

export const isSource = (text: string): boolean =>
  text.length <= MAX_SOURCE_LENGTH && (IDS.some((id) => LANGUAGES[id].isProgram(text)) || isUnsupported(text));

export const detectLanguage = (text: string): LanguageId =>
  IDS.find((id) => LANGUAGES[id].matches(text)) ?? DEFAULT_LANGUAGE;

export const isCompleteProgram = (text: string): boolean =>
  isUnsupported(text) || LANGUAGES[detectLanguage(text)].isComplete(text);

/** Repairs the damage that source code suffers when it is copied from a web page or a post. */
export function repairSource(original: string): Pick<Repairs, 'text' | 'applied'> {
  const repairs = new Repairs(original, isSource);
  repairCommon(repairs);
  LANGUAGES[detectLanguage(repairs.text)].cleanUp(repairs);
  return { text: repairs.text, applied: repairs.applied };
}
