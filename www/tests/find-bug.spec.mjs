// Finding a failing input from one sample, and the facts that explain a failure.

import { expectAccessible } from './support/accessible.mjs';
import {
  bring,
  codeLine,
  currentLine,
  editor,
  lineOf,
  openSource,
  program,
  SLOW,
  startDebugging,
  test,
  verdict,
} from './support/code.mjs';
import { expect, input, LAKES, NEAREST, press } from './support/index.mjs';

const RIGHT = program('any/lakes.cpp');
/** Never goes up. */
const WRONG = RIGHT.replace('{1, 0, -1, 0}', '{1, 0, 1, 0}');
const alert = (page) => page.locator('.code-card [role=alert]');

const giveReference = (page, name, text) =>
  page.locator('#reference-file').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

async function click(page, id, kind) {
  await page.locator(id).click();
  await expect(verdict(page)).toHaveAttribute('data-kind', kind, SLOW);
}

test('with a reference, a small failing input opens in the debugger, and the sample is kept', async ({
  playground: page,
}) => {
  await bring(page, 'a.cpp', WRONG, LAKES);
  await giveReference(page, 'right.cpp', RIGHT);
  await expect(page.locator('#search-setup')).toContainText('Reference: C++');
  await click(page, '#judge', 'wrong');
  await expect(page.locator('#state')).toBeVisible(SLOW);
  const failing = await input(page).inputValue();
  expect(failing.length).toBeLessThanOrEqual(LAKES.input.length);
  expect(failing).toContain('W.W\nWWW\n');
  await expect(page.locator('#expected')).toHaveValue('1\n5\n');
  await expect(verdict(page)).toContainText('Yours prints “2 4” here. The reference prints “1 5”.');
  await expect(page.locator('#shape')).toContainText('Generated as: rows and columns, then a grid of . and W.');
  await expectAccessible(page);

  await page.reload();
  await expect(input(page)).toHaveValue(failing);
  await press(page, 'Back to my sample');
  await expect(input(page)).toHaveValue(LAKES.input);
  await expect(page.locator('#expected')).toHaveValue(LAKES.expected);
  await click(page, '#judge', 'wrong');
  await expect(input(page)).toHaveValue(failing);

  // The fixed program is tried from the same sample, against the same reference.
  await openSource(page, 'a.cpp', RIGHT);
  await click(page, '#judge', 'inconclusive');
  await expect(verdict(page)).toContainText(/No failure on \d+ inputs/);
  await expect(verdict(page)).not.toContainText('not checked');
});

test('with no reference, a transpose is suspect and a crash is a crash', async ({ codePage: page }) => {
  await bring(page, 'a.cpp', WRONG, { input: '3 4\nWW.W\n...W\nW...\n' });
  await click(page, '#judge', 'suspect');
  await expect(verdict(page).locator('.outputs pre')).toHaveCount(2);
  const crashing = RIGHT.replace('return size;', 'return 6 / (size - 4);');
  await bring(page, 'a.cpp', crashing, { input: LAKES.input });
  await click(page, '#judge', 'crash');
  await expect(verdict(page).locator('[data-line]')).toHaveAttribute('data-line', lineOf(crashing, '6 /'));
  await expect.poll(async () => (await input(page).inputValue()).match(/W/g).length).toBe(4);
  await bring(page, 'a.cpp', RIGHT, LAKES);
  await click(page, '#judge', 'inconclusive');
  await expect(verdict(page)).toContainText('the answers were not checked');
});

test('a LeetCode solution is compared with a reference in another language', async ({ playground: page }) => {
  const wrong = program('any/nearest.py').replace('(r, c - 1)', '(r, c + 1)');
  const reference = `class Solution { public:
    vector<vector<int>> nearestZero(vector<vector<int>>& grid) {
      auto dist = grid;
      for (int r = 0; r < grid.size(); r++) for (int c = 0; c < grid[0].size(); c++) {
        dist[r][c] = 99;
        for (int a = 0; a < grid.size(); a++) for (int b = 0; b < grid[0].size(); b++)
          if (!grid[a][b]) dist[r][c] = min(dist[r][c], abs(a - r) + abs(b - c));
      }
      return dist;
    } };`;
  await bring(page, 'a.py', wrong, NEAREST);
  await giveReference(page, 'right.cpp', reference);
  await click(page, '#judge', 'wrong');
  await expect(input(page)).toHaveValue(/^grid = \[\[[01,[\]]+\]\]\n$/);
});

