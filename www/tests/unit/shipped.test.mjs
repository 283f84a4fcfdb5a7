// What the site and the npm package hold.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { www } from '../../tools/paths.mjs';

const built = (name) => readFileSync(`${www}dist/${name}`, 'utf8');

// The build does not check this, as it must not fail for a user whose Rust makes a few bytes more.
test('mazewalk.js is at most 250,000 bytes gzipped', () => {
  const { length } = gzipSync(built('mazewalk.js'));
  assert.ok(length <= 250_000, `${length} bytes`);
});

test('the notices have a licence text for each package and crate that is shipped, and for no tool', () => {
  const notices = built('LICENSES.txt');
  const listed = [...notices.matchAll(/^(\S+) \d+\.\d+\.\S+: /gm)].map(([, name]) => name);
  const withText = [...notices.matchAll(/^===== (.*) =====$/gm)].flatMap(([, names]) => names.split(', '));
  const direct = ['lit-html', '@codemirror/view', '@lezer/cpp', 'lucide-static', 'gifenc', 'gimli', 'encoding_rs'];
  for (const name of [...direct, 'style-mod', 'wasmparser', '@bjorn3/browser_wasi_shim'])
    assert.ok(listed.includes(name), name);
  for (const name of listed) assert.ok(withText.includes(name), name);
  for (const name of ['esbuild', 'clap', 'syn']) assert.ok(!listed.includes(name), name);
  assert.ok(JSON.parse(readFileSync(`${www}package.json`)).files.includes('dist/LICENSES.txt'));
});

test('the compilers have their notices beside them', () => {
  const notices = built('run/LICENSES.txt');
  for (const part of ['libc++', 'LLVM Exceptions', 'Pyodide', 'Mozilla Public License', 'PYTHON SOFTWARE FOUNDATION'])
    assert.ok(notices.includes(part), part);
});
