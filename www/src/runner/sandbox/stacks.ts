// Deep recursion. A worker's stack holds only a few thousand calls, so a deeper call moves to a new stack, where the
// browser can switch stacks (JavaScript Promise Integration). crates/trace/src/compiled/rewrite.rs adds the checks.

type WasmFunction = (...values: unknown[]) => unknown;

interface StackSwitching {
  Suspending: new (imported: WasmFunction) => WasmFunction;
  promising(exported: WasmFunction): (...values: unknown[]) => Promise<unknown>;
}

const { Suspending, promising } = WebAssembly as Partial<StackSwitching>;

/** The part of each stack that is used, in the module's estimated bytes. The rest is a margin for that estimate. */
const ROOM = 250_000;
/** A small input gets 40 MB, more than most judges give, and one of a million cells gets about 500 MB. */
const MIN_STACKS = 160;
const MAX_STACKS = 2000;
const INPUT_BYTES_PER_STACK = 50;

export class Stacks {
  private exports: Record<string, unknown> = {};
  private depth = 0;
  private deepest = 0;
  private readonly limit: number;

  /** The limit grows with the input, so that endless recursion on a small one ends soon. */
  constructor(inputBytes: number) {
    this.limit = Math.min(MIN_STACKS + inputBytes / INPUT_BYTES_PER_STACK, MAX_STACKS);
  }

  get usedBytes(): number {
    return this.deepest * ROOM;
  }

  /** The module's import. It is called only during `run`. */
  get onNewStack(): WasmFunction {
    const call = async (...values: unknown[]): Promise<unknown> => {
      // The caller is suspended first, or the calls between the stacks would pile up.
      await undefined;
      return this.call(String(values.pop()), values);
    };
    return Suspending ? new Suspending(call) : call;
  }

  /** Runs the module's `_start`. */
  async run(exports: object): Promise<void> {
    this.exports = exports as Record<string, unknown>;
    await this.call('_start', []);
  }

  private async call(name: string, values: unknown[]): Promise<unknown> {
    const exported = this.exports[name] as WasmFunction;
    if (!promising) return exported(...values);
    if (++this.depth > this.limit) throw new RangeError('stack overflow');
    this.deepest = Math.max(this.deepest, this.depth);
    (this.exports.room as WebAssembly.Global).value = ROOM;
    try {
      return await promising(exported)(...values);
    } finally {
      this.depth--;
    }
  }
}
