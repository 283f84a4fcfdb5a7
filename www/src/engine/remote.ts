// Remote calls to a worker's functions, one at a time.

type Functions = Record<string, (...values: never[]) => unknown>;
interface Endpoint {
  onmessage: ((event: MessageEvent) => void) | null;
  postMessage(message: unknown): void;
}
type Reply = { value: unknown } | { error: string } | { progress: number };

/** Returns a function that reports the progress of the call under way. */
export function serve(endpoint: Endpoint, functions: Functions): (progress: number) => void {
  endpoint.onmessage = async ({ data: [name, values] }: MessageEvent<[string, never[]]>): Promise<void> => {
    try {
      endpoint.postMessage({ value: await functions[name]?.(...values) } satisfies Reply);
    } catch (error) {
      endpoint.postMessage({ error: String(error) } satisfies Reply);
    }
  };
  return (progress) => endpoint.postMessage({ progress } satisfies Reply);
}

/** The worker gave no answer in time, and has been ended. */
export class WorkerTimeout extends Error {}

export class Remote<Served extends Functions> {
  isClosed = false;
  onProgress: ((progress: number) => void) | undefined;
  private reject: ((reason: unknown) => void) | undefined;

  constructor(
    private readonly endpoint: Endpoint,
    private readonly end: () => void,
  ) {}

  get isBusy(): boolean {
    return this.reject !== undefined;
  }

  /** Calls a function in the worker. A failure terminates the worker, because its state is then unknown. */
  async call<Name extends keyof Served>(
    seconds: number,
    name: Name,
    ...values: Parameters<Served[Name]>
  ): Promise<Awaited<ReturnType<Served[Name]>>> {
    if (this.isClosed) throw new Error('the worker has ended');
    const timer = setTimeout(() => this.close(new WorkerTimeout('no answer')), seconds * 1000);
    return new Promise<Awaited<ReturnType<Served[Name]>>>((resolve, reject) => {
      this.reject = reject;
      this.endpoint.onmessage = ({ data }: MessageEvent<Reply>): void => {
        if ('progress' in data) this.onProgress?.(data.progress);
        else if ('error' in data) this.close(new Error(String(data.error)));
        else resolve(data.value as Awaited<ReturnType<Served[Name]>>);
      };
      this.endpoint.postMessage([name, values]);
    }).finally(() => {
      clearTimeout(timer);
      this.reject = undefined;
    });
  }

  close(reason?: unknown): void {
    if (!this.isClosed) this.end();
    this.isClosed = true;
    this.reject?.(reason);
  }
}
