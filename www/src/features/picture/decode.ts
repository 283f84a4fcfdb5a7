// From a file to pixels, by the browser's own decoders.

import type { Worded } from '../../engine';
import type { PictureFault, Reader, Scan } from '../../engine/picture';
import { mostTextBytes } from '../../engine/playground';

export interface Decoded {
  bitmap: ImageBitmap;
  scan: Scan;
}

/** A phone allows no canvas as large as the largest picture. */
const STRIP_PIXELS = 1 << 21;

function scanOf(reader: Reader, bitmap: ImageBitmap): Scan {
  const { width, height } = bitmap;
  const [scan, rows] = [new reader.Scan(width, height), Math.min(height, Math.ceil(STRIP_PIXELS / width))];
  const canvas = Object.assign(document.createElement('canvas'), { width, height: rows });
  const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  for (let top = 0; top < height; top += rows) {
    context.clearRect(0, 0, width, rows);
    context.drawImage(bitmap, 0, -top);
    scan.addRows(new Uint8Array(context.getImageData(0, 0, width, Math.min(rows, height - top)).data.buffer));
  }
  return scan;
}

export async function decode(reader: Reader, file: Blob): Promise<Decoded | Worded<PictureFault>> {
  try {
    const bytes = new Uint8Array(await file.slice(0, mostTextBytes() + 1).arrayBuffer());
    const { fault } = reader.checkPicture(bytes);
    if (fault) return fault;
    // A new blob has no type, which the file's name may have given wrongly.
    const bitmap = await createImageBitmap(new Blob([bytes]));
    return { bitmap, scan: scanOf(reader, bitmap) };
  } catch (error) {
    if (error instanceof DOMException) return reader.damagedPicture().fault as Worded<PictureFault>;
    throw error;
  }
}
