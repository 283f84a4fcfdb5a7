// Bundles one entry, with one of the WebAssembly modules inside it.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, transformSync } from 'esbuild';
import { BROWSERS } from './browsers.mjs';
import { www } from './paths.mjs';

/** @typedef {(typeof import('./wasm.mjs').MODULES)[number]} Module */

/** The npm packages in all that has been bundled so far, for the licence notices. @type {Set<string>} */
export const bundledPackages = new Set();

/** @param {string} path */
export const builtSheet = (path) =>
  transformSync(readFileSync(path), { loader: 'css', minify: true, target: BROWSERS }).code;

/**
 * What esbuild needs to know of the sources. `src/modules.d.ts` declares the imports that it resolves.
 * @param {Module} module
 * @param {Record<string, string>} texts The text of each import such as `#embed`.
 * @returns {import('esbuild').BuildOptions}
 */
export function sourceOptions(module, texts = {}) {
  const folder = `${www}build/${module}`;
  /** @type {import('esbuild').Plugin} */
  const generated = {
    name: 'generated',
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^#(bindings|library|files|sandbox)$/ }, () => ({ path: `${folder}/bindings.js` }));
      onResolve({ filter: /^#wasm$/ }, () => ({ path: `${folder}/optimised.wasm.gz` }));
      onResolve({ filter: /^#/ }, ({ path }) => ({ path, namespace: 'text' }));
      onLoad({ filter: /./, namespace: 'text' }, ({ path }) => ({ contents: texts[path], loader: 'text' }));
      onResolve({ filter: /\?source$/ }, ({ path, resolveDir }) => ({
        path: join(resolveDir, path.replace('?source', '.ts')).slice(www.length),
        namespace: 'worker',
      }));
      onLoad({ filter: /./, namespace: 'worker' }, async ({ path }) => ({
        contents: await bundle(path, module),
        loader: 'text',
      }));
      onLoad({ filter: /\.css$/ }, ({ path }) => ({ contents: builtSheet(path), loader: 'text' }));
    },
  };
  return {
    bundle: true,
    loader: { '.gz': 'base64', '.svg': 'text', '.h': 'text', '.c': 'text', '.cpp': 'text', '.py': 'text' },
    plugins: [generated],
  };
}

/**
 * @param {string} entry
 * @param {Module} module
 * @param {{ format?: 'iife' | 'esm', texts?: Record<string, string> }} options
 * @returns {Promise<string>}
 */
export async function bundle(entry, module, { format = 'iife', texts } = {}) {
  const { outputFiles, metafile } = await build({
    ...sourceOptions(module, texts),
    entryPoints: [`${www}${entry}`],
    // This puts the module's bytes first where they are used, as the code compresses better in one piece.
    inject: [`${www}build/${module}/optimised.wasm.gz`],
    minify: true,
    write: false,
    metafile: true,
    format,
    target: BROWSERS,
    legalComments: 'none',
    // The compiler's own script names its files by this, and reads them by that where it runs in Node.
    define: { 'import.meta.url': '"file:///"' },
    external: ['node:fs/promises'],
  });
  for (const path of Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs))) {
    const name = /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1];
    if (name) bundledPackages.add(name);
  }
  return outputFiles.map((file) => file.text).join('');
}
