// The problems in the menu: their texts, links and figures, and judging a program for one.

import { expectAccessible } from './support/accessible.mjs';
import { judge, lineOf, openSource, program, runElsewhere, SLOW, test, verdict } from './support/code.mjs';
import {
  clickCell,
  expect,
  fromMenu,
  HDU,
  input,
  listedTexts,
  openTab,
  output,
  paste,
  press,
  writeAs,
} from './support/index.mjs';

const INPUTS = [
  ['CSES Labyrinth', 'cses1193', '2 4\nA#.B\n...#\n', 'YES\n5\nDRRUR\n', 'Shortest 5 moves'],
  ['AtCoder ABC007 C', 'abc007c', '4 5\n2 2\n2 4\n#####\n#.#.#\n#...#\n#####\n', '4\n', 'Shortest 4 moves'],
  ['Codeforces 793B', 'cf793b', '2 4\nS*.T\n...*\n', 'NO\n', 'no: needs 3 turns'],
  ['Laser Phones', 'laser-phones', '4 2\nC*.C\n...*\n', '3\n', 'Fewest turns 3'],
  ['Obstacle Course', 'obstacle-course', '3\nA x B\n. . .\n. . .\n', '2\n', 'Fewest turns 2'],
  [
    'POJ 3984',
    'poj3984',
    '0 1 1 1 1\n0 0 0 1 1\n1 1 0 1 1\n1 1 0 0 0\n1 1 1 1 0\n',
    '(0, 0)\n(1, 0)\n(1, 1)\n(1, 2)\n(2, 2)\n(3, 2)\n(3, 3)\n(3, 4)\n(4, 4)\n',
    'Shortest 8 moves',
  ],
];

const LETTERS = {
  cses1193: 'A and B are drawn as S and E.',
  cf793b: 'T is drawn as E.',
  'laser-phones': 'The two C are drawn as S and E.',
  'obstacle-course': 'A and B are drawn as S and E.',
};

const menu = (page) => page.getByLabel(/More problems$/);
const printed = (page) => expect.poll(() => output(page).textContent());

async function choose(page, name) {
  await menu(page).click();
  await press(page.locator('.modes'), new RegExp(`^${name}`));
}

for (const [name, id, text, answer, headline] of INPUTS) {
  test(`${name} is offered for its text, and stays through a reload and a link`, async ({ playground: page, site }) => {
    await paste(page, text);
    await expect(page.locator('main')).not.toContainText('Judge output');
    await press(page, `Answer it as ${name}`);
    await printed(page).toBe(answer);
    await expect(page.locator('#reading')).toHaveText(
      `Read as ${name}, one maze, within the judge’s limits. ${LETTERS[id] ?? ''}`,
    );
    await expect(input(page)).toHaveValue(text);
    await expect(menu(page)).toHaveText(name);
    await page.reload();
    await printed(page).toBe(answer);
    const fragment = await page.evaluate(() => location.hash.slice(1));
    const tab = await openTab(await page.context().browser().newContext(), site, fragment);
    await printed(tab).toBe(answer);
    await expect(input(tab)).toHaveValue(text);
    await tab.context().close();
  });

  test(`a figure of ${name} has its answer`, async ({ page, blog, script }) => {
    const figure = `<maze-walk problem="${id}" maze="${text.replaceAll('\n', ' ')}"></maze-walk>`;
    await page.goto(blog.publish(`${script}${figure}<p id="prose"><a href="#mazewalk?value=answer">?</a></p>`));
    await expect(page.locator('maze-walk header p')).toHaveText(headline);
    await expect(page.locator('maze-walk header input')).toHaveCount(0);
    await expect(page.locator('#prose')).toHaveText(answer);
    expect(await page.locator('maze-walk').evaluate((element) => element.text)).toBe(text);
  });

  test(`the starters of ${name} read its example, and print an answer`, { tag: '@slow' }, async ({
    playground: page,
  }) => {
    await choose(page, name);
    await expect(page.locator('#reading')).toContainText('within the judge’s limits');
    await press(page, 'Your code');
    for (const language of ['c', 'python']) {
      await page.getByLabel('Language').selectOption(language);
      await press(page, 'Run');
      await expect(verdict(page)).toContainText(/^\s*Wrong answer\s+The output is not the expected one/, SLOW);
    }
  });
}

