// How clang is called.

export interface CompileOptions {
  command: 'clang' | 'clang++';
  /** The source's name, which begins with `main.`. */
  file: string;
  flags: string[];
  usesPrecompiled: boolean;
}

export const flags = (text: string): string[] => text.trim().split(/\s+/);

/** The optimiser may not make more of a slip than an old compiler would. An index past an array calls the room. */
export const COMMON_FLAGS = flags(`
  -I. -DONLINE_JUDGE -D_WASI_EMULATED_PROCESS_CLOCKS -fwrapv -fno-strict-aliasing -fno-finite-loops
  -Xclang -fsanitize=array-bounds -Xclang -fsanitize-recover=array-bounds
  -Wno-everything -Wreturn-type -Wuninitialized -ferror-limit=0 -fno-caret-diagnostics`);

export const IMPORTS = { 'imports.txt': '__ubsan_handle_out_of_bounds\n' };

/** With the stack first, its overflow is a trap and not a write to other data. */
export const LINKING = flags(`
  -lwasi-emulated-process-clocks -Wl,--stack-first,-z,stack-size=33554432,--allow-undefined-file=imports.txt`);
