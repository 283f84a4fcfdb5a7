// The files of run/: fetched on first use, and kept in the browser's cache.

import json from '#packs';
import type { Files } from './program';

export type Pack = 'sandbox' | 'clang' | 'headers' | 'python';

interface PackedFile {
  name: string;
  path: string;
  bytes: number;
}

const PACKS: Record<Pack, PackedFile[]> = JSON.parse(json);

/** An error that says why programs cannot run here. */
export class UnavailableError extends Error {
  constructor(readonly why: 'file' | 'missing' | 'network' | 'blocked') {
    super(why);
  }
}

const FOLDER = new URL('run/', document.baseURI).href;
/** The files that the browser's cache did not accept, as on a page that is not served securely. */
const memoryCache = new Map<string, Blob>();

async function cache(): Promise<Cache | undefined> {
  try {
    return await caches.open(`mazewalk ${FOLDER}`);
  } catch {
    return undefined;
  }
}

const cached = async ({ path }: PackedFile): Promise<Blob | Response | undefined> =>
  memoryCache.get(path) ?? (await cache())?.match(FOLDER + path).catch(() => undefined);

async function missingFiles(packs: Pack[]): Promise<PackedFile[]> {
  const files = packs.flatMap((pack) => PACKS[pack]);
  const found = await Promise.all(files.map(cached));
  return files.filter((_, index) => !found[index]);
}

const sizeOf = (files: PackedFile[]): number => files.reduce((sum, file) => sum + file.bytes, 0);

async function request({ path }: PackedFile, options: RequestInit): Promise<Response> {
  if (location.protocol === 'file:') throw new UnavailableError('file');
  const response = await fetch(FOLDER + path, options);
  // Some hosts return an HTML page for any missing file.
  if (response.ok && !response.headers.get('content-type')?.includes('html')) return response;
  throw new UnavailableError(response.status >= 500 ? 'network' : 'missing');
}

/** Returns how many bytes of these packs are still to be fetched. Throws if the site is known to lack them. */
export async function bytesToFetch(packs: Pack[]): Promise<number> {
  const files = await missingFiles(packs);
  if (files[0])
    await request(files[0], { method: 'HEAD' }).catch(
      (error) => error instanceof UnavailableError && Promise.reject(error),
    );
  return sizeOf(files);
}

async function addToCache(file: PackedFile, blob: Blob): Promise<void> {
  const store = await cache();
  const current = Object.values(PACKS).flatMap((pack) => pack.map(({ path }) => FOLDER + path));
  try {
    for (const request of (await store?.keys()) ?? []) if (!current.includes(request.url)) await store?.delete(request);
    await store?.put(FOLDER + file.path, new Response(blob));
  } catch {
    // Storage is full.
  }
  if (!(await cached(file))) memoryCache.set(file.path, blob);
}

export async function fetchPacks(
  packs: Pack[],
  signal: AbortSignal,
  onProgress: (done: number, of: number) => void,
): Promise<void> {
  const files = await missingFiles(packs);
  let done = 0;
  for (const file of files) {
    onProgress(done, sizeOf(files));
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    try {
      const reader = (await request(file, { signal })).body?.getReader();
      for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
        chunks.push(part.value);
        done += part.value.length;
        onProgress(done, sizeOf(files));
      }
    } catch (error) {
      throw error instanceof TypeError ? new UnavailableError('network') : error;
    }
    const blob = new Blob(chunks);
    if (blob.size !== file.bytes) throw new UnavailableError('network');
    await addToCache(file, blob);
  }
}

/** Reads the files of a pack that has been fetched. */
export async function filesOf(pack: Pack): Promise<Files> {
  const read = async (file: PackedFile): Promise<[string, ArrayBuffer]> => [
    file.name,
    await ((await cached(file)) ?? (await request(file, {}))).arrayBuffer(),
  ];
  return Object.fromEntries(await Promise.all(PACKS[pack].map(read)));
}
