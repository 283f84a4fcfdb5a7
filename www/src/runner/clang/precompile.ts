// The build runs this, in Node.

import type { Command, Tree } from '@yowasp/clang';
import { FLAGS, HEADERS } from './flags';

export async function precompile(clang: Command): Promise<Uint8Array> {
  const flags = ['-O1', '-fpch-instantiate-templates', '-Xclang', '-fno-pch-timestamp', '-x', 'c++-header'];
  await clang(undefined, {}, { fetchProgress: () => undefined });
  const files = await clang([...FLAGS.cpp, ...flags, 'prelude.h', '-o', 'prelude.pch'], HEADERS);
  return (files as Tree)['prelude.pch'] as Uint8Array;
}
