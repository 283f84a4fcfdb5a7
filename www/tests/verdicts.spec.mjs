// Verdicts that depend on the judge's limits and on what the page can run. Run and Judge must agree.

import { example, judge, lineOf, program, SLOW, test, verdict } from './support/code.mjs';
import { expect, input, press } from './support/index.mjs';

const RIGHT = program('right/hdu-headings.cpp');
const inMain = (line, top = '') => RIGHT.replace(/int main\(\) \{\n/, `${top}\n$&${line}\n`);

async function runKind(page) {
  await press(page, 'Run');
  await expect(verdict(page)).toHaveAttribute('data-kind', /./, SLOW);
  return verdict(page).getAttribute('data-kind');
}

for (const [name, source, kind, said, part] of [
  ['flood.c', '#include <stdio.h>\nint main() { for (;;) puts("yes"); }', 'timeout', /prints without end/],
  ['flood.py', 'input()\nwhile True:\n    print("yes" * 99)', 'timeout', /prints without end/],
  ['sleep.py', 'import time\ntime.sleep(99)\nprint(input())', 'timeout', /It sleeps/],
  ['greedy.cpp', inMain('std::vector<char *> all; for (;;) all.push_back(new char[9999999]);'), 'memory', /256 MB/],
  ['greedy.py', 'input()\nprint(len(bytearray(900_000_000)))', 'memory', /256 MB/],
  ['table.cpp', inMain('', 'int table[10005][10005];'), 'memory', /382 MB, and the limit is 256 MB/, 'int table'],
  ['local.cpp', inMain('int table[9000][9000]; sscanf("1", "%d", table[1]);'), 'crash', /309 MB.*global/, 'int main'],
  ['address.cpp', inMain('int count = 5; scanf("%d", count);'), 'crash', /Put & before/, 'count = 5'],
  [
    'vector.cpp',
    inMain('std::vector<int> row(2); row[-1] = 1;'),
    'crash',
    /negative, or past the end of the vector/,
    'row[-1]',
  ],
  ['file.cpp', inMain('freopen("out.txt", "w", stdout);'), 'wrong', /opens the file out\.txt/, 'freopen'],
  ['file.py', 'import sys\nsys.stdin = open("in.txt")\nprint(input())', 'crash', /opens the file in\.txt/, 'open('],
  ['numpy.py', 'import numpy\nprint(input())', 'unsupported', /numpy.*mazewalk stress \w+ main\.py/s, 'numpy'],
  ['two.py', 'print raw_input()', 'unsupported', /Python 2.*-- python2 main\.py/s],
  ['endless.py', 'import sys\nsys.setrecursionlimit(10**9)\ndef f(): f()\nprint(input(), f())', 'crash', /no end/],
  [
    'template.cpp',
    inMain('F<0>::n;', 'template <int i> struct F { enum { n = F<i + 1>::n }; };'),
    'compile',
    /recursive template/,
  ],
]) {
  test(`${name} gets ${kind} with its cause, from Judge and from Run`, async ({ codePage: page }) => {
    // The file's name says which problem it is for, as the shortest programs do not.
    expect(await judge(page, `hdu1728-${name}`, source), await verdict(page).textContent()).toBe(kind);
    await expect(verdict(page)).toContainText(said);
    if (part)
      await expect(verdict(page).locator('[data-line]').first()).toHaveAttribute('data-line', lineOf(source, part));
    expect(await runKind(page)).toBe(kind);
    await expect(verdict(page)).toContainText(said);
  });
}

test('a run passes, and one on an input that the judge would never send blames nobody', async ({ codePage: page }) => {
  await judge(page, 'a.c', example('hdu1728-small-array.c'));
  await input(page).fill('1\n1 3\n...\n1 1 1 3 1\n');
  expect(await runKind(page)).toBe('passed');
  await input(page).fill(`1\n150 1\n${'.\n'.repeat(150)}1 1 1 1 150\n`);
  await expect(verdict(page)).not.toHaveAttribute('data-kind');
  expect(await runKind(page)).toBe('inconclusive');
  await expect(verdict(page)).toContainText('would never send this input');
});

test('a program that is slow but ends is accepted, and told that it is close', async ({ codePage: page }) => {
  const slow = program('others/labyrinth.cpp').replace(/int main\(\) \{/, '#include <unistd.h>\n$& usleep(1600000);');
  await judge(page, 'cses1193.cpp', slow);
  expect(await runKind(page)).toBe('passed');
  await expect(verdict(page)).toContainText(/1\.6 seconds.*close to its time limit/);
});

test('a search that takes every equally good route times out on a chain of rings', async ({ codePage: page }) => {
  expect(await judge(page, 'laser.cpp', program('others/every-route.cpp'))).toBe('timeout');
});

test('a recursion through a million cells runs, and skipped trials are never accepted', { tag: '@alone' }, async ({
  codePage: page,
}) => {
  const deep = program('others/labyrinth.cpp').replace(
    /int main\(\) \{/,
    'int depth(int left) { return left ? depth(left - 1) % 9999991 + 1 : 0; }\n$&',
  );
  const after = (calls) => deep.replace('cin >> n >> m;', `$& if (depth(${calls}) < 0) return 1;`);
  expect(await judge(page, 'cses1193.cpp', after('n * m')), await verdict(page).textContent()).toBe('accepted');
  expect(await judge(page, 'cses1193.cpp', after('n * m > 900000 ? 90000000 : 0'))).toBe('inconclusive');
  await expect(verdict(page)).toContainText(/stack.*skipped.*mazewalk stress cses1193 main\.cpp/s);
});