test('the user’s maze goes along to a problem that can hold it, and is kept if not', async ({ playground: page }) => {
  const drawn = await clickCell(page, 2, 3);
  await choose(page, 'Laser Phones');
  await expect(input(page)).toHaveValue(/^17 11\n\*{17}\n\*\.\*/);
  await choose(page, 'POJ 3984');
  await expect(page.locator('.notice')).toContainText('POJ 3984’s input cannot hold your maze');
  await expect(input(page)).toHaveValue(/^([01 ]{9}\n){5}$/);
  await press(page, /POJ 3083/);
  await expect(input(page)).toHaveValue(drawn);
  expect(await listedTexts(page)).toEqual([drawn]);
});

test('a problem with a k of its own takes none of the user’s', async ({ playground: page }) => {
  await paste(page, HDU);
  await choose(page, 'Codeforces 793B');
  await expect(output(page)).toHaveText('YES\nYES');
  await press(page, /HDU 1728/);
  await expect(output(page)).toHaveText('no\nyes');
  await choose(page, 'Codeforces 793B');
  await page.reload();
  await press(page, /HDU 1728/);
  expect(await listedTexts(page)).toEqual([HDU]);
});

test('lessons count moves where those are asked for, and POJ 3984 counts cells from 0', async ({
  playground: page,
}) => {
  await choose(page, 'POJ 3984');
  await fromMenu(page, 'New maze', 'Empty maze');
  await expect(input(page)).toHaveValue('0 0 0 0 0\n'.repeat(5));
  await fromMenu(page, 'New maze', /^An input of POJ 3984/);
  await page.getByLabel('What to play').selectOption('stack');
  await expect(page.locator('.narration')).toContainText('The right answer is 12 moves');
  await page.getByLabel('Playback position').fill('0');
  await expect(page.locator('.narration')).toContainText('At row 0, column 0');
});

test('looking through the problems leaves nothing in My work', async ({ playground: page }) => {
  for (const [name] of INPUTS) await choose(page, name);
  await press(page, /HDU 1728/);
  expect(await listedTexts(page)).toEqual([]);
});

test('a maze that its problem’s input cannot hold is not run, and says so', async ({ playground: page }) => {
  await choose(page, 'POJ 3984');
  await paste(page, 'S..\n##.\n..E\n');
  await writeAs(page, 'poj3984');
  await expect(page.locator('#reading')).toContainText(/Written as a bare grid.*POJ 3984’s input cannot hold/s);
  await press(page, 'Your code');
  await press(page, 'Run');
  await expect(page.locator('.code-card [role=alert]')).toContainText('cannot hold the current maze');
});

test('the snippet names the problem, and which C is the start', async ({ playground: page }) => {
  await choose(page, 'Laser Phones');
  await paste(page, 'E..\n##.\n..S\n');
  await press(page, 'Share');
  await expect(page.locator('dialog')).toContainText(/problem="laser-phones" start="3,3" end="1,1"/);
});

test('the menu and the offer are accessible, and in Chinese', async ({ playground: page }) => {
  await paste(page, '3 1\nC*C\n');
  await menu(page).click();
  await expectAccessible(page);
  await press(page, '中文');
  await press(page, '按 Laser Phones 作答');
  await expect(page.locator('#reading')).toContainText('这道题保证终点能够到达');
});

