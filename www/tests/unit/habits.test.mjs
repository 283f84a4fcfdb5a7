// Small programs with the habits of contests. Each must print in the page's toolchain what it prints natively.

import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { after, test } from 'node:test';
import { www } from '../../tools/paths.mjs';
import { program, programsIn } from '../support/programs.mjs';
import { runHere, runtimeFor } from './support/toolchain.mjs';

const INPUT = '2 3\nabc\n';
const folder = mkdtempSync(`${tmpdir()}/habits-`);
writeFileSync(`${folder}/stdin`, INPUT);
after(() => rmSync(folder, { recursive: true }));

const toolFor = (path) => ({ py: 'python3', c: 'gcc', cpp: 'g++' })[path.split('.').pop()];

function runNatively(path) {
  const source = `${www}tests/programs/${path}`;
  const options = { stdio: [openSync(`${folder}/stdin`), 'pipe', 'pipe'], encoding: 'utf8', cwd: folder };
  if (path.endsWith('.py')) return execFileSync('python3', [source], options);
  const standard = path.endsWith('.c')
    ? ['-std=gnu11']
    : path.includes('old')
      ? ['-std=gnu++14', '-fpermissive']
      : ['-std=gnu++20'];
  execFileSync(toolFor(path), [...standard, '-w', source, '-o', 'a.out'], options);
  return execFileSync(`${folder}/a.out`, options);
}

/** The programs need GCC's library and a 64-bit `long`. CI has them. */
const skipWithout = (tool) =>
  !process.env.CI &&
  (process.platform !== 'linux' || spawnSync(tool, ['--version']).error) &&
  `${tool} on Linux is missing`;

for (const path of programsIn('habits')) {
  test(`${path} prints what it prints natively, at each run`, { skip: skipWithout(toolFor(path)) }, async () => {
    const expected = { end: 'printed', output: runNatively(path), fault: undefined, errors: undefined };
    const first = await runHere(path, program(path), INPUT);
    const second = first.errors ? first : await (await runtimeFor(path)).run('solution', INPUT, { seconds: 20 });
    for (const { end, output, fault, errors } of [first, second])
      assert.deepEqual({ end, output, fault, errors }, expected);
  });
}

const inMain = (body, top = '') => `#include <stdio.h>\n${top}\nint main() {\n${body}\n}`;

/** The file's name, its text, and part of the outcome or of its fault. */
const FAILURES = [
  ['a.c', inMain('int n = 3;\nscanf("%d", n);'), { end: 'crashed', kind: 'missing-address', line: 5 }],
  [
    'a.cpp',
    inMain('std::vector<int> v(2);\nprintf("%d", v[getchar() - 51]);'),
    { kind: 'container-index', container: 'vector' },
  ],
  ['a.cpp', inMain('std::queue<int> q;\nq.pop();'), { kind: 'empty-container' }],
  ['a.cpp', inMain('std::string().at(1);'), { end: 'crashed', kind: 'exception' }],
  ['a.c', inMain('printf("%d", a[0][getchar()][1]);', 'int a[2][3][4];'), { kind: 'index', index: 50, line: 4 }],
  [
    'a.c',
    inMain('int at = getchar() - 47;\nif (at) a[1][at] = 1;', 'int a[2][3];'),
    { kind: 'index', index: 3, line: 5 },
  ],
  ['a.c', inMain('*p = 1;', 'int *volatile p;'), { kind: 'null' }],
  ['a.c', inMain('int a[9000][9000];\nscanf("%d", a[0]);'), { kind: 'local-array', line: 3 }],
  ['a.c', inMain('scanf("%d", a[0]);', 'int a[10005][10005];'), { kind: 'static-memory', line: 2, bytes: 400_400_100 }],
  ['a.c', inMain('static int a[9000][9000];\nscanf("%d", a[0]);'), { kind: 'static-memory' }],
  ['a.c', inMain('static int a[25000][25000];\nscanf("%d", a[0]);'), { kind: 'static-memory' }],
  ['a.c', inMain('scanf("%d", a[0]);', 'int a[25000][25000];'), { kind: 'static-memory' }],
  ['a.c', inMain('scanf("%d", a[0]);', 'int a[100000][100000];'), { kind: 'static-memory', line: 2 }],
  ['a.cpp', inMain('std::vector<int> v(100000000);\nscanf("%d", &v[0]);'), { end: 'memory' }],
  ['a.c', inMain('sleep(100);', '#include <unistd.h>'), { end: 'timed-out', kind: 'sleep' }],
  ['a.c', inMain("while (getchar() != '!') {}"), { end: 'timed-out', kind: 'past-end-of-input' }],
  [
    'a.c',
    inMain('for (;;) memset(a, getchar(), sizeof a), fputs(a + sizeof a - 1, stderr);', 'char a[50000000];'),
    { end: 'timed-out' },
  ],
  ['a.c', inMain('freopen("in.txt", "r", stdin);\nprintf("%d", getchar());'), { output: '-1', localFile: 'in.txt' }],
  [
    'a.c',
    inMain('freopen("own.in", "r", stdin);\nfreopen("own.out", "w", stdout);\nputchar(getchar());'),
    { output: '2' },
  ],
  [
    'a.c',
    inMain('__m256i zero = _mm256_setzero_si256();', '#include <immintrin.h>'),
    { feature: 'intrinsics', line: 4 },
  ],
  ['a.c', inMain('int twice(int n) { return 2 * n; }'), { feature: 'nested-function', line: 4 }],
  ['a.c', inMain('', 'void unclosed() {'), { kind: undefined }],
  ['a.cpp', inMain('', '#include <atcoder/all>'), { feature: 'library', name: '<atcoder/all>' }],
  ['a.cpp', inMain('', '#include <iostrem>'), { kind: undefined, message: "'iostrem' file not found" }],
  [
    'a.cpp',
    inMain('return F<0>::n;', 'template <int i> struct F { enum { n = F<i + 1>::n }; };'),
    { kind: undefined, message: 'recursive template instantiation exceeded maximum depth of 100' },
  ],
  ['a.py', 'print "yes"', { feature: 'python2', line: 1 }],
  ['a.py', '\nprint(raw_input())', { feature: 'python2', name: 'raw_input', line: 2 }],
  ['a.py', 'import numpy.linalg', { feature: 'library', name: 'numpy' }],
  ['a.py', 'import colections', { end: 'crashed', kind: 'message' }],
  ['a.py', 'print(open("in.txt").read())', { end: 'crashed', localFile: 'in.txt' }],
  ['a.py', 'import time\ntime.sleep(100)\nwhile True: pass', { end: 'timed-out', kind: 'sleep' }],
  ['a.py', 'while True:\n    try: input()\n    except: pass', { end: 'timed-out' }],
  ['a.py', 'import sys\nsys.setrecursionlimit(10**9)\ndef f(): f()\nf()', { end: 'stack' }],
];

for (const [name, source, expected] of FAILURES) {
  test(`the cause is named for ${name}: ${source.replace(/#include <stdio.h>|\s+/g, ' ').trim()}`, async () => {
    const seconds = expected.end === 'timed-out' ? 0.3 : 20;
    const outcome = await runHere(name, source, INPUT, { seconds, fileStem: 'own' });
    const found = { ...outcome.errors?.[0], ...outcome, ...outcome.fault };
    assert.deepEqual(
      Object.fromEntries(Object.keys(expected).map((key) => [key, found[key]])),
      expected,
      JSON.stringify(found),
    );
  });
}
