// The command-line options for clang.

import { MAX_MEMORY } from '../program';

export interface CompileOptions {
  command: 'clang' | 'clang++';
  /** The source's name, which begins with `main.`. */
  file: string;
  flags: string[];
  usesPrecompiled: boolean;
}

export const flags = (text: string): string[] => text.trim().split(/\s+/);

/**
 * These flags stop the optimiser exploiting a bug more than an old compiler would. An out-of-bounds index calls the
 * sandbox.
 */
export const COMMON_FLAGS = flags(`
  -I. -DONLINE_JUDGE -D_WASI_EMULATED_PROCESS_CLOCKS -fwrapv -fno-strict-aliasing -fno-finite-loops
  -Xclang -fsanitize=array-bounds -Xclang -fsanitize-recover=array-bounds
  -Wno-everything -Wreturn-type -Wno-return-mismatch -Wuninitialized -Wformat -Wframe-larger-than -Wframe-larger-than=8000000
  -ferror-limit=0 -fno-caret-diagnostics -fdiagnostics-print-source-range-info`);

export const IMPORTS = { 'imports.txt': '__ubsan_handle_out_of_bounds\n' };

export const STACK_BYTES = 64 * 2 ** 20;

/** The stack is placed first, so that an overflow traps and does not overwrite other data. */
export const LINKING = flags(`
  -lwasi-emulated-process-clocks -lc-printscan-long-double -Wl,--allow-undefined-file=imports.txt
  -Wl,--stack-first,-z,stack-size=${STACK_BYTES},--max-memory=${STACK_BYTES + MAX_MEMORY}`);
