// Bundles one entry with one variant of the WebAssembly inside it.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build, transformSync } from 'esbuild';
import { compress } from 'lzma1';

export const www = fileURLToPath(new URL('..', import.meta.url));
export const BROWSERS = ['chrome111', 'firefox115', 'safari16.4'];

/** As `src/engine/unlzma.ts` reads it. @param {Uint8Array} bytes */
export const pack = (bytes) => compress(bytes, 9);

/** @type {Map<string, string>} */
const packed = new Map();

/** @param {string} variant */
function packedWasm(variant) {
  if (!packed.has(variant)) {
    const [input, output] = [`${www}build/${variant}/bindings_bg.wasm`, `${www}build/${variant}/optimised.wasm`];
    // Rebuilding the control flow takes long, and is worth it only where the size is capped.
    const passes = variant === 'figure' ? ['-Oz', '--flatten', '--rereloop', '-Oz', '-Oz'] : ['-Oz'];
    const options = [...passes, '--strip-producers', '--strip-target-features', input, '-o', output];
    execFileSync(process.execPath, [`${www}node_modules/binaryen/bin/wasm-opt`, ...options]);
    packed.set(variant, Buffer.from(pack(readFileSync(output))).toString('base64'));
  }
  return packed.get(variant);
}

/**
 * @param {string} entry
 * @param {'figure' | 'library' | 'playground'} variant
 * @param {{ format?: 'iife' | 'esm', texts?: Record<string, string> }} options `texts` are modules, by name.
 * @returns {Promise<string>}
 */
export async function bundle(entry, variant, { format = 'iife', texts = {} } = {}) {
  /** @type {import('esbuild').Plugin} */
  const generated = {
    name: 'generated',
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^#(bindings|library)$/ }, () => ({ path: `${www}build/${variant}/bindings.js` }));
      onResolve({ filter: /^#/ }, ({ path }) => ({ path, namespace: 'text' }));
      onLoad({ filter: /./, namespace: 'text' }, ({ path }) => ({
        contents: path === '#wasm' ? packedWasm(variant) : texts[path],
        loader: 'text',
      }));
      onLoad({ filter: /\.css$/ }, ({ path }) => ({
        contents: transformSync(readFileSync(path), { loader: 'css', minify: true, target: BROWSERS }).code,
        loader: 'text',
      }));
    },
  };
  const { outputFiles } = await build({
    entryPoints: [`${www}${entry}`],
    bundle: true,
    minify: true,
    write: false,
    format,
    target: BROWSERS,
    legalComments: 'none',
    loader: { '.svg': 'text' },
    plugins: [generated],
  });
  return outputFiles.map((file) => file.text).join('');
}
