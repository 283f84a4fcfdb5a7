import instantiate, { initSync } from '#bindings';
import packed, { isGzipped } from '#wasm';
import { unlzma } from './unlzma';

/** Work in the host page's thread stops this often, which leaves room for one more piece of it within 50 ms. */
const BREATH_MS = 16;

let breathed = 0;
let loaded: WebAssembly.Module | undefined;
let loading: Promise<WebAssembly.Module> | undefined;

/** Lets the page have its thread, if this script has had it for a while. */
export async function breathe(): Promise<void> {
  if (performance.now() - breathed < BREATH_MS) return;
  const { port1, port2 } = new MessageChannel();
  // A timer would be put off in a hidden tab.
  await new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(0);
  });
  port1.close();
  breathed = performance.now();
}

async function unpacked(): Promise<BufferSource> {
  let bytes = new Uint8Array();
  for (bytes of unlzma(atob(packed))) await breathe();
  return bytes;
}

function gunzipped(): Promise<BufferSource> {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = text.charCodeAt(at);
  const stream = new DecompressionStream('gzip');
  const writer = stream.writable.getWriter();
  void writer.write(bytes);
  void writer.close();
  return new Response(stream.readable).arrayBuffer();
}

/** Makes the one instance that every caller shares. It fails where a content policy forbids WebAssembly. */
export function load(): Promise<WebAssembly.Module> {
  loading ??= (async (): Promise<WebAssembly.Module> => {
    const module = await WebAssembly.compile(await (isGzipped ? gunzipped() : unpacked()));
    await instantiate({ module_or_path: module });
    loaded = module;
    return module;
  })();
  return loading;
}

/** For printing, which does not wait. The playground has loaded before it has anything to print. */
export function loadAtOnce(): WebAssembly.Module {
  if (loaded) return loaded;
  const module = new WebAssembly.Module([...unlzma(atob(packed))].pop() as Uint8Array<ArrayBuffer>);
  initSync({ module });
  loading = Promise.resolve(module);
  return module;
}
