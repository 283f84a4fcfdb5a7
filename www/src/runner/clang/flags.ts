// How clang is called.

import assertionHandler from './assertion-handler.h';
import prelude from './prelude.h';

const words = (text: string): string[] => text.trim().split(/\s+/);

/** Headers that other compilers have. The prelude stands in for them. */
const EMPTY = words('stdafx.h StdAfx.h pch.h conio.h windows.h Windows.h tchar.h process.h');
const USING_STD = words('iostream.h fstream.h iomanip.h');

export const HEADERS = {
  'prelude.h': prelude,
  __assertion_handler: assertionHandler,
  bits: { 'stdc++.h': '' },
  ...Object.fromEntries(EMPTY.map((name) => [name, ''])),
  ...Object.fromEntries(USING_STD.map((name) => [name, 'using namespace std;'])),
};

/** The optimiser may not make more of a slip than an old compiler would. An index past an array calls the room. */
const COMMON = words(`
  -I. -DONLINE_JUDGE -D_WASI_EMULATED_PROCESS_CLOCKS -fwrapv -fno-strict-aliasing -fno-finite-loops
  -Xclang -fsanitize=array-bounds -Xclang -fsanitize-recover=array-bounds
  -Wno-everything -Wreturn-type -Wuninitialized -ferror-limit=0 -fno-caret-diagnostics`);

export const FLAGS = {
  c: [...COMMON, ...words('-std=gnu11 -fgnu89-inline')],
  cpp: [
    ...COMMON,
    ...words(`
      -std=gnu++17 -fno-exceptions -fno-strict-return
      -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST
      -D_LIBCPP_ENABLE_CXX17_REMOVED_BINDERS -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE
      -D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION`),
  ],
};

/** One precompiled header serves both the judged build and the watched one, whose flags differ. */
export const PRELUDE = {
  c: words('-include prelude.h'),
  cpp: words('-Xclang -fno-validate-pch -include-pch prelude.pch'),
};

export const IMPORTS = { 'imports.txt': '__ubsan_handle_out_of_bounds\n' };

/** With the stack first, its overflow is a trap and not a write to other data. */
export const LINKING = words(`
  -lwasi-emulated-process-clocks -Wl,--stack-first,-z,stack-size=33554432,--allow-undefined-file=imports.txt`);
