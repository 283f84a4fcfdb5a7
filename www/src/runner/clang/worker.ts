// compiler.js: clang, in a worker.

import './preloaded';
import { commands, type Tree } from '@yowasp/clang';
import { serve } from '../../engine/remote';
import { type Compiled, type CompileErrors, type Files, unzipped } from '../program';
import { compile } from './compile';
import type { CompileOptions } from './options';
import { preloaded } from './preloaded';

let precompiled: Tree = {};

const served = {
  async start(files: Files): Promise<void> {
    preloaded.files = files;
    await commands.clang(undefined, {}, { fetchProgress: () => undefined });
    preloaded.files = {};
  },
  async takeHeaders(files: Files): Promise<void> {
    precompiled = { 'prelude.pch': new Uint8Array(await unzipped(files, 'prelude.pch').arrayBuffer()) };
  },
  compile: (source: string, options: CompileOptions, isTraced: boolean): Promise<Compiled | CompileErrors> =>
    compile({ source, options, isTraced, precompiled }),
};

export type CompilerApi = typeof served;

serve(self as unknown as MessagePort, served);
