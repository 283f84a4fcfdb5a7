import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { test } from 'node:test';
import MarkdownIt from 'markdown-it';
import { solve } from '../../dist/mazewalk.mjs';
import { www } from '../../tools/paths.mjs';
import { TIE } from '../support/samples.mjs';
import { app, Browser, Tab } from './support/tab.mjs';

const root = `${www}../`;
const pages = ['README.md', 'README.zh.md', 'CHANGELOG.md', 'www/README.md']
  .concat(readdirSync(`${root}docs`).map((name) => `docs/${name}`))
  .filter((page) => page.endsWith('.md'));
const blocks = pages.flatMap((page) =>
  new MarkdownIt()
    .parse(readFileSync(root + page, 'utf8'), {})
    .filter(({ type }) => type === 'fence')
    .map(({ info, content }) => ({ page, language: info, content })),
);

test('every code block in the manual is of a kind that a test runs', () => {
  const kinds = {
    'www/tests/unit/docs.test.mjs': ['js', 'json'],
    'www/tests/prose.spec.mjs': ['html', 'markdown'],
    'crates/cli/tests/command/manual.rs': ['sh', 'console', 'text', 'cpp', 'python'],
    'crates/catalog/tests/catalog/forms.rs': ['poj3083', 'hdu1728', 'grid', 'array', 'rails', 'moving-ai'],
  };
  assert.deepEqual(new Set(blocks.map(({ language }) => language)), new Set(Object.values(kinds).flat()));
  assert.ok(Object.keys(kinds).every((path) => existsSync(root + path)));
});

test('the JavaScript examples print what their comments say', () => {
  for (const { content } of blocks.filter(({ language }) => language === 'js')) {
    // Inside the package, its own name resolves as it does once it is installed.
    const printed = execFileSync(process.execPath, ['--input-type=module'], { cwd: www, input: content });
    assert.equal(String(printed), `${/\/\/ (.*)/.exec(content)[1]}\n`);
  }
});

test('the JSON examples are a true result and a record that opens', async () => {
  const [result, record, ...others] = blocks.filter(({ language }) => language === 'json');
  assert.deepEqual([JSON.parse(result.content), others], [await solve(TIE), []]);
  const tab = new Tab(new Browser());
  tab.run(() => app.openSavedFile(tab.store, record.content));
  const { link, text } = app.storedFormOf(tab.state);
  assert.deepEqual({ ...JSON.parse(record.content), link, text }, JSON.parse(record.content));
});

test('every link in the manual leads to a file, and to a heading in it', () => {
  const anchorsOf = (path) =>
    [...readFileSync(path, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\p{L}\d -]/gu, '')
        .replaceAll(' ', '-'),
    );
  const links = pages.flatMap((page) => {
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

test('every path that the manual names is in the tree', () => {
  const text = pages.map((page) => readFileSync(root + page, 'utf8')).join('');
  const paths = [...text.matchAll(/`((?:crates|www|scripts|docs)\/[\w./-]+)`/g)].map(([, path]) => path);
  assert.ok(paths.length > 30);
  assert.deepEqual(
    paths.filter((path) => !existsSync(root + path)),
    [],
  );
});
