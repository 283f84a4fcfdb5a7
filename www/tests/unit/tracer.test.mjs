// Programs, compiled by the packaged clang or run by Pyodide, and recorded, all under Node.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { program, programsIn } from '../support/programs.mjs';
import { LAKES, NEAREST, POJ } from '../support/samples.mjs';
import { fromSource } from './support/source.mjs';
import { recordHere, runHere } from './support/toolchain.mjs';

const {
  EVENT,
  elementName,
  entryText,
  example,
  linkOf,
  isOnBoard,
  narrationOf,
  stopsOf,
  usesOf,
  variablesAt,
  WORDS,
  withText,
} = await fromSource(
  'app/examples',
  'app/work',
  'debugger/elements',
  'debugger/narration',
  'debugger/stepping',
  'debugger/uses',
  'debugger/variables',
  'figure/run',
  'words/index',
);

const INPUTS = {
  poj3083: POJ.replace(/^2\n(.*\n){9}/, '1\n'),
  hdu1728: '1\n4 5\n...*.\n*....\n..*..\n....*\n2 1 1 5 3\n',
};

/** The array that is shown first, over the maze, and the one that holds the input. */
const FIRST_ARRAYS = {
  'right/hdu-deep.cpp': ['fewest', 'g'],
  'right/hdu-depth-first.c': ['turn', 'g'],
  'right/hdu-headings.cpp': ['best', 'grid'],
  'right/hdu-old-school.cpp': ['visit', 'map'],
  'right/hdu-states.py': ['best', 'grid'],
  'right/poj-recursive.cpp': ['vis', 'maze'],
  'wrong/hdu-array-queue.c': ['step', 'a'],
  'wrong/hdu-one-flag.cpp': ['seen', 'grid'],
};

const firstArrays = ({ arrays, background }) => [
  ...arrays.filter(({ isShown }) => isShown).map(({ name }) => name),
  arrays[background]?.name,
];

/** Every element's value at a step, by its name. */
const elementsAt = (run, step = run.last) =>
  new Map(
    run
      .stateAt(step)
      .arrays.flatMap((entries, array) =>
        Array.from(entries, (entry, cell) => [elementName(run, [array, cell]), entryText(run, entry)]),
      ),
  );

const stepsOn = (run, part) =>
  run.lines.flatMap((line, step) => (run.recording.source.split('\n')[line - 1].includes(part) ? step : []));

const entriesAt = (run, step) => run.stateAt(step).containers[0].map((at) => run.eventAt(at).slice(4, 6).join());

for (const path of [...programsIn('right'), ...programsIn('wrong')]) {
  test(`${path} prints the same when it is traced, and its arrays are found`, async () => {
    const source = program(path);
    const problem = path.includes('poj') ? 'poj3083' : 'hdu1728';
    const { output } = await runHere(path, source, INPUTS[problem]);
    const link = linkOf(withText(example('threeWays'), INPUTS[problem]));
    const { recording, info, run } = await recordHere(path, source, link, problem);

    assert.equal(recording.output.trim(), output.trim());
    if (path.startsWith('right')) assert.equal(info.isWrong, false);
    const names = firstArrays(recording);
    const [first = names[0], grid = first] = FIRST_ARRAYS[path] ?? [];
    assert.deepEqual([names[0], names.at(-1), recording.arrays.some(({ name }) => name === grid)], [first, '', true]);
    assert.ok(names.length > 1);
    const lines = source.split('\n');
    assert.deepEqual([run.last > 10, run.lines.filter((line) => !/[\w}]/.test(lines[line - 1] ?? ''))], [true, []]);
  });
}

for (const path of programsIn('arrays')) {
  test(`the arrays of ${path} end with the values that it prints`, async () => {
    const { recording, run } = await recordHere(path, program(path));
    const elements = elementsAt(run);
    const printed = recording.output.trim().split('\n');
    const names = printed.map((line) => line.split('=')[0]);
    assert.ok(printed.length > 60);
    assert.deepEqual(
      names.map((name) => `${name}=${elements.get(name)}`),
      printed,
      recording.arrays.map(({ name, layers }) => name + layers[0]).join(' '),
    );
    assert.deepEqual(new Set(recording.arrays.map(({ rows, cols }) => rows <= 4 && cols <= 9)), new Set([true]));
  });
}

test('a search shows its labels over its input, with its queue, variables and deciding conditions', async () => {
  const { recording, run } = await recordHere('a.cpp', program('any/lakes.cpp'), LAKES.input);
  assert.deepEqual([firstArrays(recording), recording.output], [['label', 'field'], LAKES.expected]);
  const [first, second] = stepsOn(run, 'open.push({a, b})');
  assert.deepEqual([entriesAt(run, first), entriesAt(run, second)], [['0,1'], ['1,1']]);
  const variables = Object.fromEntries(variablesAt(run, second).map(({ name, value }) => [name, value]));
  assert.deepEqual([variables.at, variables.lakes, variables.size], ['{r: 0, c: 1}', '1', '2']);
  const [below] = stepsOn(run, "field[a][b] == 'W'");
  assert.equal(narrationOf(run, below, WORDS.en), "Line 23 reads field[1][0] = '.'. field[a][b] == 'W' is false.");
  assert.equal(run.lines[run.stepPrinting(2)], 43);
});

const SPREAD = `#include <queue>
struct State { int r, c, coins; };
int coin[4][2] = {{0, 0}, {1, 0}, {0, 1}, {1, 0}}, seen[4][2][3];
int moves[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
int main() {
  std::queue<State> open;
  for (open.push({0, 0, 0}); !open.empty(); open.pop()) {
    State at = open.front();
    for (int d = 0; d < 4; d++) {
      int r = at.r + moves[d][0], c = at.c + moves[d][1];
      if (r < 0 || c < 0 || r >= 3 || c >= 2) continue;
      int coins = at.coins + coin[r][c];
      if (coins > 1 || seen[r][c][0] || seen[r][c][1]) continue;
      seen[r][c][coins] = 1;
      open.push({r, c, coins});
    }
  }
}`;

