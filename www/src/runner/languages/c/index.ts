import { COMMON_FLAGS, type CompileOptions, flags } from '../../clang/options';
import type { ProgramLanguage } from '../language';
import { hasInclude, hasMain, hasSolution, isProgram, LITERALS, programsIn } from './syntax';

const ONLY_CPP =
  /\b(?:namespace|class|template|operator|bool|true|false|cin|cout)\b|::|#\s*include\s*[<"](?:\w+|bits\/.*)[>"]/;

/** The build steps of a language that clang compiles. */
export const builtByClang = (options: CompileOptions): Pick<ProgramLanguage, 'packs' | 'warmUp' | 'build'> => ({
  packs: options.usesPrecompiled ? ['sandbox', 'clang', 'headers'] : ['sandbox', 'clang'],
  warmUp: ({ compiler, signal }) => compiler.start(options, signal),
  build: (text, isTraced, { compiler, signal, harness }) =>
    compiler.compile({ source: text, options, isTraced, harness }, signal),
});

export const c: ProgramLanguage = {
  name: 'C',
  extensions: ['c'],
  starter: 'c',
  isProgram,
  isComplete: (text) => hasMain(text) || hasSolution(text),
  matches: (text) => hasInclude(text) && !ONLY_CPP.test(text),
  cleanUp(repairs) {
    repairs.extractFromPost(programsIn);
    repairs.normalisePunctuation(LITERALS);
    // A browser has stripped `<stdio.h>` as a tag. Any header will do, because the usual ones are always included.
    repairs.apply('headers', repairs.text.replace(/^([ \t]*#[ \t]*include)[ \t]*$/gm, '$1 <stdio.h>'));
  },
  ...builtByClang({
    command: 'clang',
    file: 'main.c',
    flags: [...COMMON_FLAGS, ...flags('-std=gnu11 -fgnu89-inline -include prelude.h')],
    usesPrecompiled: false,
  }),
  isCompiled: true,
  runtime: 'wasm',
  limits: { run: 4, close: 1.5, all: 8, shrinking: 2.5 },
};