test('what stops a search is named, and the guess can be corrected', async ({ playground: page }) => {
  const refused = async (message) => {
    await page.locator('#judge').click();
    await expect(alert(page)).toContainText(message, SLOW);
  };
  await bring(page, 'a.cpp', RIGHT, { input: '' });
  await refused('The sample input is empty.');
  await input(page).fill(LAKES.input);
  await page.locator('#expected').fill(LAKES.expected);
  await giveReference(page, 'a.cpp', RIGHT.replace('size++;', 'sise++;'));
  await refused(`The reference does not compile. Line ${lineOf(RIGHT, 'size++;')}`);
  await giveReference(page, 'a.cpp', RIGHT.replace('size++;', ''));
  await refused('The reference fails the sample. It prints “3 0”.');
  await giveReference(page, 'a.cpp', RIGHT);
  await input(page).fill('3 3\nWW.\n.W.\nW..\n');
  await page.locator('#expected').fill('');

  await page.locator('#search-setup').click();
  await expectAccessible(page);
  await expect(page.getByRole('radio', { checked: true })).toHaveAccessibleName(/^rows and columns/);
  await page.getByRole('checkbox', { name: 'the grid is square' }).check();
  await page.reload();
  await page.locator('#search-setup').click();
  await expect(page.getByRole('checkbox', { name: 'the grid is square' })).toBeChecked();
  await page.getByText('Another sample, or a generator').click();
  await page.locator('#generator').fill('#include <stdio.h>\nint main() { for (volatile int i = 0;; i++); }');
  await page.keyboard.press('Escape');
  await refused('The generator gives no input. It had not ended after 4 seconds.');
});

test('a search can be stopped', async ({ playground: page }) => {
  await bring(page, 'a.py', `${program('any/nearest.py')}\nsum(range(300000))\n`, NEAREST);
  await page.locator('#judge').click();
  await expect(page.getByRole('progressbar', { name: 'Trying small inputs' })).toBeVisible(SLOW);
  await page.locator('#stop').click();
  await expect(page.locator('.code-card')).toContainText('Stopped.');
  await expect(input(page)).toHaveValue(NEAREST.input);
});

const CASES = `#include <stdio.h>
char g[9][9];
int seen[9][9];
int main() {
  int t, n, m;
  scanf("%d", &t);
  while (t--) {
    int count = 0;
    scanf("%d %d", &n, &m);
    for (int r = 0; r < n; r++) scanf("%s", g[r]);
    for (int r = 0; r < n; r++)
      for (int c = 0; c < m; c++) {
        if (g[r][c] != '#') continue;
        if (seen[r][c]) continue;
        seen[r][c] = 1;
        count++;
      }
    printf("%d\\n", count);
  }
}
`;
const TWO_CASES = { input: '2\n2 3\n#..\n..#\n2 2\n##\n..\n', expected: '2\n2\n' };
const CLEARED = CASES.replace('seen[r][c] = 1;', '');
const SET = `seen = set()
for _ in range(int(input())):
    g = [input() for _ in range(int(input().split()[0]))]
    count = 0
    for r in range(len(g)):
        for c in range(len(g[r])):
            if g[r][c] == '#' and (r, c) not in seen:
                seen.add((r, c))
                count += 1
    print(count)
`;
const CELL = 'n, m = map(int, input().split())\ng = [input() for _ in range(n)]\nx, y = map(int, input().split())\n';

for (const [name, source, sample, fact, part] of [
  ['a.c', CASES, TWO_CASES, 'Case 2 is right alone, and wrong after case 1. This line uses seen[0][0]', 'if (seen'],
  [
    'a.c',
    CLEARED.replace('int count = 0;', '').replace('int t,', 'int count = 0, t,'),
    TWO_CASES,
    'This line uses count, left over from before.',
    'printf',
  ],
  ['a.c', CLEARED.replace('count++;', 'count++;\nputs("here");'), TWO_CASES, '4 extra lines, such as “here”', 'puts'],
  ['a.py', SET, TWO_CASES, 'This line uses seen[0, 0], left over', 'not in seen'],
  ['a.c', CLEARED.replace('count++;', ''), TWO_CASES, 'The output was the same for', 'printf'],
  [
    'a.py',
    `${CELL}print(g[y][x] * 2)\n`,
    { input: '3 4\n..#.\n....\n....\n0 2\n', expected: '##' },
    'when row and column (0 and 2) are exchanged in the input. This line puts them in x and y.',
    'x, y',
  ],
])
  test(`a checked fact has its line: ${fact}`, async ({ codePage: page }) => {
    await bring(page, name, source, sample);
    await click(page, '#run', 'wrong');
    await expect(page.locator('#facts p')).toHaveCount(1);
    await expect(page.locator('#facts')).toContainText(fact);
    await expect(page.locator('#facts [data-line]')).toHaveAttribute('data-line', lineOf(source, part));
  });

