// compiler.js: clang, in a worker.

import './preloaded';
import { commands, type Tree } from '@yowasp/clang';
import { serve } from '../../engine/remote';
import { type Compiled, type CompileErrors, type Files, unzipped } from '../program';
import { type CompileRequest, compile } from './compile';
import { preloaded } from './preloaded';

const precompiled: Tree = {};

const served = {
  async start(files: Files): Promise<void> {
    preloaded.files = files;
    await commands.clang(undefined, {}, { fetchProgress: () => undefined });
    preloaded.files = {};
  },
  async takeHeaders(files: Files): Promise<void> {
    for (const name of Object.keys(files))
      precompiled[name] = new Uint8Array(await unzipped(files, name).arrayBuffer());
  },
  compile: (request: CompileRequest): Promise<Compiled | CompileErrors> => compile({ ...request, precompiled }),
};

export type CompilerApi = typeof served;

serve(self as unknown as MessagePort, served);
