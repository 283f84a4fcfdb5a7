// The page's side of the compiler's worker. The compiler runs no user code, so it needs no sandbox.

import { Remote, WorkerTimeout } from '../engine/remote';
import type { CompileRequest } from './clang/compile';
import type { CompileOptions } from './clang/options';
import type { CompilerApi } from './clang/worker';
import { filesOf, UnavailableError } from './packs';
import { type Compiled, type CompileErrors, unzipped } from './program';
import { isStackOverflow } from './sandbox/streams';

const TIMEOUT_SECONDS = 180;
/** Judges allow a compiler 10 to 30 seconds, and this one is several times slower. */
const COMPILE_SECONDS = 60;

/** The compiler may run out of time or of the browser's stack where a judge's would not. */
function asLimitOfOurs(error: unknown): CompileErrors {
  const feature = error instanceof WorkerTimeout ? 'long-compile' : isStackOverflow(error) ? 'deep-compile' : undefined;
  if (!feature) throw error;
  return { errors: [], fault: { kind: 'unsupported', feature, name: '' } };
}

export class Compiler {
  private remote: Remote<CompilerApi> | undefined;
  private hasHeaders = false;

  async compile(request: CompileRequest, signal: AbortSignal): Promise<Compiled | CompileErrors> {
    const remote = await this.start(request.options, signal);
    signal.throwIfAborted();
    return remote.call(COMPILE_SECONDS, 'compile', request).catch(asLimitOfOurs);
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
