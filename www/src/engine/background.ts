import { Explanation, isSlow, type Maze, type View } from '#bindings';
import source from '#worker';
import { cellsOf } from './index';
import type { Reply, Request } from './worker';

/** A blocked worker may fail late, or say nothing at all. */
const HANDSHAKE_MS = 3000;

export interface Job {
  maze: Maze;
  view: View;
  onProgress(share: number): void;
  onSolved(explanation: Explanation): void;
}

/** Runs one job at a time in a worker, or on the main thread where workers are blocked. */
export class Background {
  private worker: Worker | undefined;
  private url: string | undefined;
  private job: Job | undefined;
  private isBlocked = false;
  private handshake: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly module: WebAssembly.Module) {}

  isWorthIt(maze: Maze, view: View): boolean {
    return isSlow(cellsOf(maze), view.mode);
  }

  start(job: Job): void {
    this.cancel();
    this.job = job;
    try {
      if (!this.isBlocked) {
        this.worker ??= this.spawn();
        this.worker.postMessage({ maze: job.maze, view: job.view } satisfies Request);
        return;
      }
    } catch {
      // Some policies refuse the worker at once.
    }
    this.fallBack();
  }

  /** WebAssembly cannot be interrupted, so a busy worker is ended. */
  cancel(): void {
    if (this.job) this.dismiss();
    this.job = undefined;
  }

  private dismiss(): void {
    clearTimeout(this.handshake);
    this.worker?.terminate();
    this.worker = undefined;
  }

  private spawn(): Worker {
    this.url ??= URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
    const worker = new Worker(this.url);
    this.handshake = setTimeout(() => this.fallBack(), HANDSHAKE_MS);
    // An ended worker's messages may still be in the queue.
    worker.onerror = (): void => {
      if (worker === this.worker) this.fallBack();
    };
    worker.onmessage = ({ data }: MessageEvent<Reply>): void => {
      if (worker !== this.worker) return;
      if (data === 'ready') clearTimeout(this.handshake);
      else if ('progress' in data) this.job?.onProgress(data.progress);
      else this.finish(({ maze }) => Explanation.fromSolution(maze, data.solution));
    };
    worker.postMessage({ module: this.module } satisfies Request);
    return worker;
  }

  private finish(explain: (job: Job) => Explanation): void {
    const { job } = this;
    this.job = undefined;
    job?.onSolved(explain(job));
  }

  /** The pause lets the edit be painted, and lets the next edit of a stroke replace the job. */
  private fallBack(): void {
    const { job } = this;
    this.isBlocked = true;
    this.dismiss();
    setTimeout(() => {
      if (job === this.job) this.finish(({ maze, view }) => new Explanation(maze, view));
    }, 150);
  }
}