test('lines that never ran are named and marked, and a read leads to its write', async ({ codePage: page }) => {
  await bring(page, 'a.c', CLEARED.replace("!= '#'", "!= '*'"), TWO_CASES);
  await startDebugging(page);
  await expect(page.locator('#unrun')).toHaveText('Never ran on this input: Lines 14–16');
  await expect(page.locator('.cm-line.unrun')).toHaveText([/if \(seen/, /count\+\+/]);
  await codeLine(page, "!= '*'").click();
  await page.locator('#last-write').click();
  await expect(currentLine(page)).toContainText('scanf("%s"');
  await page.locator('#variables').getByRole('button', { name: 'm', exact: true }).click();
  await expect(currentLine(page)).toContainText('&n, &m');
  await page.locator('.array canvas').first().press('Shift+ArrowRight');
  await page.locator('#uses .jump').first().click();
  await expect(currentLine(page)).toContainText("!= '*'");
});

test('a timeout shows the line that is repeated, and a heat map', async ({ codePage: page }) => {
  const endless = RIGHT.replace(' && !label[a][b]', '').replace(
    'open.pop();',
    'open.pop();\nif (open.size() > 9) continue;',
  );
  await bring(page, 'a.cpp', endless, LAKES);
  await click(page, '#run', 'timeout');
  await press(page, 'See where the time goes');
  await expect(page.locator('#state')).toBeVisible(SLOW);
  await expect(verdict(page)).toHaveAttribute('data-kind', 'timeout');
  await expect(verdict(page)).toContainText(/This line runs most often, [\d,]+ times in the part that was recorded/);
  await expect(page.locator('#heat')).toHaveAttribute('aria-pressed', 'true');
  await expect(page.locator('.array .note').first()).toHaveText(/^0\d+,\d{3} times$/);
});

test('with no reference, a timeout on a larger grid is noted, and leads to its heat map', async ({
  codePage: page,
}) => {
  const everyRoute = `#include <stdio.h>
char g[55][55];
int n, m, best = 999;
void go(int r, int c, int d) {
  if (r < 0 || c < 0 || r >= n || c >= m || g[r][c] != '.') return;
  if (r == n - 1 && c == m - 1 && d < best) best = d;
  g[r][c] = '#';
  go(r + 1, c, d + 1), go(r - 1, c, d + 1), go(r, c + 1, d + 1), go(r, c - 1, d + 1);
  g[r][c] = '.';
}
int main() {
  scanf("%d %d", &n, &m);
  for (int r = 0; r < n; r++) scanf("%s", g[r]);
  go(0, 0, 0);
  printf("%d\\n", best);
}`;
  await bring(page, 'a.c', everyRoute, { input: '4 5\n..#..\n.....\n.#.#.\n.....\n', expected: '7\n' });
  await click(page, '#judge', 'inconclusive');
  await expect(page.locator('#slow')).toContainText(/It ran out of time on a \d+ × \d+ grid/);
  await press(page, 'See where the time goes');
  await expect(page.locator('#heat')).toHaveAttribute('aria-pressed', 'true', SLOW);
  await expect(verdict(page)).toHaveAttribute('data-kind', 'timeout');
});

test('code that has lost its indentation can be re-indented', async ({ codePage: page }) => {
  await bring(page, 'a.c', CASES.replace(/^ +/gm, ''), TWO_CASES);
  await press(page, 'Re-indent it');
  expect(await codeLine(page, 'int count').textContent()).toBe('        int count = 0;');
  await expect(page.locator('#indentation')).toBeHidden();
  await editor(page).press('Control+z');
  await expect(page.locator('#indentation')).toBeVisible();
});
