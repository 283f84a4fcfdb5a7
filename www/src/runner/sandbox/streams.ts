// A program's output streams, and the limits on its output and its time.

import type { RunOutcome } from '../program';

/** The output limit, which is far more than any correct output. */
const MOST_OUTPUT = 4 * 2 ** 20;
/**
 * A timeout with this much output counts as a flood, because on a slow machine a flood hits the time limit first. No
 * correct output is this long.
 */
const SURE_FLOOD = 700_000;
/** Standard error has a higher limit, because it may hold debug output. */
const MOST_ERRORS = 64 * 2 ** 20;
const KEPT_ERRORS = 2000;

export class Streams {
  /** The limit that has been exceeded. */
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

/** Whether the browser's own stack overflowed. Firefox has a different message for that. */
export const isOverflow = (error: unknown): boolean =>
  /call stack|too much recursion|stack overflow/i.test(String(error));
