// Scans a picture in a worker, because a large one takes seconds, or on the main thread if workers are blocked.

import type { FileReaders, ScannerApi } from '../../engine/picture';
import { Remote, serve } from '../../engine/remote';

export type Scanner = Remote<ScannerApi>;

/** A blocked worker may never respond. */
const HANDSHAKE_SECONDS = 3;
export const SCAN_TIMEOUT_SECONDS = 120;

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

function onMainThread(reader: FileReaders): Scanner {
  const { port1, port2 } = new MessageChannel();
  const api = reader.createScannerApi();
  serve(port2, api);
  return new Remote(port1, () => {
    port2.close();
    api.free();
  });
}

export async function startScanner(reader: FileReaders, { width, height }: ImageBitmap): Promise<Scanner> {
  const module = await reader.load();
  const begin = async (make: typeof onMainThread, seconds: number): Promise<Scanner> => {
    const scanner = make(reader);
    await scanner.call(seconds, 'begin', module, width, height);
    return scanner;
  };
  return begin(inWorker, HANDSHAKE_SECONDS).catch(() => begin(onMainThread, SCAN_TIMEOUT_SECONDS));
}
