import type { Language } from '../words';
import { en, type Words } from './en';
import { zh } from './zh';

export type AppWords = Words;

export const APP_WORDS: Record<Language, AppWords> = { en, zh };
