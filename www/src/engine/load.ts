import instantiate from '#bindings';
import packed from '#wasm';
import { unlzma } from './unlzma';

let loading: Promise<WebAssembly.Module> | undefined;

/** Makes the one instance that every caller shares. It fails where a content policy forbids WebAssembly. */
export function load(): Promise<WebAssembly.Module> {
  loading ??= (async (): Promise<WebAssembly.Module> => {
    const module = await WebAssembly.compile(unlzma(Uint8Array.from(atob(packed), (byte) => byte.charCodeAt(0))));
    await instantiate({ module_or_path: module });
    return module;
  })();
  return loading;
}
