// Files in and out.

import { encodingOf, limits } from '../engine';

function decodeStrictly(label: string, bytes: Uint8Array): string {
  return new TextDecoder(label, { fatal: true }).decode(bytes);
}

/** A file's text, or nothing if it is past the limit. */
export async function readFile(file: Blob): Promise<string | undefined> {
  if (file.size > limits().textBytes) return undefined;
  const bytes = new Uint8Array(await file.arrayBuffer());
  return new TextDecoder(encodingOf(bytes, decodeStrictly)).decode(bytes);
}

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Some browsers begin to read it only after asking the user.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
