// Programs as people paste them.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { example, program, programsIn } from '../support/programs.mjs';
import { fromSource } from './support/source.mjs';

const { isSource, detectLanguage, repairSource } = await fromSource('runner/languages/index');

const PATHS = [...programsIn('right'), ...programsIn('wrong')];
const numbered = (text, write) =>
  text
    .trimEnd()
    .split('\n')
    .map((line, index) => write(index + 1, line));
const escaped = (text) =>
  text.replace(/[&<>"]/g, (sign) => `&${{ '&': 'amp', '<': 'lt', '>': 'gt', '"': 'quot' }[sign]};`);
const ABOVE =
  'HDU 1728 逃离迷宫\n\nSample Input\n1\n2 2\n..\n.*\n1 1 1 2 1\n\n思路：BFS，注意 x 和 y 是反的。I didn’t see that (at first).\n代码如下：\n';
const BELOW =
  '\n总结：剪枝很重要；\nThanks for reading, and see you in the next post.\nposted @ 2013-08-01 阅读(120)\n';

const DAMAGE = {
  numbers: (text) => numbered(text, (number, line) => `${String(number).padStart(3)} ${line}`).join('\n'),
  'dotted numbers': (text) => numbered(text, (number, line) => `${number}. ${line}`).join('\r\n'),
  'a gutter': (text) => `${numbered(text, (number) => number).join('\n')}\n${text}`,
  'curly quotes': (text) => text.replace(/"(.*?)"/g, '“$1”').replace(/'(.*?)'/g, '‘$1’'),
  'no-break spaces': (text) => text.replaceAll(' ', '\u00a0'),
  entities: (text) => escaped(text).replaceAll('  ', '&nbsp;&nbsp;'),
  'a post': (text) => ABOVE + text + BELOW,
  'a fence': (text) => `${ABOVE}\`\`\`\n${text}\`\`\`\n${BELOW}`,
  'one line': (text) => numbered(text, (number, line) => `${number} ${line}`).join(' '),
  'one line in a post': (text) =>
    `${ABOVE}${numbered(text, (number, line) => `${number} ${line}`).join(' ')}\nView Code${BELOW}`,
};

const lines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => line.trimEnd());

test('a clean program is left as it is, and its language is detected', () => {
  for (const path of PATHS) {
    assert.deepEqual(repairSource(program(path)), { text: program(path), applied: [] }, path);
    assert.equal(isSource(program(path)), true, path);
    assert.equal(detectLanguage(program(path)), path.split('.')[1].replace('py', 'python'), path);
  }
});

for (const [name, damage] of Object.entries(DAMAGE)) {
  test(`${name}: the program comes out as it was written`, () => {
    for (const path of PATHS) {
      const given = damage(program(path));
      const { text, applied } = repairSource(given);
      assert.deepEqual(lines(text), lines(program(path)), path);
      assert.deepEqual([isSource(given), applied.length > 0], [true, true], path);
    }
  });
}

test('a listing on one line keeps its comments and its numbers apart from the line numbers', () => {
  const listing = '1 #include <cstdio> 2 int n = 3 ; //remark 3 次 3 int m = 5 + 4 ; 4 5 int main() { 6 return 7 ; 7 }';
  assert.deepEqual(lines(repairSource(listing).text), [
    '#include <cstdio>',
    'int n = 3 ; //remark 3 次',
    'int m = 5 + 4 ;',
    '',
    'int main() {',
    'return 7 ;',
    '}',
  ]);
});

test('a program with a typo is not cut short, and functions after main stay', () => {
  const cpp = example('hdu1728-depth-first.cpp');
  const python = example('hdu1728-rays.py');
  const typos = [
    cpp.replace('  }\n}', '  }\n'),
    cpp.replace('(cases--) {', '(cases--)'),
    `${cpp}\nint later(int a)\n{\n  return a;\n}\n`,
    python.replace('for _ in', 'fro _ in'),
  ];
  for (const text of typos) assert.equal(repairSource(text).text, text);
});

test('whatever C++ allows around main stays', () => {
  const before = ['', 'template <class T>\nT twice(T a,\n        T b) { return a + b; }\n', 'using ll = long long;\n'];
  const after = [
    'void visit(int row, int col, int turns, int heading) {}',
    'static inline unsigned long long int hash(const int row, const int col, const int k) { return 0; }',
    'int a, b, c, d, e, f, g, h;',
    '# define LIMIT 5\n#include <set>\nstruct Cell { int row; };',
    '[[nodiscard]] int last() { return 1; }',
    'Cell::Cell(int row,\n  int col) :\n  row(row) {}',
    'map<pair<int, int>, pair<unsigned long long, unsigned long long>> table = {{{1, 2}, {3, 4}}};',
    `int steps[] = {${'1, '.repeat(2000)}};\nconst char *name = "迷宫";`,
    '#if 0\nint unused(int a, int b, int c, int d);\n#endif\n/* 1\n2 3\n*/',
  ];
  for (const head of before)
    for (const tail of after) {
      const text = `${head}#include <map>\nint main() {\n}\n${tail}\n`;
      assert.deepEqual(repairSource(text), { text, applied: [] });
    }
});

test('a maze is no program, and no text makes the clean-up throw', () => {
  for (const text of [
    'int maze[2][2] = {{0, 1}, {0, 0}};',
    'maze = [[0, 1], [0, 0]]\nstart = [0, 0]',
    '1\n3 3\n#S#\nE.#\n###',
  ])
    assert.equal(isSource(text), false);
  const fragment = fc.constantFrom(
    '#include <a>',
    'int main(){',
    '}',
    '"',
    '/*',
    '1 ',
    '2 ',
    '3 ',
    '4 ',
    '\n',
    '```',
    'def f():',
    'print(input())',
    '&lt;',
    '“',
  );
  fc.assert(
    fc.property(
      fc.array(fragment, { maxLength: 40 }),
      (fragments) => typeof repairSource(fragments.join('')).text === 'string',
    ),
    { seed: 3083, numRuns: 2000 },
  );
});
