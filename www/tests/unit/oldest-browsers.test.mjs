// The built scripts and styles, held against the oldest browsers that the docs promise.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gunzipSync } from 'node:zlib';
import { OLDEST } from '../../tools/browsers.mjs';
import { builtSheet } from '../../tools/bundle.mjs';
import { lackingInScript, lackingInSheet } from '../../tools/compatibility.mjs';
import { www } from '../../tools/paths.mjs';

/** What is looked for before it is used, by the file that uses it. */
const GUARDED = {
  'mazewalk.js': 'createPolicy getCoalescedEvents',
  'playground.js': 'createPolicy getCoalescedEvents',
  'editor.js':
    'getComposedRanges updateCharacterBounds getTextFormats updateSelectionBounds updateText isInputPending timeRemaining',
  'compiler.js': 'withResolvers',
  // Emscripten's libraries for games, and folders of the user's, none of which the sandbox calls.
  'pyodide.asm.mjs':
    'grow system lockOrientation unlockOrientation requestPointerLock exitPointerLock vibrate getBattery setImmediate',
  'pyodide.mjs': 'createWritable',
};
/** A browser that lacks one of these only looks a little plainer. */
const HARMLESS = /^(cursor|resize|print-color-adjust|scrollbar-width|font-family)\b/;
/** All that every one of the oldest browsers has of WebAssembly's extensions, and that Rust uses. */
const EXTENSIONS = 'mutable-globals nontrapping-float-to-int simd bulk-memory sign-ext reference-types multivalue';

const filesIn = (folder, pattern) =>
  readdirSync(www + folder, { recursive: true })
    .filter((name) => pattern.test(name))
    .map((name) => `${www}${folder}/${name}`);

test('the check finds what is too new, and nothing else', () => {
  const script = 'Object.groupBy(a, b); a.toSorted(); c.checkVisibility(); new Highlight(); structuredClone(a.at(0))';
  assert.deepEqual(lackingInScript(script), ['groupBy', 'checkVisibility', 'Highlight']);
  const sheet = 'a:has(b):is(c) { color: light-dark(red, tan); text-wrap: balance; height: 1dvh; & b { gap: 0 } }';
  assert.deepEqual(
    lackingInSheet(sheet).filter((name) => !name.includes('balance')),
    [':has', 'light-dark()', 'text-wrap', '&'],
  );
});

test('no script needs more', () => {
  const paths = filesIn('dist', /\.m?js(\.\w+\.bin)?$/);
  assert.ok(paths.length > 9);
  for (const path of paths) {
    const bytes = readFileSync(path);
    const [name] = path.match(/[^/]+\.m?js\b/);
    const lacking = lackingInScript(String(path.endsWith('.bin') ? gunzipSync(bytes) : bytes));
    assert.deepEqual(
      lacking.filter((used) => !GUARDED[name]?.split(' ').includes(used)),
      [],
      name,
    );
  }
});

test('no style sheet needs more, those inside the scripts included', () => {
  const sheets = [
    ...filesIn('dist', /\.css$/).map((path) => readFileSync(path, 'utf8')),
    ...filesIn('src', /\.css$/).map(builtSheet),
  ];
  assert.deepEqual(
    sheets.flatMap(lackingInSheet).filter((name) => !HARMLESS.test(name)),
    [],
  );
});

test('no WebAssembly of ours needs more', () => {
  const flags = EXTENSIONS.split(' ').map((name) => `--enable-${name}`);
  const paths = filesIn('build', /optimised\.wasm$/);
  assert.equal(paths.length, 5);
  // It fails on a module that uses anything else.
  for (const path of paths)
    execFileSync(process.execPath, [`${www}node_modules/binaryen/bin/wasm-opt`, '--mvp-features', ...flags, path], {
      stdio: 'pipe',
    });
});

test('the docs name the same browsers', () => {
  for (const path of ['README.md', 'README.zh.md', 'docs/playground.md', 'docs/playground.zh.md']) {
    const named = readFileSync(`${www}../${path}`, 'utf8').match(/(?<=(Chrome|Firefox|Safari|iOS)\s)\d+(\.\d)?/g);
    assert.deepEqual(named, Object.values(OLDEST).map(String), path);
  }
});
