import type { FileReaders } from '../engine/picture';
import { maxTextBytes } from '../engine/playground';
import { loadScript } from './load-script';

let reader: FileReaders | undefined;

/** Loads the readers of text files and pictures. Returns undefined if they cannot be fetched. */
export async function fileReader(): Promise<FileReaders | undefined> {
  reader ??= await loadScript<FileReaders>('files.js').catch(() => undefined);
  await reader?.load();
  return reader;
}

export type FileText = { text: string } | { fault: 'too-long' | 'no-reader' | 'unreadable' };

export async function readFile(file: Blob): Promise<FileText> {
  if (file.size > maxTextBytes()) return { fault: 'too-long' };
  const [loaded, bytes] = await Promise.all([fileReader(), file.arrayBuffer().catch(() => undefined)]);
  if (!loaded) return { fault: 'no-reader' };
  return bytes ? { text: loaded.textOfFile(new Uint8Array(bytes)) } : { fault: 'unreadable' };
}
