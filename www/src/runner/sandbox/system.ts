// The operating system that a compiled program sees: its streams, files and sleep.

import { ConsoleStdout, type Fd, File, OpenFile, PreopenDirectory, WASI, wasi } from '@bjorn3/browser_wasi_shim';
import type { Streams } from './streams';

/** The offset of the timeout, in nanoseconds, in a WASI clock subscription. */
const TIMEOUT_OFFSET = 24;

/** The input, which notes whether the program has asked for more than there is. */
class Input extends OpenFile {
  isExhausted = false;

  override fd_read(size: number): { ret: number; data: Uint8Array } {
    const read = super.fd_read(size);
    this.isExhausted ||= size > 0 && !read.data.length;
    return read;
  }
}

/** The working directory. `RunSettings.fileStem` says what its files are. */
class Directory extends PreopenDirectory {
  localFile: string | undefined;

  constructor(
    private readonly fileStem: string | undefined,
    private readonly openStream: (isWritten: boolean) => Fd,
  ) {
    super('/', new Map());
  }

  override path_open(_flags: number, path: string, openFlags: number): { ret: number; fd_obj: Fd | null } {
    const isWritten = (openFlags & wasi.OFLAGS_CREAT) !== 0;
    const isStream = this.fileStem === '*' || path.split('.')[0] === this.fileStem || /^dev\/std(?:in|out)$/.test(path);
    if (isStream) return { ret: wasi.ERRNO_SUCCESS, fd_obj: this.openStream(isWritten) };
    this.localFile ??= path;
    if (!isWritten) return { ret: wasi.ERRNO_NOENT, fd_obj: null };
    return { ret: wasi.ERRNO_SUCCESS, fd_obj: new ConsoleStdout(() => undefined) };
  }
}

export class System {
  readonly wasi: WASI;
  private readonly directory: Directory;
  private input: Input;

  /** `checkLimits` ends the program if it is past a limit. */
  constructor(input: string, streams: Streams, fileStem: string | undefined, checkLimits: () => void) {
    const file = new File(new TextEncoder().encode(input), { readonly: true });
    const output = (): Fd => new ConsoleStdout(streams.writeStdout);
    this.input = new Input(file);
    this.directory = new Directory(fileStem, (isWritten) => {
      if (!isWritten) this.input = new Input(file);
      return isWritten ? output() : this.input;
    });
    const descriptors = [this.input, output(), new ConsoleStdout(streams.writeStderr), this.directory];
    this.wasi = new WASI(['main'], [], descriptors, { debug: false });
    // Only sleeping calls this. The time is counted against the limit, and is not waited for.
    this.wasi.wasiImport.poll_oneoff = (subscription: number, event: number, _: number, count: number): number => {
      const memory = new DataView(this.wasi.inst.exports.memory.buffer);
      streams.sleep(Number(memory.getBigUint64(subscription + TIMEOUT_OFFSET, true)) / 1e9);
      checkLimits();
      new Uint8Array(memory.buffer, event, 32).fill(0);
      memory.setUint32(count, 1, true);
      return wasi.ERRNO_SUCCESS;
    };
  }

  get localFile(): string | undefined {
    return this.directory.localFile;
  }

  get isInputExhausted(): boolean {
    return this.input.isExhausted;
  }
}
