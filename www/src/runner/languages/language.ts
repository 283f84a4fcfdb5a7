// What the page needs of a programming language. Its folder also has `grammar.ts` for the editor, and `runtime.ts`
// unless it compiles to WebAssembly.

import type { Compiler } from '../compiler';
import type { Pack } from '../packs';
import type { Compiled, CompileErrors, RuntimeName } from '../program';
import type { Repairs } from '../source/repairs';

/** In seconds. The judges allow 1 for a whole input, on machines that are slower than most browsers'. */
export interface TimeLimits {
  run: number;
  /** For the whole of judging. */
  all: number;
  shrinking: number;
  /** A timeout on a maze of more cells than this is not held against the program. */
  timedCells?: number;
}

export interface BuildTools {
  compiler: Compiler;
  signal: AbortSignal;
}

export interface ProgramLanguage {
  name: string;
  /** Of its files, in lower case. */
  extensions: string[];
  /** Which of a problem's starter programs is in it. */
  starter: 'c' | 'python';

  // Detecting.

  /** Whether a text is, or holds, a program in it. */
  isProgram(text: string): boolean;
  /** Whether a text stands by itself, and is not a part to be pasted into a program. */
  isWhole(text: string): boolean;
  /** Whether some code should be taken for this language. The first in the registry that says so is taken. */
  claims(text: string): boolean;

  // Cleaning up.

  /** Repairs pasted code, after the repairs that all languages share. */
  cleanUp(repairs: Repairs): void;

  // Building.

  /** What it needs of run/. */
  packs: Pack[];
  /** It downloads a compiler, and not an interpreter. */
  isCompiled: boolean;
  warmUp(tools: BuildTools): Promise<unknown>;
  /** With `isTraced`, the build is one that can be recorded. */
  build(text: string, isTraced: boolean, tools: BuildTools): Promise<Compiled | CompileErrors>;

  // Running and recording, which its runtime does in the sandbox.

  runtime: RuntimeName;
  limits: TimeLimits;
}
