import { flags } from '../../clang/options';
import { builtByClang, c } from '../c';
import type { ProgramLanguage } from '../language';
import { CPP_FLAGS } from './flags';

/** C++ is detected, cleaned up and run in the same way as C. */
export const cpp: ProgramLanguage = {
  ...c,
  name: 'C++',
  extensions: ['cpp', 'cc', 'cxx'],
  matches: () => true,
  ...builtByClang({
    command: 'clang++',
    file: 'main.cpp',
    // One precompiled header serves both the judged build and the traced one, whose flags differ.
    flags: [...CPP_FLAGS, ...flags('-Xclang -fno-validate-pch -include-pch prelude.pch')],
    usesPrecompiled: true,
  }),
};
