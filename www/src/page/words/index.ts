import type { Language } from '../../words';
import { en, type PageWords } from './en';
import { zh } from './zh';

export type { PageWords };

export const PAGE_WORDS: Record<Language, PageWords> = { en, zh };
