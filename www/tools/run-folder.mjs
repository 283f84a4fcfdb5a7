// Writes dist/run/: the compilers and the sandbox, which the playground fetches on first use.

import { createHash } from 'node:crypto';
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { bundle } from './bundle.mjs';
import { hashOf } from './hash.mjs';
import { compilerNotices } from './licences.mjs';
import { www } from './paths.mjs';

/** Cloudflare's hosting takes no larger file. */
const LARGEST_FILE = 25 * 2 ** 20;
const CACHE = `${www}build/run/`;
const CLANG = `${www}node_modules/@yowasp/clang/`;
const PYODIDE = `${www}node_modules/pyodide/`;

/**
 * Puts a file there, gzipped. Its name changes with `key`, so no cache is ever stale, and nothing is made twice.
 * @param {string} name @param {string} key @param {() => Uint8Array | string | Promise<Uint8Array>} make
 */
async function place(name, key, make) {
  // Some servers would send a `.gz` file with Content-Encoding, and the browser would unpack it too early.
  const path = `${name}.${key}.bin`;
  if (!existsSync(CACHE + path)) writeFileSync(CACHE + path, gzipSync(await make()));
  copyFileSync(CACHE + path, `${www}dist/run/${path}`);
  const content = readFileSync(CACHE + path);
  if (content.length >= LARGEST_FILE) throw new Error(`${path} is too large to host`);
  return { name, path, bytes: content.length, sha256: createHash('sha256').update(content).digest('hex') };
}

/** @param {string} name @param {Uint8Array | string} content */
const placed = (name, content) => place(name, hashOf(content), () => content);

/** @param {string} folder @param {string[]} names */
const copies = (folder, names) => Promise.all(names.map((name) => placed(name, readFileSync(folder + name))));

/** Parsing the standard headers is most of a compile, so it is done here. @param {string} name */
async function precompiled(name) {
  const script = await bundle('src/runner/languages/cpp/precompile.ts', 'sandbox', { format: 'esm' });
  return place(name, hashOf(script, readFileSync(`${CLANG}package.json`)), async () => {
    console.error(`Compiling ${name}`);
    const { precompile } = await import(`data:text/javascript,${encodeURIComponent(script)}`);
    const { commands } = await import('@yowasp/clang');
    return precompile(commands['clang++'], name);
  });
}

/** Returns the files of each pack. */
export async function writeRunFolder() {
  for (const folder of [CACHE, `${www}dist/run`]) mkdirSync(folder, { recursive: true });
  writeFileSync(`${www}dist/run/LICENSES.txt`, compilerNotices());
  const llvm = readdirSync(`${CLANG}gen`).filter((name) => name.startsWith('llvm'));
  const pyodide = ['pyodide.mjs', 'pyodide.asm.mjs', 'pyodide.asm.wasm', 'pyodide-lock.json', 'python_stdlib.zip'];
  return {
    sandbox: [await placed('sandbox.js', await bundle('src/runner/sandbox/worker.ts', 'sandbox', { format: 'esm' }))],
    clang: [
      await placed('compiler.js', await bundle('src/runner/clang/worker.ts', 'sandbox')),
      ...(await copies(`${CLANG}gen/`, llvm)),
    ],
    headers: [await precompiled('prelude.pch'), await precompiled('exceptions.o')],
    python: await copies(PYODIDE, pyodide),
  };
}
