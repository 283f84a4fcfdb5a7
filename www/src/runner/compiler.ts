// The page's side of the compiler's worker. It runs no code of the user's, so it needs no closed room.

import { Remote } from '../engine/remote';
import type { Served } from './clang/worker';
import { filesOf, Unavailable } from './packs';
import { type Compiled, type Refused, unzipped } from './program';

const PATIENCE_SECONDS = 180;

export class Compiler {
  private remote: Remote<Served> | undefined;
  private hasHeaders = false;

  async compile(
    source: string,
    language: 'c' | 'cpp',
    isWatched: boolean,
    signal: AbortSignal,
  ): Promise<Compiled | Refused> {
    const remote = await this.start(language, signal);
    signal.throwIfAborted();
    return remote.call(PATIENCE_SECONDS, 'compile', source, language, isWatched);
  }

  async start(language: 'c' | 'cpp', signal: AbortSignal): Promise<Remote<Served>> {
    const remote = this.remote?.isClosed === false ? this.remote : await this.spawn(signal);
    if (language === 'cpp' && !this.hasHeaders) {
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

  private async spawn(signal: AbortSignal): Promise<Remote<Served>> {
    const files = await filesOf('clang');
    const script = URL.createObjectURL(await unzipped(files, 'compiler.js', 'text/javascript').blob());
    signal.throwIfAborted();
    const worker = new Worker(script);
    const remote = new Remote<Served>(worker, () => worker.terminate());
    worker.onerror = (): void => remote.close(new Unavailable('blocked'));
    [this.remote, this.hasHeaders] = [remote, false];
    await remote.call(PATIENCE_SECONDS, 'start', files).finally(() => URL.revokeObjectURL(script));
    return remote;
  }
}
