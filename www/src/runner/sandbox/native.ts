// Runs a compiled program.

import { ConsoleStdout, type Fd, File, OpenFile, PreopenDirectory, WASI, wasi } from '@bjorn3/browser_wasi_shim';
import { type CrashCause, MAX_MEMORY, type RunOutcome } from '../program';
import { isStackOverflow, Streams } from './streams';

/** The number of loop iterations and calls between checks of the clock. */
const FUEL = 20_000;
/** A stack pointer below this has run off the stack, which lies first in memory. */
const MIN_STACK_POINTER = 1024;

type Termination = Pick<RunOutcome, 'end' | 'fault'>;

/** An exception that is thrown through the program to end it. */
export class Stopped {
  constructor(readonly ending: Termination) {}
}

/** Any file that is read is the input, and any that is written is the output. */
class RedirectedDirectory extends PreopenDirectory {
  isUsed = false;

  constructor(private readonly open: (isWritten: boolean) => Fd) {
    super('/', new Map());
  }

  override path_open(_flags: number, _path: string, openFlags: number): { ret: number; fd_obj: Fd } {
    this.isUsed = true;
    return { ret: wasi.ERRNO_SUCCESS, fd_obj: this.open((openFlags & wasi.OFLAGS_CREAT) !== 0) };
  }
}

/** Decodes the data from clang's bounds check: a source location, two types, and the index. */
function indexFault({ buffer }: WebAssembly.Memory, data: number, passed: number): CrashCause & { kind: 'index' } {
  const view = new DataView(buffer);
  const word = (at: number): number => view.getUint32(at, true);
  const isWide = view.getUint16(word(data + 16) + 2, true) >> 1 > 5;
  const name = new Uint8Array(buffer, word(data + 12) + 4);
  const type = new TextDecoder().decode(name.subarray(0, name.indexOf(0))).split("'")[1] ?? '';
  const line = word(data + 4);
  const file = new Uint8Array(buffer, word(data), 5);
  const isOwn = new TextDecoder().decode(file) === 'main.';
  return { kind: 'index', line: isOwn ? line : undefined, index: isWide ? word(passed) | 0 : passed, type };
}

function faultOf({ message }: Error, stderr: string): CrashCause {
  const assertion = /(?:assertion .* failed: |Assertion failed: )(.*)\s*$/.exec(stderr)?.[1];
  if (assertion) return { kind: 'message', message: assertion.replace(/ \(main\..*/, '') };
  if (/by zero/i.test(message)) return { kind: 'division' };
  if (/out of bounds/i.test(message)) return { kind: 'address' };
  return { kind: 'message', message: stderr.trim().split('\n').pop() || message };
}

interface Exports {
  memory: WebAssembly.Memory;
  stack: WebAssembly.Global;
  _start(): void;
}

/** The callbacks through which an instrumented module reports its steps. */
export interface Hooks {
  enter(callee: number): void;
  leave(): void;
  site(site: number, frame: number): void;
  touch(address: number, lengthAndKind: number): void;
  /** Called before the module starts. */
  attach?(memory: WebAssembly.Memory): void;
}

const noop = (): void => undefined;
export const NO_HOOKS: Hooks = { enter: noop, leave: noop, site: noop, touch: noop };

export function runNative(module: WebAssembly.Module, input: string, seconds: number, hooks = NO_HOOKS): RunOutcome {
  const streams = new Streams(seconds);
  const stdin = new File(new TextEncoder().encode(input), { readonly: true });
  const open = (isWritten: boolean): Fd => (isWritten ? new ConsoleStdout(streams.writeStdout) : new OpenFile(stdin));
  const folder = new RedirectedDirectory(open);
  const system = new WASI(['main'], [], [open(false), open(true), new ConsoleStdout(streams.writeStderr), folder], {
    debug: false,
  });
  let negativeIndexLine: number | undefined;
  const stop = (ending: Termination): never => {
    throw new Stopped(ending);
  };
  const isTooLarge = (): boolean => exports.memory.buffer.byteLength > MAX_MEMORY;
  const mazewalk = {
    ...hooks,
    tick: (): number => (streams.isOver ? stop({ end: 'timed-out' }) : FUEL),
    grown: (pages: number): number => (pages < 0 || isTooLarge() ? stop({ end: 'memory' }) : pages),
  };
  const outOfBounds = (data: number, index: number): void => {
    const fault = indexFault(exports.memory, data, index);
    // Many accepted programs look at the cell before the first, and only then test whether it is inside.
    if (fault.index === -1) negativeIndexLine ??= fault.line;
    else stop({ end: 'crashed', fault });
  };
  const imports = {
    wasi_snapshot_preview1: system.wasiImport,
    env: { __ubsan_handle_out_of_bounds: outOfBounds },
    mazewalk,
  };
  const exports = new WebAssembly.Instance(module, imports).exports as unknown as Exports;
  hooks.attach?.(exports.memory);
  const endingOf = (): Termination => {
    try {
      const status = isTooLarge() ? stop({ end: 'memory' }) : system.start({ exports });
      return status ? { end: 'crashed', fault: { kind: 'status', status } } : { end: 'printed' };
    } catch (error) {
      if (error instanceof Stopped) return error.ending;
      if (isStackOverflow(error) || exports.stack.value < MIN_STACK_POINTER) return { end: 'stack' };
      return { end: 'crashed', fault: faultOf(error as Error, streams.outcome({ end: 'crashed' }).stderr) };
    }
  };
  return streams.outcome({ ...endingOf(), negativeIndexLine, usedFile: folder.isUsed });
}
