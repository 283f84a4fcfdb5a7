// Turns each module that Cargo has compiled into a folder of build/: its bindings, and its optimised, gzipped bytes.

import { execFile } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import zopfli from '@gfx/zopfli';
import { hashOf } from './hash.mjs';
import { target, www } from './paths.mjs';

/** The binaries of crates/wasm. */
export const MODULES = /** @type {const} */ (['sandbox', 'playground', 'embed', 'library', 'files']);

const WASM_OPT = [`${www}node_modules/binaryen/bin/wasm-opt`, '--strip-producers', '--strip-target-features'];
const SMALLEST = ['-Os', '--gufa', '-Os', '--reorder-functions-by-name', '--low-memory-unused', '--zero-filled-memory'];

const run = promisify(execFile);

/** It is skipped if nothing that it depends on has changed. @param {string} name */
async function finish(name) {
  const compiled = `${target}/wasm32-unknown-unknown/wasm/${name}.wasm`;
  const bindgen = `${target}/tool/mazewalk-bindgen`;
  const folder = `${www}build/${name}`;
  const inputs = [compiled, bindgen, new URL(import.meta.url), `${www}node_modules/binaryen/package.json`];
  const key = hashOf(...inputs.map((path) => readFileSync(path)));
  if (existsSync(`${folder}/key`) && readFileSync(`${folder}/key`, 'utf8') === key) return;
  // Every reader of a post downloads this module, so it is worth some seconds to make it 5% smaller.
  const isSmallest = name === 'embed';
  await run(bindgen, [compiled, folder]);
  await run(process.execPath, [
    ...WASM_OPT,
    ...(isSmallest ? SMALLEST : ['-O1']),
    `${folder}/bindings_bg.wasm`,
    '-o',
    `${folder}/optimised.wasm`,
  ]);
  const bytes = readFileSync(`${folder}/optimised.wasm`);
  const packed = isSmallest ? await zopfli.gzipAsync(bytes, { numiterations: 8 }) : gzipSync(bytes, { level: 9 });
  writeFileSync(`${folder}/optimised.wasm.gz`, packed);
  writeFileSync(`${folder}/key`, key);
}

export const finishModules = () => Promise.all(MODULES.map(finish));
