import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fromSource } from './support/source.mjs';

const { folderOf } = await fromSource('features/share/address');

test('an address names a host, a path from the root, or a relative path', () => {
  const cases = {
    'https://example.org/m': 'https://example.org/m/',
    'example.org/m/mazewalk.js': 'https://example.org/m/',
    'blog.example.cn': 'https://blog.example.cn/',
    'localhost:8080/m': 'https://localhost:8080/m/',
    '192.168.1.2/m': 'https://192.168.1.2/m/',
    '//cdn.example.org/m': 'https://cdn.example.org/m/',
    '/js/mazewalk.js': '/js/',
    'js/mazewalk.js': './js/',
    'assets/v1.2/': './assets/v1.2/',
    'v1.2/js': './v1.2/js/',
    mazewalk: './mazewalk/',
    'mazewalk.js': './',
    './a b': './a%20b/',
    '../../js/mazewalk.js': '../../js/',
    '..': '../',
    '': undefined,
    'javascript:alert(1)': undefined,
    'C:\\blog\\js': undefined,
  };
  assert.deepEqual(Object.fromEntries(Object.keys(cases).map((given) => [given, folderOf(given)])), cases);
});
