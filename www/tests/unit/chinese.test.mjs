// Types make the two languages agree, except in tables whose keys come from the catalog.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { www } from '../../tools/paths.mjs';
import { fromSource } from './support/source.mjs';

const FOLDERS = ['app', 'words', ...readdirSync(`${www}src/features`).map((name) => `features/${name}`)].filter(
  (folder) => readdirSync(`${www}src/${folder}`).includes('zh.ts'),
);
const words = {};
for (const folder of FOLDERS) words[folder] = await fromSource(`${folder}/en`, `${folder}/zh`);
const { catalog } = await fromSource('engine/playground');

const CHINESE = /\p{Script=Han}/u;

/** The ids of the catalog's constants of a type, which the page learns of only when they apply. */
function idsOf(type) {
  const folder = `${www}../crates/catalog/src/problems`;
  const source = readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith('.rs'))
    .map((name) => readFileSync(`${folder}/${name}`, 'utf8'))
    .join('\n');
  const ids = [...source.matchAll(new RegExp(`\\b${type} \\{\\s*id: "([\\w-]+)"`, 'g'))].map(([, id]) => id);
  assert.ok(ids.length > 9, type);
  return ids;
}

const keysIn = (value, path = '') =>
  typeof value === 'object' ? Object.entries(value).flatMap(([key, inner]) => keysIn(inner, `${path}.${key}`)) : [path];

test('the two languages have the same keys at every depth', () => {
  assert.ok(FOLDERS.length > 10);
  for (const [folder, { en, zh }] of Object.entries(words))
    assert.deepEqual(keysIn(zh).sort(), keysIn(en).sort(), folder);
});

test('every lesson has a name in both languages, and every mistaken one a switch', () => {
  const { app, 'features/lessons': lessons } = words;
  for (const { id, twinOf } of catalog().lessons) {
    assert.match(app.en.lessons[id] ?? '', /\w/, id);
    assert.match(app.zh.lessons[id] ?? '', CHINESE, id);
    if (twinOf) assert.match(lessons.zh.mistakes[id] ?? '', CHINESE, id);
  }
});

test('every mistake has its name and its advice in Chinese', () => {
  for (const id of idsOf('Mistake'))
    for (const text of words['features/code'].zh.mistake({ id, name: 'name', advice: 'advice' }))
      assert.match(text, CHINESE, id);
});

test('every remark on a failing input is in Chinese', () => {
  for (const id of idsOf('Remark')) {
    const fact = { kind: 'here', remark: { id, english: 'english' } };
    assert.match(words['features/code'].zh.observation({ fact }), CHINESE, id);
  }
});
