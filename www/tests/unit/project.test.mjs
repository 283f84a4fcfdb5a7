// The project's own tools, and what no type can check. None of these needs a browser.

import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@playwright/test';
import { www } from '../tools/paths.mjs';

// It is no check of the build's, which must not fail for a user whose Rust makes a few bytes more.
test('mazewalk.js is at most 220,000 bytes gzipped', () => {
  expect(gzipSync(readFileSync(`${www}dist/mazewalk.js`)).length).toBeLessThanOrEqual(220_000);
});

for (const [file, specifier, fault] of [
  ['features/a/index.ts', '../../app/store', ''],
  ['features/a/index.ts', './en', ''],
  ['features/a/index.ts', '../b/en', 'another feature'],
  ['app/app.ts', '../features/a', 'points up'],
  ['figure/figure.ts', '../embed/attributes', 'points up'],
  ['figure/figure.ts', '#bindings', 'only the engine'],
]) {
  test(`${file} ${fault ? 'may not' : 'may'} import ${specifier}`, () => {
    const root = test.info().outputPath();
    mkdirSync(dirname(`${root}/${file}`), { recursive: true });
    writeFileSync(`${root}/${file}`, `import type { A } from '${specifier}';`);
    const { status, stderr } = spawnSync(process.execPath, [`${www}tools/check-imports.mjs`, root], {
      encoding: 'utf8',
    });
    expect([status, stderr]).toEqual([fault ? 1 : 0, expect.stringContaining(fault)]);
  });
}

const textIn = (folder, pattern) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => pattern.test(name))
    .map((name) => readFileSync(`${folder}/${name}`, 'utf8'))
    .join('\n');

test('every lesson, mistake and remark of the catalog has its Chinese', () => {
  const catalog = textIn(`${www}../crates/catalog/src`, /^(lessons|problems).*\.rs$/);
  const ids = [...catalog.matchAll(/(?:Lesson|Mistake|Remark) \{\s*id: "([\w-]+)"/g)].map(([, id]) => id);
  const chinese = textIn(`${www}src`, /^(app|features).*zh\.ts$/);
  expect(ids.length).toBeGreaterThan(25);
  expect(ids.filter((id) => !new RegExp(`\\b${id}'?:`).test(chinese))).toEqual([]);
});

test('every link in the manual leads to a file, and to a heading in it', () => {
  const root = `${www}../`;
  const pages = ['README.md', 'README.zh.md', ...readdirSync(`${root}docs`).map((name) => `docs/${name}`)];
  const anchorsOf = (path) =>
    [...readFileSync(path, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\p{L}\d -]/gu, '')
        .replaceAll(' ', '-'),
    );
  const links = pages
    .filter((page) => page.endsWith('.md'))
    .flatMap((page) => {
      const prose = readFileSync(root + page, 'utf8').replace(/^(`{3,})[\s\S]*?^\1|`.*?`/gm, '');
      return [...prose.matchAll(/\]\(([^):]+)\)/g)].map(([, link]) => [page, ...link.split('#')]);
    });
  const isBroken = ([page, file, anchor]) => {
    const path = file ? `${dirname(root + page)}/${file}` : root + page;
    return !existsSync(path) || (anchor && !anchorsOf(path).includes(anchor));
  };
  expect(links.length).toBeGreaterThan(100);
  expect(links.filter(isBroken)).toEqual([]);
});
