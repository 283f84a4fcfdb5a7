// The languages that programs may be in. A new one is a folder here, and a line in this file and in `grammars.ts`.

import { Repairs, repairCommon } from '../source/repairs';
import { c } from './c';
import { cpp } from './cpp';
import type { ProgramLanguage } from './language';
import { python } from './python';

/** In the order in which they are asked to claim a text. C++ takes any. */
export const LANGUAGES = { python, c, cpp } satisfies Record<string, ProgramLanguage>;

export type LanguageId = keyof typeof LANGUAGES;

export interface SourceCode {
  text: string;
  language: LanguageId;
}

export const DEFAULT_LANGUAGE: LanguageId = 'cpp';

/** What to try next, when code that was only guessed to be in a language does not compile. */
export const SECOND_GUESSES: Partial<Record<LanguageId, LanguageId>> = { c: 'cpp' };

const IDS = Object.keys(LANGUAGES) as LanguageId[];

/** For a menu, the usual one first. */
export const LANGUAGE_NAMES = Object.fromEntries(IDS.toReversed().map((id) => [id, LANGUAGES[id].name])) as Record<
  LanguageId,
  string
>;

export const isLanguageId = (value: unknown): value is LanguageId => IDS.includes(value as LanguageId);

/** No maze's text is taken for a program, and nothing so long is searched for one. */
export const LONGEST_SOURCE = 300_000;

const UNSUPPORTED_EXTENSIONS = ['java', 'rs', 'go', 'pas', 'cs'];

export function languageOfFile(name = ''): LanguageId | 'unsupported' | undefined {
  const extension = /\.(\w+)$/.exec(name)?.[1]?.toLowerCase() ?? '';
  if (UNSUPPORTED_EXTENSIONS.includes(extension)) return 'unsupported';
  return IDS.find((id) => LANGUAGES[id].extensions.includes(extension));
}

/** Whether it is a program in a language that cannot run here. */
export const isUnsupported = (text: string): boolean =>
  !/#\s*include/.test(text) && /\bstatic\s+void\s+[mM]ain\b|\bf(?:n|unc) main\s*\(/.test(text);

export const isSource = (text: string): boolean =>
  text.length <= LONGEST_SOURCE && (IDS.some((id) => LANGUAGES[id].isProgram(text)) || isUnsupported(text));

export const languageOf = (text: string): LanguageId =>
  IDS.find((id) => LANGUAGES[id].claims(text)) ?? DEFAULT_LANGUAGE;

export const isWholeProgram = (text: string): boolean =>
  isUnsupported(text) || LANGUAGES[languageOf(text)].isWhole(text);

/** Source as people have it, made into source as it was written. */
export function repaired(given: string): Pick<Repairs, 'text' | 'made'> {
  const repairs = new Repairs(given, isSource);
  repairCommon(repairs);
  LANGUAGES[languageOf(repairs.text)].cleanUp(repairs);
  return { text: repairs.text, made: repairs.made };
}