const usesAt = (run, name, row, col) => {
  const array = run.recording.arrays.findIndex((own) => own.name === name);
  const uses = usesOf(run, [array, row * run.recording.arrays[array].cols + col]);
  return uses.map(([step, describe]) => `${run.lines[step]}: ${describe(WORDS.en.debugger)}`);
};

test('on a tiny grid, a queued state is at its own cell and layer, and a table of directions is off the board', async () => {
  const { recording, run } = await recordHere('a.cpp', SPREAD);
  const added = run.lines.flatMap((_, step) => run.eventsOf(step, EVENT.insert));
  assert.ok(added.length > 5);
  for (const [, , , text, ...place] of added) assert.equal(place.join('\t'), run.text(text));
  const names = recording.arrays.filter(isOnBoard).map(({ name }) => name);
  assert.deepEqual(names.sort(), ['coin', 'seen']);
  const cells = ['moves[d][0]', 'at.coins + coin'].map((part) => run.mazeCellAt(stepsOn(run, part)[0]));
  assert.deepEqual(cells, [undefined, { row: 2, col: 1 }]);
  assert.match(narrationOf(run, stepsOn(run, 'd < 4')[0], WORDS.en), /d < 4 is true\.$/);
});

test('a cell’s history has the test that left it out, and its turn in the queue', async () => {
  const { run } = await recordHere('a.cpp', SPREAD);
  assert.deepEqual(usesAt(run, 'coin', 3, 0), ['11: r >= 3 is true']);
  assert.deepEqual(usesAt(run, 'coin', 2, 0), ['12: Read', '15: Added to open']);
  assert.deepEqual(usesAt(run, 'seen', 2, 0), ['13: Read']);
});

test('a cell’s history has the calls that are made from it, and stepping over one stops once', async () => {
  const source = `g = [[1, 1], [1, 1]]
def sink(r, c):
    if r < 2 and c < 2 and g[r][c]:
        g[r][c] = 0
        sink(r + 1, c)
        sink(r, c + 1)
sink(0, 0)`;
  const { run } = await recordHere('a.py', source);
  assert.deepEqual(usesAt(run, 'g', 1, 0), ['3: Read', '5: Calls sink(2, 0)', '6: Calls sink(1, 1)']);
  const over = stopsOf(run, 'over', { lines: new Set(), cells: [] });
  assert.equal(run.lines[run.find(stepsOn(run, 'r + 1')[0], 1, over)], 6);
});

test('a sentinel that is far above every distance does not stretch the scale', async () => {
  const source =
    'int d[3][3];\nint main() {\nfor (int at = 0; at < 9; at++)\nd[at / 3][at % 3] = at % 4 ? at : 10000000;\n}';
  const { recording } = await recordHere('a.c', source);
  assert.deepEqual(recording.arrays[0].scale, ['1', '7']);
});

test('a LeetCode solution is recorded on its arguments', async () => {
  const { recording, run } = await recordHere('a.py', program('any/nearest.py'), NEAREST.input);
  assert.deepEqual([firstArrays(recording), recording.output.trim()], [['dist', 'grid'], NEAREST.expected]);
  assert.deepEqual(recording.arrays.find(({ name }) => name === 'dist').scale, ['0', '3']);
  assert.deepEqual(entriesAt(run, stepsOn(run, 'todo.append((a, b))')[1]), ['1,0', '0,1']);
});

for (const [declaration, add, expected] of [
  ['stack<pair<int, int>> s', 's.push({r, 2 - r})', ['0,2', '1,1', '2,0']],
  ['deque<array<int, 2>> s', 's.push_front({r, 2 - r})', ['2,0', '1,1', '0,2']],
  ['priority_queue<tuple<int, int, int>> s', 's.push({r % 2 * 9 + r, r, 2 - r})', ['1,1', '2,0', '0,2']],
]) {
  test(`a ${declaration} has its cells in their order`, async () => {
    const source = `#include <bits/stdc++.h>\nusing namespace std;\nint g[3][3];\nint main() {\n${declaration};
for (int r = 0; r < 3; r++) {\ng[r][2 - r] = 1;\n${add};\n}\nputs("");\n}`;
    const { run } = await recordHere('a.cpp', source);
    assert.deepEqual(entriesAt(run, stepsOn(run, 'puts')[0]), expected);
  });
}

for (const [name, source] of [
  ['a.c', 'int g[3][3];\nint main() {\nfor (int r = 0; r <= 3; r++)\ng[r][1] = r;\n}'],
  ['a.py', 'g = [[0] * 3 for _ in range(3)]\n\nfor r in range(4):\n    g[r][1] = r\n'],
]) {
  test(`an index out of bounds in ${name} is the last step`, async () => {
    const { recording, run } = await recordHere(name, source);
    assert.equal(recording.ending, 'crashed');
    assert.match(narrationOf(run, run.last, WORDS.en), /^Line 4.* g\[3\]\[1\] is out of bounds\. It crashes/);
    assert.equal(run.eventsOf(run.last, EVENT.outside).length, 1);
  });
}

test('the calls that an exception leaves are off the call stack', async () => {
  const { recording, run } = await recordHere('a.cpp', program('habits/exceptions.cpp'));
  const [step] = stepsOn(run, 'throw "text"');
  assert.deepEqual([run.depths[step], recording.output.endsWith('again7text\n')], [1, true]);
});
