// A program's output streams, and the limits on its output and its time.

import type { RunOutcome } from '../program';

/** The output limit, which is far more than any correct output. */
const MAX_OUTPUT = 4 * 2 ** 20;
/**
 * A timeout with this much output counts as a flood, because on a slow machine a flood hits the time limit first. No
 * correct output is this long.
 */
const FLOOD_THRESHOLD = 700_000;
/** Standard error has a higher limit, because it may hold debug output. */
const MAX_STDERR = 64 * 2 ** 20;
const STDERR_TAIL_LENGTH = 2000;

export class Streams {
  /** The limit that has been exceeded. */
  exceeded: 'timed-out' | 'output-limit' | undefined;
  /** The end of the program's standard error. */
  stderr = '';
  output = '';
  private sleptSeconds = 0;
  private readonly began = performance.now();
  private readonly decoders = [new TextDecoder(), new TextDecoder()] as const;
  private stderrBytes = 0;

  constructor(private readonly seconds: number) {}

  readonly writeStdout = (bytes: Uint8Array): void => {
    if (this.output.length > MAX_OUTPUT) this.exceeded ??= 'output-limit';
    else this.output += this.decoders[0].decode(bytes, { stream: true });
  };

  readonly writeStderr = (bytes: Uint8Array): void => {
    this.stderrBytes += bytes.length;
    if (this.stderrBytes > MAX_STDERR) this.exceeded ??= 'output-limit';
    this.stderr = (this.stderr + this.decoders[1].decode(bytes, { stream: true })).slice(-STDERR_TAIL_LENGTH);
  };

  /** Counts a sleep against the time limit, without waiting. */
  sleep(seconds: number): void {
    this.sleptSeconds += seconds;
  }

  get busySeconds(): number {
    return (performance.now() - this.began) / 1000;
  }

  get isOver(): boolean {
    if (this.busySeconds + this.sleptSeconds > this.seconds)
      this.exceeded ??= this.output.length > FLOOD_THRESHOLD ? 'output-limit' : 'timed-out';
    return this.exceeded !== undefined;
  }

  /** `isInputExhausted` says that the program asked for input past the end, which may be why it never stops. */
  outcome(ending: Pick<RunOutcome, 'end'> & Partial<RunOutcome>, isInputExhausted = false): RunOutcome {
    const { output, stderr, exceeded, busySeconds, sleptSeconds } = this;
    const kind = sleptSeconds > this.seconds / 2 ? 'sleep' : isInputExhausted ? 'past-end-of-input' : undefined;
    const seconds = busySeconds + sleptSeconds;
    return { output, stderr, seconds, ...ending, ...(exceeded && { end: exceeded, fault: kind && { kind } }) };
  }
}

/** Whether the browser's own stack overflowed. Firefox has a different message for that. */
export const isStackOverflow = (error: unknown): boolean =>
  /call stack|too much recursion|stack overflow/i.test(String(error));
