// C and C++ programs, compiled by the packaged clang and recorded, all under Node.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gunzipSync } from 'node:zlib';
import { www } from '../../tools/paths.mjs';
import { program, programsIn } from '../support/programs.mjs';
import { POJ } from '../support/samples.mjs';
import { fromSandboxSource, fromSource } from './support/source.mjs';

const { example, LANGUAGES, languageOfFile, linkOf, withText } = await fromSource(
  'app/examples',
  'app/work',
  'runner/languages/index',
);
const { compile, startWasm } = await fromSandboxSource('runner/clang/compile', 'runner/sandbox/wasm-runtime');

const header = readdirSync(`${www}dist/run`).find((name) => name.startsWith('prelude.pch'));
const precompiled = { 'prelude.pch': gunzipSync(readFileSync(`${www}dist/run/${header}`)) };
const compiler = { compile: (source, options, isTraced) => compile({ source, options, isTraced, precompiled }) };
const runtime = await startWasm();

const INPUTS = {
  poj3083: POJ.replace(/^2\n(.*\n){9}/, '1\n'),
  hdu1728: '1\n4 5\n...*.\n*....\n..*..\n....*\n2 1 1 5 3\n',
};

/** The arrays that are painted. */
const EXPECTED = {
  'right/hdu-deep.cpp': ['fewest', 'seen', 'g'],
  'right/hdu-depth-first.c': ['turn', 'g'],
  'right/hdu-headings.cpp': ['best', 'grid'],
  'right/hdu-old-school.cpp': ['visit', 'map'],
  'right/poj-recursive.cpp': ['vis', 'maze'],
  'wrong/hdu-array-queue.c': ['step', 'a'],
  'wrong/hdu-one-flag.cpp': ['seen', 'grid'],
};

for (const path of [...programsIn('right'), ...programsIn('wrong')].filter((name) => !name.endsWith('.py'))) {
  test(`${path} prints the same when it is traced, and its arrays are found`, async () => {
    const source = program(path);
    const problem = path.includes('poj') ? 'poj3083' : 'hdu1728';
    const build = (isTraced) => LANGUAGES[languageOfFile(path)].build(source, isTraced, { compiler });
    const built = await build(false);
    assert.equal(built.errors, undefined);
    await runtime.load(built);
    const { output } = runtime.run(INPUTS[problem], 10);

    const { watcher, debuggee } = runtime.trace({ source, wasm: (await build(true)).wasm }, problem);
    const link = linkOf(withText(example('threeWays'), INPUTS[problem]));
    const [recording, info] = JSON.parse(watcher.watch(link, [], debuggee));
    watcher.free();

    assert.equal(recording.output.trim(), output.trim());
    if (path.startsWith('right')) assert.equal(output.trim(), info.rightOutput.trim());
    const names = recording.tables.map(({ name }) => name);
    if (EXPECTED[path]) assert.deepEqual(names, EXPECTED[path]);
    assert.ok(names.length > 0);
    const lines = source.split('\n');
    const strays = recording.steps.filter(([line]) => !/[\w}]/.test(lines[line - 1] ?? ''));
    assert.deepEqual([recording.steps.length > 10, strays], [true, []]);
  });
}
