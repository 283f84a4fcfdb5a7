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
export class Unavailable extends Error {
  constructor(readonly why: 'file' | 'missing' | 'network' | 'blocked') {
    super(why);
  }
}

const FOLDER = new URL('run/', document.baseURI).href;
/** The files that the browser's cache did not accept, as on a page that is not served securely. */
const held = new Map<string, Blob>();

async function cache(): Promise<Cache | undefined> {
  try {
    return await caches.open(`mazewalk ${FOLDER}`);
  } catch {
    return undefined;
  }
}

const kept = async ({ path }: PackedFile): Promise<Blob | Response | undefined> =>
  held.get(path) ?? (await cache())?.match(FOLDER + path).catch(() => undefined);

async function lacking(packs: Pack[]): Promise<PackedFile[]> {
  const files = packs.flatMap((pack) => PACKS[pack]);
  const found = await Promise.all(files.map(kept));
  return files.filter((_, index) => !found[index]);
}

const sizeOf = (files: PackedFile[]): number => files.reduce((sum, file) => sum + file.bytes, 0);

async function ask({ path }: PackedFile, options: RequestInit): Promise<Response> {
  if (location.protocol === 'file:') throw new Unavailable('file');
  const response = await fetch(FOLDER + path, options);
  // Some hosts return an HTML page for any missing file.
  if (response.ok && !response.headers.get('content-type')?.includes('html')) return response;
  throw new Unavailable(response.status >= 500 ? 'network' : 'missing');
}

/** Returns how many bytes of these packs are still to be fetched. Throws if the site is known to lack them. */
export async function bytesToFetch(packs: Pack[]): Promise<number> {
  const files = await lacking(packs);
  if (files[0])
    await ask(files[0], { method: 'HEAD' }).catch((error) => error instanceof Unavailable && Promise.reject(error));
  return sizeOf(files);
}

async function keep(file: PackedFile, blob: Blob): Promise<void> {
  const store = await cache();
  const current = Object.values(PACKS).flatMap((pack) => pack.map(({ path }) => FOLDER + path));
  try {
    for (const request of (await store?.keys()) ?? []) if (!current.includes(request.url)) await store?.delete(request);
    await store?.put(FOLDER + file.path, new Response(blob));
  } catch {
    // Storage is full.
  }
  if (!(await kept(file))) held.set(file.path, blob);
}

export async function fetchPacks(
  packs: Pack[],
  signal: AbortSignal,
  onProgress: (done: number, of: number) => void,
): Promise<void> {
  const files = await lacking(packs);
  let done = 0;
  for (const file of files) {
    onProgress(done, sizeOf(files));
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    try {
      const reader = (await ask(file, { signal })).body?.getReader();
      for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
        chunks.push(part.value);
        done += part.value.length;
        onProgress(done, sizeOf(files));
      }
    } catch (error) {
      throw error instanceof TypeError ? new Unavailable('network') : error;
    }
    const blob = new Blob(chunks);
    if (blob.size !== file.bytes) throw new Unavailable('network');
    await keep(file, blob);
  }
}

/** Reads the files of a pack that has been fetched. */
export async function filesOf(pack: Pack): Promise<Files> {
  const read = async (file: PackedFile): Promise<[string, ArrayBuffer]> => [
    file.name,
    await ((await kept(file)) ?? (await ask(file, {}))).arrayBuffer(),
  ];
  return Object.fromEntries(await Promise.all(PACKS[pack].map(read)));
}
