// Each language's grammar. They are apart from the languages themselves, as only editor.js needs them.

import type { Extension } from '@codemirror/state';
import type { LanguageId } from '.';
import { grammar as cpp } from './cpp/grammar';
import { grammar as python } from './python/grammar';

export const GRAMMARS: Record<LanguageId, () => Extension> = { c: cpp, cpp, python };
