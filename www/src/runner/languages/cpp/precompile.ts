// Compiles what every C++ program needs. The site build runs this in Node.

import type { Command, Tree } from '@yowasp/clang';
import { headersFor } from '../../clang/headers';
import exceptions from '../../clang/include/exceptions.cpp';
import { flags } from '../../clang/options';
import { CPP_FLAGS } from './flags';

const COMMANDS = {
  'prelude.pch': [
    ...CPP_FLAGS,
    ...flags('-O1 -fpch-instantiate-templates -Xclang -fno-pch-timestamp -x c++-header prelude.h'),
  ],
  'exceptions.o': flags('-O1 -fwasm-exceptions -c exceptions.cpp'),
};

export async function precompile(clang: Command, name: keyof typeof COMMANDS): Promise<Uint8Array> {
  await clang(undefined, {}, { fetchProgress: () => undefined });
  const files = await clang([...COMMANDS[name], '-o', name], { ...headersFor(''), 'exceptions.cpp': exceptions });
  return (files as Tree)[name] as Uint8Array;
}
