// What a program prints, and the limits on that and on its time.

import type { RunOutcome } from '../program';

/** Far more than any right output. */
const MOST_OUTPUT = 4 * 2 ** 20;
/** On a slow machine a flood runs out of time first, but has still printed more than any right output. */
const SURE_FLOOD = 700_000;
/** Standard error may hold a program's debugging, so it gets more room. */
const MOST_ERRORS = 64 * 2 ** 20;
const KEPT_ERRORS = 2000;

export class Streams {
  /** The limit that has been passed. */
  passed: 'timed-out' | 'flooded' | undefined;
  private readonly began = performance.now();
  private readonly decoders = [new TextDecoder(), new TextDecoder()] as const;
  private output = '';
  private errors = '';
  private errorBytes = 0;

  constructor(private readonly seconds: number) {}

  readonly print = (bytes: Uint8Array): void => {
    if (this.output.length > MOST_OUTPUT) this.passed ??= 'flooded';
    else this.output += this.decoders[0].decode(bytes, { stream: true });
  };

  readonly complain = (bytes: Uint8Array): void => {
    this.errorBytes += bytes.length;
    if (this.errorBytes > MOST_ERRORS) this.passed ??= 'flooded';
    this.errors = (this.errors + this.decoders[1].decode(bytes, { stream: true })).slice(-KEPT_ERRORS);
  };

  get isOver(): boolean {
    if (performance.now() - this.began > this.seconds * 1000)
      this.passed ??= this.output.length > SURE_FLOOD ? 'flooded' : 'timed-out';
    return this.passed !== undefined;
  }

  outcome(ending: Pick<RunOutcome, 'end'> & Partial<RunOutcome>): RunOutcome {
    const { output, errors, passed } = this;
    return {
      output,
      errors,
      seconds: (performance.now() - this.began) / 1000,
      ...ending,
      ...(passed && { end: passed, fault: undefined }),
    };
  }
}

/** The browser's own stack has run out. Firefox has an error of its own for that. */
export const isOverflow = (error: unknown): boolean =>
  /call stack|too much recursion|stack overflow/i.test(String(error));
