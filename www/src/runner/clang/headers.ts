// The headers that programs are compiled with, beside the compiler's own.

import type { Tree } from '@yowasp/clang';
import assertionHandler from './include/assertion-handler.h';
import gnu from './include/gnu.h';
import pbDs from './include/pb-ds.h';
import prelude from './include/prelude.h';

const each = (names: string, text: string): Tree => Object.fromEntries(names.split(' ').map((name) => [name, text]));

/** The standard headers that the prelude leaves out for their size, each with the names that need it. */
const ON_DEMAND: Record<string, RegExp> = {
  random: /\b(?:mt19937|minstd_rand|random_device|seed_seq)|_(?:distribution|engine)\b/,
  chrono: /\bchrono_literals\b|\bthis_thread\b/,
  complex: /\bcomplex\s*</,
  valarray: /\bvalarray\b/,
  ranges: /\b(?:ranges|views)::|(?:::|namespace\s+)(?:ranges|views)\b/,
  optional: /\b(?:optional\s*<|nullopt)/,
  variant: /\bvariant\s*</,
  any: /\bany_cast\b/,
  span: /\bspan\s*</,
  numbers: /\bnumbers::/,
  format: /\bformat\s*\(\s*"/,
  regex: /\bregex\b/,
  forward_list: /\bforward_list\b/,
  charconv: /\b(?:from|to)_chars\b/,
  cinttypes: /\b(?:PRI|SCN)[diux]\d+\b/,
  cfenv: /\bfe[gs]etround\b/,
  typeindex: /\btype_index\b/,
  thread: /\b(?:this_)?thread\b/,
  mutex: /\bmutex\b/,
  atomic: /\batomic\s*</,
};

const TR1 = `#pragma once
namespace std::tr1 { using std::unordered_map, std::unordered_set, std::hash; }`;

/** Programs raise the stack's limit, which needs no raising here. */
const RESOURCE = `#pragma once
typedef unsigned long long rlim_t;
struct rlimit { rlim_t rlim_cur, rlim_max; };
enum { RLIMIT_STACK = 3, RLIM_INFINITY = -1 };
static inline int getrlimit(int resource, struct rlimit *limit) { limit->rlim_cur = limit->rlim_max = -1; return 0; }
static inline int setrlimit(int resource, const struct rlimit *limit) { return 0; }`;

export function headersFor(source: string): Tree {
  const needed = Object.entries(ON_DEMAND).filter(([, names]) => names.test(source));
  const all = needed.map(([header]) => `#include <${header}>\n`).join('');
  return {
    'prelude.h': prelude,
    'gnu.h': gnu,
    __assertion_handler: assertionHandler,
    bits: { 'stdc++.h': all, 'extc++.h': all + pbDs },
    ext: {
      pb_ds: {
        ...each('assoc_container.hpp tree_policy.hpp hash_policy.hpp priority_queue.hpp trie_policy.hpp', pbDs),
        detail: each('standard_policies.hpp', pbDs),
      },
      ...each('rope numeric algorithm', ''),
    },
    tr1: each('unordered_map unordered_set', TR1),
    sys: { 'resource.h': RESOURCE },
    // The prelude replaces the first few. Templates often include the others and use nothing of them.
    ...each('stdafx.h StdAfx.h pch.h conio.h windows.h Windows.h tchar.h process.h', ''),
    ...each('immintrin.h x86intrin.h emmintrin.h xmmintrin.h nmmintrin.h csignal signal.h csetjmp setjmp.h', ''),
    ...each('iostream.h fstream.h iomanip.h', 'using namespace std;'),
  };
}
