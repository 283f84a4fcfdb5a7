import { en, type Words } from './en';
import type { Language } from './phrases';
import { zh } from './zh';

export * from './phrases';
export type { Words };

export const WORDS: Record<Language, Words> = { en, zh };
