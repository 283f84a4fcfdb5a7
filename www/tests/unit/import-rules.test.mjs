// The checks of imports must refuse what they are there to refuse.

import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { www } from '../../tools/paths.mjs';

/** With an empty `fault`, the tool must accept the files. */
function assertFinds(tool, files, fault) {
  const root = mkdtempSync(join(tmpdir(), 'mazewalk-'));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  const { status, stderr } = spawnSync(process.execPath, [`${www}tools/${tool}`, root], { encoding: 'utf8' });
  rmSync(root, { recursive: true });
  assert.equal(status, fault ? 1 : 0, stderr);
  assert.ok(stderr.includes(fault), stderr);
}

for (const [file, specifier, fault] of [
  ['features/a/index.ts', '../../app/store', ''],
  ['features/a/index.ts', './en', ''],
  ['features/a/index.ts', '../b/en', 'another feature'],
  ['app/app.ts', '../features/a', 'points up'],
  ['figure/figure.ts', '../embed/attributes', 'points up'],
  ['figure/figure.ts', '#bindings', 'only the engine'],
]) {
  test(`${file} ${fault ? 'may not' : 'may'} import ${specifier}`, () =>
    assertFinds('check-imports.mjs', { [file]: `import type { A } from '${specifier}';` }, fault));
}

for (const [name, modules, fault] of [
  ['a chain', { 'a.rs': 'use crate::b::B;', 'b.rs': 'use std::fmt;' }, ''],
  ['a re-export of both', { 'lib.rs': 'pub use {a::A, b::B};', 'a.rs': 'use crate::B;', 'b.rs': '' }, ''],
  ['a test of a user', { 'a.rs': 'use crate::b::B;', 'b.rs': '#[cfg(test)]\nmod tests { use crate::a::A; }' }, ''],
  ['two that use each other', { 'a.rs': 'use crate::b::B;', 'b.rs': 'use super::a::A;' }, 'crate::a -> crate::b'],
  ['a nested list', { 'a.rs': 'use crate::{c, b::{self, B as C}};', 'b.rs': 'fn f() { crate::a::g() }' }, 'cycle'],
  [
    'a cycle through a re-export',
    { 'lib.rs': 'pub use a::A;', 'a.rs': 'use crate::b::B;', 'b.rs': 'use crate::A;' },
    'cycle',
  ],
  ['a parent and its child', { 'a/mod.rs': 'fn f() { b::g() }', 'a/b.rs': 'use super::f;' }, 'cycle'],
]) {
  test(`in Rust, ${name} is ${fault ? 'refused' : 'allowed'}`, () => {
    const sources = Object.entries(modules).map(([path, text]) => [`core/src/${path}`, text]);
    assertFinds('check-crates.mjs', { 'core/Cargo.toml': '', ...Object.fromEntries(sources) }, fault);
  });
}

test('trace may not use the catalog', () => {
  const manifest = '[dependencies]\ngimli = "1"\nmazewalk-catalog.workspace = true\n';
  assertFinds('check-crates.mjs', { 'trace/Cargo.toml': manifest, 'trace/src/lib.rs': '' }, 'may not use catalog');
});
