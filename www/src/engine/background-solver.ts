import { Explanation, type Maze, type View } from '#bindings';
import type { SolverReply, SolverRequest } from './solver-worker';
import script from './solver-worker?source';

/** A blocked worker may fail late or never respond. */
const HANDSHAKE_MS = 3000;

export interface SolverJob {
  maze: Maze;
  view: View;
  onProgress(fraction: number): void;
  onSolved(explanation: Explanation): void;
}

let source: string | undefined;

/** Runs one job at a time in a worker, or on the main thread where workers are blocked. */
export class BackgroundSolver {
  private worker: Worker | undefined;
  private job: SolverJob | undefined;
  private isBlocked = false;
  private handshake: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly module: WebAssembly.Module,
    readonly shouldUseWorker: (maze: Maze, view: View) => boolean,
  ) {}

  start(job: SolverJob): void {
    this.cancel();
    this.job = job;
    try {
      if (!this.isBlocked) {
        this.worker ??= this.spawn();
        this.worker.postMessage({ maze: job.maze, view: job.view } satisfies SolverRequest);
        return;
      }
    } catch {
      // Some content policies make the `Worker` constructor throw.
    }
    this.fallBack();
  }

  /** WebAssembly cannot be interrupted, so a busy worker is ended. */
  cancel(): void {
    if (this.job) this.terminate();
    this.job = undefined;
  }

  close(): void {
    this.job = undefined;
    this.terminate();
  }

  /** Ends the worker unless it is busy, because its memory never shrinks. The next job starts another. */
  release(): void {
    if (!this.job) this.terminate();
  }

  private terminate(): void {
    clearTimeout(this.handshake);
    this.worker?.terminate();
    this.worker = undefined;
  }

  private spawn(): Worker {
    source ??= URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
    const worker = new Worker(source);
    this.handshake = setTimeout(() => this.fallBack(), HANDSHAKE_MS);
    // An ended worker's messages may still be in the queue.
    worker.onerror = (): void => {
      if (worker === this.worker) this.fallBack();
    };
    worker.onmessage = ({ data }: MessageEvent<SolverReply>): void => {
      if (worker !== this.worker) return;
      if (data === 'ready') clearTimeout(this.handshake);
      else if ('progress' in data) this.job?.onProgress(data.progress);
      else this.finish(({ maze, view }) => Explanation.fromSolution(maze, data.solution, view));
    };
    worker.postMessage({ module: this.module } satisfies SolverRequest);
    return worker;
  }

  private finish(explain: (job: SolverJob) => Explanation): void {
    const { job } = this;
    this.job = undefined;
    job?.onSolved(explain(job));
  }

  /**
   * Solves on the main thread, after a delay that lets the edit be painted and lets a stroke's next edit replace the
   * job.
   */
  private fallBack(): void {
    const { job } = this;
    this.isBlocked = true;
    this.terminate();
    setTimeout(() => {
      if (job === this.job) this.finish(({ maze, view }) => new Explanation(maze, view));
    }, 150);
  }
}
