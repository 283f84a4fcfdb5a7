import { encodingOf, mostTextBytes } from '../engine/playground';

function decodeStrictly(label: string, bytes: Uint8Array): string {
  return new TextDecoder(label, { fatal: true }).decode(bytes);
}

/** A file's text, or nothing if it is past the limit. */
export async function readFile(file: Blob): Promise<string | undefined> {
  if (file.size > mostTextBytes()) return undefined;
  const bytes = new Uint8Array(await file.arrayBuffer());
  return new TextDecoder(encodingOf(bytes, decodeStrictly)).decode(bytes);
}
