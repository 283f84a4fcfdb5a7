// Files in and out.

import { limits } from '../engine';

function encodingOf(bytes: Uint8Array): string | undefined {
  const [first, second, third, fourth] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0 && fourth === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second && third === 0)) return 'utf-16be';
  return undefined;
}

/** A file's text, or nothing if it is past the limit. */
export async function readFile(file: Blob): Promise<string | undefined> {
  if (file.size > limits().textBytes) return undefined;
  const bytes = new Uint8Array(await file.arrayBuffer());
  const declared = encodingOf(bytes);
  for (const encoding of declared ? [] : ['utf-8', 'gbk']) {
    try {
      return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    } catch {
      // It is not in this encoding.
    }
  }
  return new TextDecoder(declared ?? 'windows-1252').decode(bytes);
}

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Some browsers begin to read it only after asking the user.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
