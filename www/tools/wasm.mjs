// Turns each module that Cargo has compiled into a folder of build/: its bindings, and its optimised, gzipped bytes.

import { execFile } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import { hashOf } from './hash.mjs';
import { target, www } from './paths.mjs';

/** The binaries of crates/wasm. */
export const MODULES = /** @type {const} */ (['sandbox', 'playground', 'embed', 'library', 'files']);

/** Higher levels take twice as long, and give a module that is no smaller once it is gzipped. */
const WASM_OPT = [`${www}node_modules/binaryen/bin/wasm-opt`, '-O1', '--strip-producers', '--strip-target-features'];

const run = promisify(execFile);

/** It is skipped if nothing that it depends on has changed. @param {string} name */
async function finish(name) {
  const compiled = `${target}/wasm32-unknown-unknown/wasm/${name}.wasm`;
  const bindgen = `${target}/tool/mazewalk-bindgen`;
  const folder = `${www}build/${name}`;
  const inputs = [compiled, bindgen, new URL(import.meta.url), `${www}node_modules/binaryen/package.json`];
  const key = hashOf(...inputs.map((path) => readFileSync(path)));
  if (existsSync(`${folder}/key`) && readFileSync(`${folder}/key`, 'utf8') === key) return;
  await run(bindgen, [compiled, folder]);
  await run(process.execPath, [...WASM_OPT, `${folder}/bindings_bg.wasm`, '-o', `${folder}/optimised.wasm`]);
  writeFileSync(`${folder}/optimised.wasm.gz`, gzipSync(readFileSync(`${folder}/optimised.wasm`), { level: 9 }));
  writeFileSync(`${folder}/key`, key);
}

export const finishModules = () => Promise.all(MODULES.map(finish));
