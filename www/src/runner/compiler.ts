// The page's side of the compiler's worker. The compiler runs no user code, so it needs no sandbox.

import { Remote } from '../engine/remote';
import type { CompileOptions } from './clang/options';
import type { CompilerApi } from './clang/worker';
import { filesOf, UnavailableError } from './packs';
import { type Compiled, type CompileErrors, unzipped } from './program';

const TIMEOUT_SECONDS = 180;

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
    return remote.call(TIMEOUT_SECONDS, 'compile', source, options, isTraced);
  }

  async start({ usesPrecompiled }: CompileOptions, signal: AbortSignal): Promise<Remote<CompilerApi>> {
    const remote = this.remote?.isClosed === false ? this.remote : await this.spawn(signal);
    if (usesPrecompiled && !this.hasHeaders) {
      await remote.call(TIMEOUT_SECONDS, 'takeHeaders', await filesOf('headers'));
      this.hasHeaders = true;
    }
    return remote;
  }

  /** Terminates the compiler only if it is busy, because it is slow to start. */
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
    worker.onerror = (): void => remote.close(new UnavailableError('blocked'));
    this.remote = remote;
    this.hasHeaders = false;
    await remote.call(TIMEOUT_SECONDS, 'start', files).finally(() => URL.revokeObjectURL(script));
    return remote;
  }
}
