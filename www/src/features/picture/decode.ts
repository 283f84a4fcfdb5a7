// Decodes a file into pixels with the browser's own decoders.

import type { WithMessage } from '../../engine';
import type { FileReaders, PictureFault } from '../../engine/picture';
import { maxTextBytes } from '../../engine/playground';
import { SCAN_TIMEOUT_SECONDS, type Scanner, startScanner } from './scanner';

export interface DecodedPicture {
  bitmap: ImageBitmap;
  scanner: Scanner;
}

/** The picture is read in strips, because phones allow no canvas as large as the largest picture. */
const STRIP_PIXELS = 1 << 21;

async function scannerOf(reader: FileReaders, bitmap: ImageBitmap): Promise<Scanner> {
  const { width, height } = bitmap;
  const scanner = await startScanner(reader, bitmap);
  const rows = Math.min(height, Math.ceil(STRIP_PIXELS / width));
  const canvas = Object.assign(document.createElement('canvas'), { width, height: rows });
  const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  for (let top = 0; top < height; top += rows) {
    context.clearRect(0, 0, width, rows);
    context.drawImage(bitmap, 0, -top);
    const { data } = context.getImageData(0, 0, width, Math.min(rows, height - top));
    await scanner.call(SCAN_TIMEOUT_SECONDS, 'addRows', new Uint8Array(data.buffer));
  }
  return scanner;
}

export async function decode(reader: FileReaders, file: Blob): Promise<DecodedPicture | WithMessage<PictureFault>> {
  try {
    const bytes = new Uint8Array(await file.slice(0, maxTextBytes() + 1).arrayBuffer());
    const { fault } = reader.checkPicture(bytes);
    if (fault) return fault;
    // A new blob drops the MIME type, which may be wrong because it comes from the file name.
    const bitmap = await createImageBitmap(new Blob([bytes]));
    return { bitmap, scanner: await scannerOf(reader, bitmap) };
  } catch (error) {
    if (error instanceof DOMException) return reader.damagedPicture().fault as WithMessage<PictureFault>;
    throw error;
  }
}