for (const [file, name] of [
  ['labyrinth.cpp', 'CSES Labyrinth'],
  ['two-turns.py', 'Codeforces 793B'],
  ['packed-field.c', 'Obstacle Course'],
  ['five-by-five.py', 'POJ 3984'],
]) {
  test(`${file} is known for a solution of ${name}, is accepted, and can be debugged`, { tag: '@alone' }, async ({
    playground: page,
  }) => {
    expect(await judge(page, 'a.txt', program(`others/${file}`)), await verdict(page).textContent()).toBe('accepted');
    await expect(verdict(page)).toContainText(`for ${name}`);
    await press(page, 'Debug');
    await expect(page.locator('.debugger .narration')).toContainText(/Line \d+/, SLOW);
  });
}

for (const [kind, made] of [
  ['a dict that begins with None', 'before = {(0, 0): None}'],
  ['an empty dict', 'before = {}\nbefore[0, 0] = ()'],
]) {
  test(`parents in ${kind} are shown by their keys`, async ({ codePage: page }) => {
    const source = program('others/five-by-five.py').replace('before = {(0, 0): None}', made);
    await openSource(page, 'poj3984.py', source);
    await press(page.locator('.code-card'), 'Debug');
    await expect(page.locator('#state')).toBeVisible(SLOW);
    await page.locator('.cm-line', { hasText: '= (r, c)' }).click();
    await expect(page.locator('.stage .narration')).toContainText(/sets before\[[01], [01]\] = \(0, 0\)/);
  });
}

test('a program that runs elsewhere is led through the inputs of a problem with one maze each', async ({
  playground: page,
}) => {
  await choose(page, 'Codeforces 793B');
  await runElsewhere(page);
  const [printed, finding, probe] = ['#printed', '#finding', '#probe'].map((id) => page.locator(id));
  const first = await probe.textContent();
  await printed.fill('YES');
  await expect(finding).toContainText('there are 5 test inputs');
  await press(page, 'The next input');
  await expect(probe).not.toHaveText(first);
  await expect(printed).toBeFocused();
  await expect(printed).toHaveValue('');
  await printed.fill('NO');
  await expect(finding.locator('dd')).toHaveText(['YES', 'NO']);
  await page.keyboard.press('Escape');
  await fromMenu(page, 'More', /Run it elsewhere/);
  await expect(printed).toHaveValue('NO');
  await page.getByLabel('Which input').selectOption('0');
  await expect(probe).toHaveText(first);
  await expect(printed).toHaveValue('YES');
});

test('a program whose source names no problem is offered the one that it solves', async ({ playground: page }) => {
  await press(page, /POJ 3083$/);
  const unnamed = program('others/given-cells.py').replace(/\b([gs])([xy])\b/g, '$2$1');
  expect(await judge(page, 'a.py', unnamed)).toBe('crash');
  await expect(verdict(page)).toContainText(
    'It fails the example of POJ 3083, but is right on that of AtCoder ABC007 C.',
  );
  await press(page, 'Judge it as AtCoder ABC007 C');
  await expect(verdict(page)).toHaveAttribute('data-kind', 'accepted', SLOW);
  await expect(menu(page)).toHaveText('AtCoder ABC007 C');
});

test('a wrong route is drawn up to the move at which it fails', async ({ playground: page }) => {
  const backwards = program('others/labyrinth.cpp').replace('reverse(route.begin(), route.end());', '');
  expect(await judge(page, 'a.cpp', backwards)).toBe('wrong');
  await expect(verdict(page)).toContainText(
    /You print “YES 2 \w\w”\. Move \d of your route.*from last to first, your route is right/s,
  );
  await expect(input(page)).toHaveValue(/^2 2\n/);
  await expect(output(page)).toHaveText(/^YES\n2\n/);
});

test('a search that stops at a visited cell is named, and watched to its line', async ({ playground: page }) => {
  const stopping = program('others/packed-field.c').replace('if (best[y][x]) continue;', 'if (best[y][x]) break;');
  expect(await judge(page, 'a.c', stopping)).toBe('wrong');
  await expect(verdict(page)).toContainText('A ray stops at a visited cell');
  await expect(input(page)).toHaveValue(/^\d\n[.xAB]+\n/);
  await expect(verdict(page).locator('[data-line]')).toHaveAttribute('data-line', lineOf(stopping, 'break;'), SLOW);
});
