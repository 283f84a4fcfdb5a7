// Precompiles the C++ prelude. The site build runs this in Node.

import type { Command, Tree } from '@yowasp/clang';
import { HEADERS } from '../../clang/headers';
import { CPP_FLAGS } from './flags';

export async function precompile(clang: Command): Promise<Uint8Array> {
  const flags = ['-O1', '-fpch-instantiate-templates', '-Xclang', '-fno-pch-timestamp', '-x', 'c++-header'];
  await clang(undefined, {}, { fetchProgress: () => undefined });
  const files = await clang([...CPP_FLAGS, ...flags, 'prelude.h', '-o', 'prelude.pch'], HEADERS);
  return (files as Tree)['prelude.pch'] as Uint8Array;
}
