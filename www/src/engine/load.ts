// The WebAssembly is inlined in the script, because a page on `file://` or on another origin cannot fetch it.

import instantiate, { initSync } from '#bindings';
import packed from '#wasm';

let bytes: ArrayBuffer | undefined;
let unpacking: Promise<ArrayBuffer> | undefined;
let loaded: WebAssembly.Module | undefined;
let loading: Promise<WebAssembly.Module> | undefined;

export function unpack(): Promise<ArrayBuffer> {
  unpacking ??= (async (): Promise<ArrayBuffer> => {
    const text = atob(packed);
    const gzipped = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) gzipped[at] = text.charCodeAt(at);
    // WebKit cannot read a Blob in the sandbox.
    bytes = await new Response(new Response(gzipped).body?.pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
    return bytes;
  })();
  return unpacking;
}

/** Makes the one instance that every caller shares. It fails where a content policy forbids WebAssembly. */
export function load(): Promise<WebAssembly.Module> {
  loading ??= (async (): Promise<WebAssembly.Module> => {
    const module = await WebAssembly.compile(await unpack());
    await instantiate({ module_or_path: module });
    loaded ??= module;
    return loaded;
  })();
  return loading;
}

/** Loads synchronously, because printing does not wait. Returns undefined until `unpack` has finished. */
export function loadAtOnce(): WebAssembly.Module | undefined {
  if (loaded || !bytes) return loaded;
  loaded = new WebAssembly.Module(bytes);
  initSync({ module: loaded });
  loading = Promise.resolve(loaded);
  return loaded;
}
