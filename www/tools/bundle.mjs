// Bundles one entry with one variant of the WebAssembly inside it.

import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build, transformSync } from 'esbuild';
import { compress } from 'lzma1';
import { minify } from 'terser';
import { BROWSERS } from './browsers.mjs';

export const www = fileURLToPath(new URL('..', import.meta.url));

/** @param {(string | Uint8Array)[]} parts */
export const hashOf = (...parts) =>
  parts
    .reduce((hash, part) => hash.update(part), createHash('sha256'))
    .digest('hex')
    .slice(0, 12);

/** As `src/engine/unlzma.ts` reads it. @param {Uint8Array} bytes */
export const pack = (bytes) => compress(bytes, 9);

/** A browser unpacks that itself, which brings the first maze sooner than LZMA's fewer bytes do. @param {string} variant */
const isGzipped = (variant) => variant === 'playground' || variant === 'picture';

/** @param {string} path */
export const builtSheet = (path) =>
  transformSync(readFileSync(path), { loader: 'css', minify: true, target: BROWSERS }).code;

const SMALLEST = [
  '--low-memory-unused',
  // These four save bytes, but spoil likenesses that LZMA makes more of.
  '--one-caller-inline-max-function-size=20',
  ...['merge-similar-functions', 'code-folding', 'local-cse'].map((pass) => `--skip-pass=${pass}`),
  // Rebuilding the control flow takes long, and is worth it only where the size is capped.
  ...['-Oz', '--flatten', '--rereloop', '-Oz', '--gufa', '-Oz', '-Oz'],
];

/** It is kept in build/, as it takes a while. @param {string} variant */
function packedWasm(variant) {
  const folder = `${www}build/${variant}/`;
  const [input, output, packed] = [`${folder}bindings_bg.wasm`, `${folder}optimised.wasm`, `${folder}packed.json`];
  const passes = variant === 'figure' ? SMALLEST : ['-Oz'];
  const options = [...passes, '--strip-producers', '--strip-target-features', input, '-o', output];
  const key = hashOf(
    readFileSync(input),
    readFileSync(fileURLToPath(import.meta.url)),
    readFileSync(`${www}package-lock.json`),
  );
  const kept = existsSync(packed) ? JSON.parse(readFileSync(packed, 'utf8')) : {};
  if (kept.key === key) return kept.base64;
  execFileSync(process.execPath, [`${www}node_modules/binaryen/bin/wasm-opt`, ...options]);
  const base64 = Buffer.from((isGzipped(variant) ? gzipSync : pack)(readFileSync(output))).toString('base64');
  writeFileSync(packed, JSON.stringify({ key, base64 }));
  return base64;
}

/**
 * wasm-bindgen's module, wrapped in a function. A worker is given that function's source, and not a second copy.
 * @param {string} variant
 */
function bindingsOf(variant) {
  // Its own loaders can also fetch and stream, which is never needed here.
  const loaders = `const start = (instance, module) => wasm ?? __wbg_finalize_init(instance, module);
    const now = ({ module }) => start(new WebAssembly.Instance(module, __wbg_get_imports()), module);
    const soon = async ({ module_or_path: module }) => start(await WebAssembly.instantiate(module, __wbg_get_imports()), module);
    export { now as initSync, soon as default };`;
  const source = readFileSync(`${www}build/${variant}/bindings.js`, 'utf8').replace(/^export \{ initSync.*/m, loaders);
  const { code } = transformSync(source, { format: 'esm', treeShaking: true });
  const [, body, list = ''] = /^(.*)^export \{(.*)\};\s*$/ms.exec(code) ?? [];
  const pairs = list.split(',').map((entry) => entry.trim().split(' as '));
  const fields = pairs.map(([inner, outer]) => `${outer ?? inner}: ${inner}`);
  const exported = pairs.map(([inner, outer]) => `${outer ?? inner}`);
  return `export function makeBindings() { ${body}; return { ${fields} }; }
    const { ${exported.map((name) => `${name}: _${name}`)} } = makeBindings();
    export { ${exported.map((name) => `_${name} as ${name}`)} };`;
}

/**
 * @param {string} entry
 * @param {'figure' | 'library' | 'playground' | 'picture' | 'room'} variant
 * @param {{ format?: 'iife' | 'esm', texts?: Record<string, string> }} options `texts` are modules, by name.
 * @returns {Promise<string>}
 */
export async function bundle(entry, variant, { format = 'iife', texts = {} } = {}) {
  let hasWasm = false;
  /** @type {import('esbuild').Plugin} */
  const generated = {
    name: 'generated',
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^#(bindings|bindings-maker|library|picture|room)$/ }, () => ({
        path: variant,
        namespace: 'bindings',
      }));
      onLoad({ filter: /./, namespace: 'bindings' }, () => ({ contents: bindingsOf(variant) }));
      onResolve({ filter: /^#/ }, ({ path }) => {
        hasWasm ||= path === '#wasm';
        return { path, namespace: 'text' };
      });
      onLoad({ filter: /./, namespace: 'text' }, ({ path }) => ({
        contents:
          path === '#wasm' ? `export default packedWasm; export const isGzipped = ${isGzipped(variant)}` : texts[path],
        loader: path === '#wasm' ? 'js' : 'text',
      }));
      onLoad({ filter: /\.css$/ }, ({ path }) => ({
        contents: builtSheet(path),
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
    loader: Object.fromEntries(['.svg', '.h', '.c', '.cpp', '.py'].map((ending) => [ending, 'text'])),
    // The compiler's own script names its files by this, and reads them by that where it runs in Node.
    define: { 'import.meta.url': '"file:///"' },
    external: ['node:fs/promises'],
    plugins: [generated],
  });
  const bundled = outputFiles.map((file) => file.text).join('');
  if (!hasWasm) return bundled;
  // A second minifier finds 800 bytes more.
  const { code } =
    variant === 'figure' ? await minify(bundled, { ecma: 2020, compress: { passes: 3 } }) : { code: bundled };
  // In the middle of the code it would cost gzip a kilobyte more, in blocks that are part text and part noise.
  const whole = `const packedWasm="${packedWasm(variant)}";${code}`;
  return format === 'esm' ? whole : `{${whole}}`;
}
