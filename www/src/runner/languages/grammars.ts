// The editor's grammar for each language. They are separate from the languages because only editor.js needs them.

import type { Extension } from '@codemirror/state';
import type { LanguageId } from '.';
import { grammar as cpp } from './cpp/grammar';
import { grammar as python } from './python/grammar';

export const GRAMMARS: Record<LanguageId, () => Extension> = { c: cpp, cpp, python };
