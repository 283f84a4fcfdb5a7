// The page's side of the compiler's worker. It runs no code of the user's, so it needs no closed room.

import { Remote } from '../engine/remote';
import type { CompileOptions } from './clang/options';
import type { CompilerApi } from './clang/worker';
import { filesOf, Unavailable } from './packs';
import { type Compiled, type CompileErrors, unzipped } from './program';

const PATIENCE_SECONDS = 180;

export class Compiler {
  private remote: Remote<CompilerApi> | undefined;
  private hasHeaders = false;

  async compile(
    source: string,
    options: CompileOptions,
    isTraced: boolean,
    signal: AbortSignal,
  ): Promise<Compiled | CompileErrors> {
    const remote = await this.start(options, signal);
    signal.throwIfAborted();
    return remote.call(PATIENCE_SECONDS, 'compile', source, options, isTraced);
  }

  async start({ usesPrecompiled }: CompileOptions, signal: AbortSignal): Promise<Remote<CompilerApi>> {
    const remote = this.remote?.isClosed === false ? this.remote : await this.spawn(signal);
    if (usesPrecompiled && !this.hasHeaders) {
      await remote.call(PATIENCE_SECONDS, 'takeHeaders', await filesOf('headers'));
      this.hasHeaders = true;
    }
    return remote;
  }

  /** An idle compiler is kept, as it takes a while to start. */
  interrupt(): void {
    if (this.remote?.isBusy) this.remote.close();
  }

  close(): void {
    this.remote?.close();
  }

  private async spawn(signal: AbortSignal): Promise<Remote<CompilerApi>> {
    const files = await filesOf('clang');
    const script = URL.createObjectURL(await unzipped(files, 'compiler.js', 'text/javascript').blob());
    signal.throwIfAborted();
    const worker = new Worker(script);
    const remote = new Remote<CompilerApi>(worker, () => worker.terminate());
    worker.onerror = (): void => remote.close(new Unavailable('blocked'));
    this.remote = remote;
    this.hasHeaders = false;
    await remote.call(PATIENCE_SECONDS, 'start', files).finally(() => URL.revokeObjectURL(script));
    return remote;
  }
}
