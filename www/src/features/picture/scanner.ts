// Scans a picture in a worker, because a large one takes seconds, or on the main thread if workers are blocked.

import type { FileReaders, Scanning } from '../../engine/picture';
import { Remote, serve } from '../../engine/remote';

export type Scanner = Remote<Scanning>;

/** A blocked worker may never respond. */
const HANDSHAKE_SECONDS = 3;
export const WORKING_SECONDS = 120;

function inWorker(reader: FileReaders): Scanner {
  const address = URL.createObjectURL(new Blob([reader.scanningWorker], { type: 'text/javascript' }));
  const worker = new Worker(address);
  const scanner: Scanner = new Remote(worker, () => {
    worker.terminate();
    URL.revokeObjectURL(address);
  });
  worker.onerror = (event): void => scanner.close(event);
  return scanner;
}

function here(reader: FileReaders): Scanner {
  const { port1, port2 } = new MessageChannel();
  const scanning = reader.scanning();
  serve(port2, scanning);
  return new Remote(port1, () => {
    port2.close();
    scanning.free();
  });
}

export async function startScanner(reader: FileReaders, { width, height }: ImageBitmap): Promise<Scanner> {
  const module = await reader.load();
  const begin = async (make: typeof here, seconds: number): Promise<Scanner> => {
    const scanner = make(reader);
    await scanner.call(seconds, 'begin', module, width, height);
    return scanner;
  };
  return begin(inWorker, HANDSHAKE_SECONDS).catch(() => begin(here, WORKING_SECONDS));
}
