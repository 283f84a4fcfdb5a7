import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { test } from 'node:test';
import { www } from '../../tools/paths.mjs';

test('every link in the manual leads to a file, and to a heading in it', () => {
  const root = `${www}../`;
  const pages = [
    'README.md',
    'README.zh.md',
    'CHANGELOG.md',
    ...readdirSync(`${root}docs`).map((name) => `docs/${name}`),
  ];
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
  assert.ok(links.length > 100);
  assert.deepEqual(links.filter(isBroken), []);
});

test('every path that the architecture names is in the tree', () => {
  const text = readFileSync(`${www}../docs/architecture.md`, 'utf8');
  const paths = [...text.matchAll(/`((?:crates|www|scripts|docs)\/[\w./-]+)`/g)].map(([, path]) => path);
  assert.ok(paths.length > 30);
  assert.deepEqual(
    paths.filter((path) => !existsSync(`${www}../${path}`)),
    [],
  );
});
