// The page's compiler and runtimes, under Node.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { loadPyodide } from 'pyodide';
import { www } from '../../../tools/paths.mjs';
import { fromSandboxSource, fromSource } from './source.mjs';

const { LANGUAGES, languageOfFile } = await fromSource('runner/languages/index');
const { harnessFor, programInput } = await fromSource('engine/playground');
const { Run } = await fromSource('figure/run');
const { compile, PythonRuntime, record, startWasm } = await fromSandboxSource(
  'runner/sandbox/runtime',
  'runner/clang/compile',
  'runner/languages/python/runtime',
  'runner/sandbox/wasm-runtime',
);

const packed = (name) => readdirSync(`${www}dist/run`).find((path) => path.startsWith(name));
const precompiled = Object.fromEntries(
  ['prelude.pch', 'exceptions.o'].map((name) => [name, gunzipSync(readFileSync(`${www}dist/run/${packed(name)}`))]),
);
const compiler = { compile: (request) => compile({ ...request, precompiled }) };

export async function build(name, source, isTraced = false) {
  const harness = harnessFor(source, name.endsWith('.py'));
  return { ...(await LANGUAGES[languageOfFile(name)].build(source, isTraced, { compiler, harness })), source, harness };
}

const wasm = await startWasm();
let python;

export async function runtimeFor(name) {
  if (!name.endsWith('.py')) return wasm;
  python ??= new PythonRuntime(await loadPyodide());
  return python;
}

/** Builds and runs a program. Returns its outcome, or its errors. */
export async function runHere(name, source, input = '', settings = {}) {
  const built = await build(name, source);
  const runtime = await runtimeFor(name);
  const errors = built.errors ? built : await runtime.load('solution', built);
  return (
    errors ?? runtime.run('solution', programInput(source, name.endsWith('.py'), input), { seconds: 20, ...settings })
  );
}

/** Builds and records a program. With a `problem`, the input is a link to its mazes. */
export async function recordHere(name, source, input = '', problem = undefined) {
  const built = await build(name, source, true);
  assert.equal(built.errors, undefined, JSON.stringify(built.errors));
  const runtime = await runtimeFor(name);
  if (!built.wasm) assert.equal(await runtime.load('solution', built), undefined);
  const tracer = runtime.trace(built);
  const job = { input: programInput(source, name.endsWith('.py'), input), problem };
  const [json, outcome] = await record(tracer, job, () => undefined).finally(() => tracer.recorder.free());
  const [recording, info] = JSON.parse(json);
  return { recording, info, outcome, run: recording.events.length ? new Run(recording) : undefined };
}
