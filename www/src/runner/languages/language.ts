// The interface of a programming language. A language's folder also has `grammar.ts` for the editor, and `runtime.ts`
// unless it compiles to WebAssembly.

import type { Harness } from '../../engine/playground';
import type { Compiler } from '../compiler';
import type { Pack } from '../packs';
import type { Compiled, CompileErrors, RuntimeName } from '../program';
import type { Repairs } from '../source/repairs';

/** Time limits in seconds. The judges allow 1 second per input, on machines that are slower than most browsers. */
export interface TimeLimits {
  run: number;
  /** A run that takes longer than this may be too slow for a judge. */
  close: number;
  /** The budget for judging, which the trials at full size may stretch to four times. */
  all: number;
  shrinking: number;
  /** A timeout on a maze of more cells than this is not held against the program. */
  timedCells?: number;
}

export interface BuildTools {
  compiler: Compiler;
  signal: AbortSignal;
  harness?: Harness | undefined;
}

export interface ProgramLanguage {
  name: string;
  /** File extensions, in lower case, the usual one first. */
  extensions: string[];
  /** The key of the problem's starter program for this language. */
  starter: 'c' | 'python';

  // Detecting.

  /** Whether a text is or contains a program in this language. */
  isProgram(text: string): boolean;
  /** Whether a text is a complete program, and not a fragment to paste into one. */
  isComplete(text: string): boolean;
  /** Whether code should be treated as this language. The first match in the registry wins. */
  matches(text: string): boolean;

  // Cleaning up.

  /** Repairs pasted code, after the repairs that all languages share. */
  cleanUp(repairs: Repairs): void;

  // Building.

  /** The packs in run/ that the language needs. */
  packs: Pack[];
  /** Whether the language downloads a compiler, and not an interpreter. */
  isCompiled: boolean;
  warmUp(tools: BuildTools): Promise<unknown>;
  /** With `isTraced`, the build is one that can be recorded. */
  build(text: string, isTraced: boolean, tools: BuildTools): Promise<Compiled | CompileErrors>;

  // Running and recording, which the runtime does in the sandbox.

  runtime: RuntimeName;
  limits: TimeLimits;
}
