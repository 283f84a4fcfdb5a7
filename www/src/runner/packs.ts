// The files of run/: fetched on first use, and kept in the browser's cache.

import json from '#packs';
import type { Files } from './program';

export type Pack = 'sandbox' | 'clang' | 'headers' | 'python';

interface PackedFile {
  name: string;
  path: string;
  bytes: number;
  sha256: string;
}

const PACKS: Record<Pack, PackedFile[]> = JSON.parse(json);

/** An error that says why programs cannot run here. */
export class UnavailableError extends Error {
  constructor(readonly why: 'file' | 'missing' | 'blocked' | DownloadFault) {
    super(why);
  }
}

/** The faults that may pass, so that another try is worth offering. */
export const DOWNLOAD_FAULTS = ['network', 'stalled', 'rate-limited', 'server', 'login', 'damaged'] as const;
type DownloadFault = (typeof DOWNLOAD_FAULTS)[number];

const STALL_SECONDS = 20;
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
  const { ok, status, headers } = response;
  if (ok && !headers.get('content-type')?.includes('html')) return response;
  if (ok || [401, 403, 407, 511].includes(status)) throw new UnavailableError('login');
  throw new UnavailableError(status === 429 ? 'rate-limited' : status >= 500 ? 'server' : 'missing');
}

/** Returns how many bytes of these packs are still to be fetched. Throws if the site is known to lack them. */
export async function bytesToFetch(packs: Pack[]): Promise<number> {
  const files = await missingFiles(packs);
  if (files[0])
    await request(files[0], { method: 'HEAD' }).catch(
      (error) => ['file', 'missing'].includes(error.why) && Promise.reject(error),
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

/** A page that is not served securely cannot hash. It has no cache either, and unpacking checks the file's CRC. */
async function isIntact(file: PackedFile, content: ArrayBuffer): Promise<boolean> {
  const digest = await crypto.subtle?.digest('SHA-256', content);
  const hex = digest && Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, '0')).join('');
  return content.byteLength === file.bytes && (!hex || hex === file.sha256);
}

/** Fetches a file past the browser's HTTP cache, which may hold a damaged copy, and keeps it. */
async function download(
  file: PackedFile,
  signal?: AbortSignal,
  onBytes?: (count: number) => void,
): Promise<ArrayBuffer> {
  const stop = new AbortController();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  const cancel = (): void => stop.abort(signal?.reason);
  const watchdog = (): ReturnType<typeof setTimeout> =>
    setTimeout(() => stop.abort(new UnavailableError('stalled')), STALL_SECONDS * 1000);
  let timer = watchdog();
  signal?.throwIfAborted();
  signal?.addEventListener('abort', cancel);
  try {
    const reader = (await request(file, { signal: stop.signal, cache: 'no-store' })).body?.getReader();
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      clearTimeout(timer);
      timer = watchdog();
      chunks.push(part.value);
      onBytes?.(part.value.length);
    }
  } catch (error) {
    stop.signal.throwIfAborted();
    throw error instanceof TypeError ? new UnavailableError('network') : error;
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', cancel);
  }
  const blob = new Blob(chunks);
  const content = await blob.arrayBuffer();
  if (!(await isIntact(file, content))) {
    const isPage = /^\s*<(?:!doctype|html)/i.test(await blob.slice(0, 100).text());
    throw new UnavailableError(isPage ? 'login' : 'damaged');
  }
  await addToCache(file, blob);
  return content;
}

export async function fetchPacks(
  packs: Pack[],
  signal: AbortSignal,
  onProgress: (done: number, of: number) => void,
): Promise<void> {
  const files = await missingFiles(packs);
  let done = 0;
  const onBytes = (count: number): void => {
    done += count;
    onProgress(done, sizeOf(files));
  };
  for (const file of files) {
    onBytes(0);
    await download(file, signal, onBytes);
  }
}

/** Reads the files of a pack that has been fetched. One that is lost or damaged is fetched again. */
export async function filesOf(pack: Pack): Promise<Files> {
  const read = async (file: PackedFile): Promise<[string, ArrayBuffer]> => {
    const content = await (await cached(file))?.arrayBuffer().catch(() => undefined);
    return [file.name, content && (await isIntact(file, content)) ? content : await download(file)];
  };
  return Object.fromEntries(await Promise.all(PACKS[pack].map(read)));
}
